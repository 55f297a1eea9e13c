#include "ir/base.h"

#include "support/text.h"

QuadraticElement base_to_element(Base base, QuadraticRing ring) {
    if (base_is_integer(base)) return (QuadraticElement){base.integer, 0};
    QuadraticElement element = {0, base.integer};
    return base.endomorphism == ENDOMORPHISM_FROBENIUS ? element
                                                       : quadratic_conjugate(ring, element);
}

const char *base_get_name(Base base) {
    static const char integers[][3] = {[2] = "2", [3] = "3", [5] = "5", [7] = "7", [11] = "11"};
    if (!base_is_integer(base))
        return base.endomorphism == ENDOMORPHISM_FROBENIUS ? "tau" : "tau-bar";
    assert(base_is_priced(base.integer));
    return integers[base.integer];
}

int bases_find(const Bases *bases, Base base) {
    for (int index = 0; index < bases->count; index++)
        if (base_equals(bases->value[index], base)) return index;
    return -1;
}

const char *bases_format(Context *context, const Bases *bases) {
    Text text = {.context = context};
    for (int index = 0; index < bases->count; index++)
        text_add(&text, "%s%s", index ? ", " : "", base_get_name(bases->value[index]));
    return text_of(&text);
}
