/* A chain as a displayed equation, for the amsmath package. */
#ifndef REPORT_LATEX_EQUATION_H
#define REPORT_LATEX_EQUATION_H

#include "methods/result.h"

/* Throws if `result` is a straight-line program. */
const char *latex_write_equation(Context *context, const Result *result);

#endif
