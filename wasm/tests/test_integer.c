#include "check.h"
#include "fixtures.h"

static __int128 to_int128(const Integer *a) {
    CHECK(integer_bits(a) < 128);
    __int128 magnitude = (__int128)integer_window(a, 64) << 64 | integer_window(a, 0);
    return a->negative ? -magnitude : magnitude;
}

static void test_operations_match_int128(Context *, void *) {
    Random random = {1};
    for (int trial = 0; trial < 20000; trial++) {
        int64_t x = (int64_t)random_next(&random) >> (1 + random_next(&random) % 63);
        int64_t y = (int64_t)random_next(&random) >> (1 + random_next(&random) % 63);
        Integer a, b, result;
        integer_set(&a, x);
        integer_set(&b, y);
        int order = integer_compare(&a, &b);
        CHECK((order < 0) == (x < y) && (order > 0) == (x > y));
        integer_subtract(&result, &a, &b);
        CHECK(to_int128(&result) == x - y && result.negative == (x < y));
        integer_multiply(&a, &a, &b);
        CHECK(to_int128(&a) == (__int128)x * y);
        integer_add(&a, &a, &b);
        CHECK(to_int128(&a) == (__int128)x * y + y);
    }
}

static void test_division_is_euclidean(Context *, void *) {
    Random random = {2};
    for (int trial = 0; trial < 3000; trial++) {
        Integer dividend, divisor, quotient, remainder;
        generate_integer(&dividend, &random, 1 + (int)(random_next(&random) % 1024));
        generate_integer(&divisor, &random, 1 + (int)(random_next(&random) % 512));
        if (!divisor.size) continue;
        if (trial % 2) integer_negate(&dividend);
        integer_divide(&quotient, &remainder, &dividend, &divisor);
        CHECK(!remainder.negative && integer_compare(&remainder, &divisor) < 0);
        integer_multiply(&quotient, &quotient, &divisor);
        integer_add(&quotient, &quotient, &remainder);
        CHECK(integer_compare(&quotient, &dividend) == 0);
    }
}

static void test_known_values_are_formatted(Context *context, void *) {
    Integer value;
    integer_set(&value, 1);
    integer_shift_left(&value, &value, 127);
    integer_add_small(&value, &value, -1);
    CHECK_STRING(integer_decimal(context, &value), "170141183460469231731687303715884105727");
    CHECK_STRING(integer_hex(context, &value), "0x7fffffffffffffffffffffffffffffff");
    integer_set(&value, -1);
    integer_multiply_power(&value, &value, 10, 40);
    CHECK_STRING(integer_decimal(context, &value), "-10000000000000000000000000000000000000000");
    CHECK(integer_trailing_zeros(&value) == 40);
}

int main(void) {
    run_test(test_operations_match_int128);
    run_test(test_division_is_euclidean);
    run_test(test_known_values_are_formatted);
}
