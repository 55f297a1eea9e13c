/* Prints an export as a source file of its target language. */
#ifndef CODEGEN_PRINTER_H
#define CODEGEN_PRINTER_H

#include "codegen/export.h"

const char *print_source(Context *context, const Export *export);

#endif
