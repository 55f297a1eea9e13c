/* The digit rule that the joint sparse form and its tau-adic version share. */
#ifndef METHODS_PAIR_SPARSE_DIGIT_H
#define METHODS_PAIR_SPARSE_DIGIT_H

/* One scalar's next digit, from its own and its partner's residues modulo 8. It is the NAF's digit,
 * unless the partner must add in the next column and this scalar would add in the one after: then
 * the other sign brings that addition forward to share the column. */
static inline int sparse_digit(unsigned own, unsigned partner) {
    if (own % 2 == 0) return 0;
    int digit = 2 - (int)(own % 4);
    return (own % 8 == 3 || own % 8 == 5) && partner % 4 == 2 ? -digit : digit;
}

#endif
