#ifndef METHODS_BEST_BEST_H
#define METHODS_BEST_BEST_H

#include "methods/method.h"

/* Method.recode of `best`. It has external linkage so that the starter module can replace it. */
void best_recode(Context *context, Recoder *recoder, Chain *chain, const Integer *scalar,
                 Observer *observer);

#endif
