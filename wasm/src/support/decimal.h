/* Decimal fractions as text. The C library's own conversions follow the host's locale, which may
 * write a comma for the point. */
#ifndef SUPPORT_DECIMAL_H
#define SUPPORT_DECIMAL_H

#include <stdint.h>

enum { DECIMAL_BYTES = 40, MAX_DECIMALS = 22 };

/* Reads [-]digits[.digits][e[+-]digits] and moves *text past it; NAN if there is no digit. Exact
 * for whole numbers below 2^53, and otherwise within an ulp or two. */
double decimal_read(const char **text, const char *end);

/* Writes value / 10^places with no trailing zeros, and returns the length. */
int decimal_write(char out[DECIMAL_BYTES], int64_t value, int places);
/* Writes a non-negative `value` below 10^18 to 12 significant digits, without an exponent. */
int decimal_write_number(char out[DECIMAL_BYTES], double value);

/* Returns 10^exponent, exactly for an `exponent` from 0 to MAX_DECIMALS. */
double decimal_get_power(int exponent);
/* Rounds a non-negative `value` to `digit_count` significant digits; whole digits are all kept. */
double decimal_round(double value, int digit_count);

#endif
