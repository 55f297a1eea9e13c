#include "support/decimal.h"

#include <math.h>

static bool is_digit(const char *at, const char *end) {
    return at < end && *at >= '0' && *at <= '9';
}

double decimal_read(const char **text, const char *end) {
    const char *at = *text;
    bool negative = at < end && *at == '-', fraction = false, any = false;
    uint64_t digits = 0;
    int exponent = 0;
    for (at += negative; is_digit(at, end) || (at < end && *at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
            continue;
        }
        bool fits = digits < UINT64_MAX / 10 - 1;
        if (fits) digits = digits * 10 + (uint64_t)(*at - '0');
        exponent += !fits - fraction;
        any = true;
    }
    if (!any) return NAN;
    if (at + 1 < end && (*at | 32) == 'e') {
        const char *power = at + 1 + (at[1] == '+' || at[1] == '-');
        if (is_digit(power, end)) {
            int sign = at[1] == '-' ? -1 : 1, size = 0;
            for (at = power; is_digit(at, end); at++)
                if (size < 1000) size = size * 10 + *at - '0';
            exponent += sign * size;
        }
    }
    *text = at;
    double scale = 1;
    for (int i = 0; i < 400 && i < (exponent < 0 ? -exponent : exponent); i++) scale *= 10;
    double value = !digits ? 0 : exponent < 0 ? (double)digits / scale : (double)digits * scale;
    return negative ? -value : value;
}

int decimal_write(char out[DECIMAL_BYTES], int64_t value, int places) {
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    for (; places > 0 && rest % 10 == 0; places--) rest /= 10;
    char reversed[DECIMAL_BYTES];
    int count = 0, length = 0;
    do reversed[count++] = (char)('0' + rest % 10);
    while ((rest /= 10) || count <= places);
    if (value < 0) out[length++] = '-';
    while (count--) {
        out[length++] = reversed[count];
        if (count && count == places) out[length++] = '.';
    }
    out[length] = 0;
    return length;
}

double decimal_get_power(int exponent) {
    double power = 1;
    while (exponent--) power *= 10;
    return power;
}

/* Returns the decimals at which `value` has `digit_count` significant digits, or is whole. */
static int count_decimals(double value, int digit_count) {
    double limit = decimal_get_power(digit_count - 1), scale = 1;
    int decimals = 0;
    while (value * scale < limit && value * scale != rint(value * scale) && decimals < MAX_DECIMALS)
        decimals++, scale *= 10;
    return decimals;
}

double decimal_round(double value, int digit_count) {
    double scale = decimal_get_power(count_decimals(value, digit_count));
    return rint(value * scale) / scale;
}

int decimal_write_number(char out[DECIMAL_BYTES], double value) {
    int decimals = count_decimals(value, 12);
    return decimal_write(out, (int64_t)rint(value * decimal_get_power(decimals)), decimals);
}
