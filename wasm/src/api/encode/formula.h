/* What responses say about a formula. */
#ifndef API_ENCODE_FORMULA_H
#define API_ENCODE_FORMULA_H

#include "api/json/writer.h"
#include "group/formula/counter_example.h"

/* Writes a list such as ["Z2 = 1", "a = -3"]. */
void assumptions_encode(JsonWriter *out, const char *key, const Formula *formula);
void written_counts_encode(JsonWriter *out, const char *key, WrittenCounts counts);
void counter_example_encode(JsonWriter *out, const char *key, const CounterExample *example);

#endif
