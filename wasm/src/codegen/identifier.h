/* The syntax of names in each target language. */
#ifndef CODEGEN_IDENTIFIER_H
#define CODEGEN_IDENTIFIER_H

#include "codegen/target.h"
#include "support/location.h"

/* Throws unless `source` is valid for `target` as the name at `index`. */
void identifier_validate(Context *context, const Target *target, int index, SourceText source);

#endif
