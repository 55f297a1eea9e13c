#include "arithmetic/field/field.h"
#include "check.h"
#include "fixtures.h"

static Element to_element(const Field *field, int64_t value) {
    Integer integer;
    Element element;
    integer_set(&integer, value);
    CHECK(element_from_integer(field, &element, &integer));
    return element;
}

static Field create_prime_field(int bits, int offset) {
    Integer modulus;
    integer_set(&modulus, 1);
    integer_shift_left(&modulus, &modulus, bits);
    integer_add_small(&modulus, &modulus, offset);
    return prime_field(&modulus);
}

static void test_small_prime_field_exhaustively(Context *, void *) {
    constexpr int p = 61;
    Field field = create_prime_field(6, p - 64);
    for (int x = 0; x < p; x++)
        for (int y = 0; y < p; y++) {
            Element a = to_element(&field, x), b = to_element(&field, y), result;
            Element difference = to_element(&field, (x - y + p) % p);
            Element product = to_element(&field, x * y % p);
            field_subtract(&field, &result, &a, &b);
            CHECK(element_equals(&field, &result, &difference));
            field_multiply(&field, &result, &a, &b);
            CHECK(element_equals(&field, &result, &product));
            CHECK(field_divide(&field, &result, &product, &b) == (y != 0));
            CHECK(y == 0 || element_equals(&field, &result, &a));
        }
}

static void test_montgomery_product_matches_integer_division(Context *, void *) {
    static const int primes[][2] = {{64, -59}, {127, -1}, {255, -19}, {521, -1}};
    Random random = {3};
    for (int i = 0; i < COUNT_OF(primes); i++) {
        Field field = create_prime_field(primes[i][0], primes[i][1]);
        CHECK(field_is_sound(&field));
        for (int trial = 0; trial < 200; trial++) {
            Integer modulus, x, y, actual;
            Element a = element_random(&field, &random), b = element_random(&field, &random);
            element_to_integer(&field, &x, &a);
            element_to_integer(&field, &y, &b);
            field_multiply(&field, &a, &a, &b);
            element_to_integer(&field, &actual, &a);
            integer_set_limbs(&modulus, field.modulus.limb, field.size);
            integer_multiply(&x, &x, &y);
            integer_divide(nullptr, &x, &x, &modulus);
            CHECK(integer_compare(&actual, &x) == 0);
        }
    }
    Field composite = create_prime_field(67, -1);
    CHECK(!field_is_sound(&composite));
}

static void test_binary_field_matches_fips_197(Context *, void *) {
    Field field = binary_field((int[]){8, 4, 3, 1, 0}, 5);
    Element a = to_element(&field, 0x57), b = to_element(&field, 0x83);
    Element expected = to_element(&field, 0xc1);
    field_multiply(&field, &a, &a, &b);
    CHECK(element_equals(&field, &a, &expected));
}

static void test_frobenius_has_the_order_of_the_degree(Context *context, void *) {
    Field field = binary_field_of_degree(context, 163);
    Element a = element_random(&field, &(Random){4}), result;
    field_square_repeatedly(&field, &result, &a, 163);
    CHECK(element_equals(&field, &result, &a));
    CHECK(field_invert(&field, &result, &a));
    field_multiply(&field, &result, &result, &a);
    CHECK(element_equals(&field, &result, &field.one));
}

int main(void) {
    run_test(test_small_prime_field_exhaustively);
    run_test(test_montgomery_product_matches_integer_division);
    run_test(test_binary_field_matches_fips_197);
    run_test(test_frobenius_has_the_order_of_the_degree);
}
