#ifndef API_ENCODE_CHAIN_H
#define API_ENCODE_CHAIN_H

#include "api/json/writer.h"
#include "ir/chain.h"

/* Writes each base as its integer, or as the name of its endomorphism. */
void bases_encode(JsonWriter *out, const char *key, const Bases *bases);
/* Writes the first `base_count` exponents of `term`. */
void exponents_encode(JsonWriter *out, const char *key, const Term *term, int base_count);
void terms_encode(JsonWriter *out, const char *key, const ChainClass *class, const Chain *chain);

#endif
