/* The order that the joint tau/tau-bar method puts on gains. */
#ifndef METHODS_KOBLITZ_TAU_JBT_H
#define METHODS_KOBLITZ_TAU_JBT_H

/* Whether w1^a w2^b is larger for the exponents `these` than for `those`. */
bool outweighs(const int weights[2], const int these[2], const int those[2]);

#endif
