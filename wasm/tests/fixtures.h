#ifndef TESTS_FIXTURES_H
#define TESTS_FIXTURES_H

#include <string.h>

#include "api/json/value.h"
#include "arithmetic/integer.h"
#include "support/random.h"

static inline const Json *parse_json(Context *context, const char *text) {
    return json_parse(context, text, strlen(text));
}

/* Sets *out to a non-negative integer below 2^bits. One limb in four is 0 or all ones, which is
 * where carries and quotient estimates go wrong. */
static inline void generate_integer(Integer *out, Random *random, int bits) {
    Limb limbs[INTEGER_LIMBS];
    int size = (bits + 63) / 64;
    for (int i = 0; i < size; i++) {
        uint64_t draw = random_next(random) % 8;
        limbs[i] = draw < 2 ? -draw : random_next(random);
    }
    integer_set_limbs(out, limbs, size);
    integer_shift_right(out, out, 64 * size - bits);
}

#endif
