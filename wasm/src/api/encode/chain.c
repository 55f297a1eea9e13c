#include "api/encode/chain.h"

void bases_encode(JsonWriter *out, const char *key, const Bases *bases) {
    json_begin_array(out, key);
    for (const Base *base = bases->value; base < bases->value + bases->count; base++)
        if (base_is_integer(*base))
            json_write_integer(out, nullptr, base->integer);
        else
            json_write_string(out, nullptr, base_get_name(*base));
    json_end_array(out);
}

void exponents_encode(JsonWriter *out, const char *key, const Term *term, int base_count) {
    json_begin_array(out, key);
    for (int b = 0; b < base_count; b++) json_write_integer(out, nullptr, term->exponent[b]);
    json_end_array(out);
}

void terms_encode(JsonWriter *out, const char *key, const ChainClass *class, const Chain *chain) {
    json_begin_array(out, key);
    for (int i = 0; i < chain->length; i++) {
        const Term *term = &chain->terms[i];
        json_begin_object(out, nullptr);
        json_begin_array(out, "digits");
        for (int s = 0; s < class->scalar_count; s++)
            json_write_integer(out, nullptr, term->digit[s]);
        json_end_array(out);
        exponents_encode(out, "exponents", term, class->bases.count);
        json_end_object(out);
    }
    json_end_array(out);
}
