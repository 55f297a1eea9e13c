/* One step of the joint binary-ternary method: the digits to subtract from a pair, and the factor
 * 2^twos 3^threes, the gain, that then divides both. */
#ifndef METHODS_PAIR_GAIN_H
#define METHODS_PAIR_GAIN_H

#include "ir/chain.h"

enum { MAX_JOINT_DIGITS = 16, MAX_JOINT_DIGIT = 255 };

typedef struct {
    int digit[MAX_SCALARS];
    int twos, threes;
} Gain;

typedef enum {
    GAIN_LARGEST,
    GAIN_EIGHT_FOR_NINE, /* the largest, but 8 in place of 9 where there is a choice */
    GAIN_NO_THREES       /* the largest among the digits that leave no common factor 3 */
} GainRule;

/* The gain of a pair that is known only modulo 2^twos 3^threes. False if that cannot settle it, or
 * if both values are digits. `whole` says that the words are the values themselves. */
bool gain_of_words(Gain *gain, const int64_t word[MAX_SCALARS], int twos, int threes, bool whole,
                   DigitSet digits, GainRule rule);

/* The gain of a pair that is not two digits. */
Gain gain_of_integers(const Integer value[MAX_SCALARS], DigitSet digits, GainRule rule);

#endif
