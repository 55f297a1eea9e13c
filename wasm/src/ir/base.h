/* The factors by which a chain multiplies. */
#ifndef IR_BASE_H
#define IR_BASE_H

#include "arithmetic/quadratic_ring.h"
#include "support/context.h"

typedef enum {
    ENDOMORPHISM_IDENTITY,
    ENDOMORPHISM_FROBENIUS,   /* tau */
    ENDOMORPHISM_VERSCHIEBUNG /* tau-bar, the conjugate of tau */
} Endomorphism;

/* The product of `integer` and `endomorphism`; `(Base){n}` is the integer n. */
typedef struct {
    int integer;
    Endomorphism endomorphism;
} Base;

constexpr Base BASE_TAU = {1, ENDOMORPHISM_FROBENIUS};
constexpr Base BASE_TAU_BAR = {1, ENDOMORPHISM_VERSCHIEBUNG};

/* 2, 3, 5, 7 and 11 have prices. */
constexpr int MAX_BASES = 5;

/* Either all integers or all endomorphisms. */
typedef struct {
    int count;
    Base value[MAX_BASES];
} Bases;

static inline bool base_is_integer(Base base) { return base.endomorphism == ENDOMORPHISM_IDENTITY; }
static inline bool base_equals(Base a, Base b) {
    return a.integer == b.integer && a.endomorphism == b.endomorphism;
}
static inline bool base_is_one(Base base) { return base_equals(base, (Base){1}); }
static inline bool base_is_priced(int integer) {
    return integer == 2 || integer == 3 || integer == 5 || integer == 7 || integer == 11;
}
static inline bool bases_are_integers(const Bases *bases) {
    return base_is_integer(bases->value[0]);
}

/* Returns `base` as an element of `ring`, whose generator is tau. */
QuadraticElement base_to_element(Base base, QuadraticRing ring);
/* Returns "2", "tau" or "tau-bar". `base` must be priced or an endomorphism. */
const char *base_get_name(Base base);

/* Returns the index of `base` in `bases`, or -1. */
int bases_find(const Bases *bases, Base base);
/* Returns the names, such as "2, 3, 5". */
const char *bases_format(Context *context, const Bases *bases);

#endif
