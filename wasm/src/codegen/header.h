/* The prose of exported code's opening comment. */
#ifndef CODEGEN_HEADER_H
#define CODEGEN_HEADER_H

#include "codegen/export.h"

/* Returns what the code computes, its cost, its conditions and its test vector. */
const char *header_format(Context *context, const Export *export);
/* Returns such as "2a; 62 calls at 6M". */
const char *header_describe_function(Context *context, const Export *export,
                                     PointFunction function);

#endif
