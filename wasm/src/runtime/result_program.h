/* The program that evaluates a result. */
#ifndef RUNTIME_RESULT_PROGRAM_H
#define RUNTIME_RESULT_PROGRAM_H

#include "methods/result.h"

/* Returns the priced program of `result`. For a plain sum, which has none, builds one. */
Program result_get_program(Context *context, const Result *result);

#endif
