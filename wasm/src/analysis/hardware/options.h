/* The options of a recoder of the on-the-fly method. */
#ifndef ANALYSIS_HARDWARE_OPTIONS_H
#define ANALYSIS_HARDWARE_OPTIONS_H

#include "methods/method.h"
#include "methods/recode/selection.h"

static inline Selection recoder_get_selection(const Recoder *recoder) {
    return (Selection)recoder->options[method_find_option(recoder->method, "selection")].integer;
}

static inline int64_t recoder_get_seed(const Recoder *recoder) {
    return recoder->options[method_find_option(recoder->method, "seed")].integer;
}

/* `seed` takes effect with the next scalar. */
static inline void recoder_set_seed(Recoder *recoder, int64_t seed) {
    recoder->options[method_find_option(recoder->method, "seed")].integer = seed;
}

#endif
