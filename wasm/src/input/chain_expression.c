#include "input/chain_expression.h"

#include <ctype.h>

#include "input/numeral.h"
#include "methods/koblitz/ring.h"
#include "support/budget.h"

constexpr int MAX_NESTING = SCALAR_BITS + 8; /* Horner's rule opens a bracket for each term */
constexpr int NO_POINT = -1;

/* A product that is being read. Its bracket, if it has one, holds the terms from `first` on. */
typedef struct {
    int first, point; /* the point is 0 for P, 1 for Q, or NO_POINT */
    bool is_negative, has_bracket, has_tuple;
    bool starts_with_three;
    int factor_count;
    int coefficient; /* what the bases leave of the product's numbers */
    DraftTerm draft;
} Product;

typedef struct {
    Scanner *in;
    int scalar_count;
    ChainDraft draft;
    bool has_tau, has_integer_base;
} Reader;

static void raise_exponent(const Reader *reader, uint16_t *exponent, int64_t increment) {
    if (increment > EXPRESSION_BITS - *exponent)
        scanner_throw_invalid(reader->in, "an exponent passes %d", EXPRESSION_BITS);
    *exponent += (uint16_t)increment;
}

/* Adds the bases in value^times to `exponents`, and returns what they leave of `value`. */
static int64_t extract_bases(const Reader *reader, uint16_t *exponents, int64_t value,
                             int64_t times) {
    for (int b = 0; b < MAX_BASES; b++)
        for (; value && value % PRIME_BASES[b] == 0; value /= PRIME_BASES[b])
            raise_exponent(reader, &exponents[b], times);
    return value;
}

[[noreturn]] static void throw_not_a_base(const Reader *reader, int64_t value) {
    scanner_throw_invalid(reader->in,
                          "%lld cannot multiply a point: the bases are 2, 3, 5, 7 and 11",
                          (long long)value);
}

static void multiply_coefficient(const Reader *reader, Product *product, int64_t factor) {
    if (factor > MAX_DIGIT || product->coefficient * factor > MAX_DIGIT)
        scanner_throw_invalid(reader->in,
                              "a number is too large for a stored point (at most %d), and is no "
                              "product of the bases 2, 3, 5, 7 and 11",
                              MAX_DIGIT);
    product->coefficient *= (int)factor;
}

/* Reads a number, which may stand in braces or round brackets. */
static int64_t read_script(Scanner *in) {
    const char *closing = scanner_take(in, "{") ? "}" : scanner_take(in, "(") ? ")" : nullptr;
    int64_t value = numeral_read_small(in);
    if (closing && !scanner_take(in, closing)) scanner_throw_expected(in, "a closing bracket");
    return value;
}

/* Returns the exponent at the cursor, or -1 if there is none. */
static int64_t read_exponent(Scanner *in) {
    return scanner_take_any(in, "^ **") ? read_script(in) : scanner_take_superscript(in);
}

static bool take_point(const Reader *reader, Product *product) {
    Scanner *in = reader->in;
    bool is_second = scanner_take_any(in, "Q q");
    if (!is_second && !scanner_take_any(in, "P p")) return false;
    if (product->point != NO_POINT || product->has_tuple)
        scanner_throw_invalid(in, "a product holds one point at most");
    if (is_second && reader->scalar_count < 2) scanner_throw_invalid(in, "Q needs a second scalar");
    product->point = is_second;
    return true;
}

/* Takes a pair's digits, such as (1,-3). */
static bool take_tuple(const Reader *reader, Product *product) {
    Scanner in = *reader->in;
    if (reader->scalar_count < 2 || !scanner_take(&in, "(")) return false;
    for (int s = 0; s < MAX_SCALARS; s++) {
        bool is_negative = scanner_take_minus(&in);
        if (!s && !isdigit((unsigned char)scanner_peek(&in))) return false;
        int64_t digit = numeral_read_small(&in);
        if (!s && !scanner_take(&in, ",")) return false;
        if (digit > MAX_DIGIT) scanner_throw_invalid(&in, "a digit passes %d", MAX_DIGIT);
        product->draft.term.digit[s] = (int16_t)(is_negative ? -digit : digit);
    }
    if (!scanner_take(&in, ")")) scanner_throw_expected(&in, "a closing bracket");
    if (product->point != NO_POINT || product->has_tuple || product->has_bracket)
        scanner_throw_invalid(&in, "a product holds one point at most");
    *reader->in = in;
    return product->has_tuple = true;
}

/* Takes a power of tau or of its conjugate, or a window's digit such as \alpha_3. */
static bool take_tau_adic_factor(Reader *reader, Product *product) {
    Scanner *in = reader->in;
    if (scanner_take_any(in, "\\alpha alpha \u03b1")) {
        scanner_take(in, "_");
        multiply_coefficient(reader, product, read_script(in));
        return reader->has_tau = true;
    }
    bool is_conjugate = scanner_take_any(
        in, "tau-bar \\bar\\tau \\bar{\\tau} \\overline\\tau \\overline{\\tau} \u03c4\u0304");
    if (!is_conjugate && !scanner_take_any(in, "tau \\tau \u03c4")) return false;
    int64_t exponent = read_exponent(in);
    raise_exponent(reader, &product->draft.term.exponent[is_conjugate ? TAU_BAR : TAU],
                   exponent < 0 ? 1 : exponent);
    return reader->has_tau = true;
}

static void read_factor(Reader *reader, Product *product) {
    Scanner *in = reader->in;
    if (!isdigit((unsigned char)scanner_peek(in))) {
        if (take_point(reader, product) || take_tau_adic_factor(reader, product)) return;
        if (!scanner_take(in, "\\mathcal{O}")) scanner_throw_expected(in, "a number");
        product->coefficient = 0;
        return;
    }
    int64_t value = numeral_read_small(in), exponent = read_exponent(in);
    if (exponent >= 0) {
        if (extract_bases(reader, product->draft.term.exponent, value, exponent) != 1)
            throw_not_a_base(reader, value);
        reader->has_integer_base = true;
    } else {
        multiply_coefficient(reader, product,
                             extract_bases(reader, product->draft.optional, value, 1));
        product->starts_with_three |= value == 3 && !product->factor_count;
    }
    product->factor_count += value != 1;
}

/* Turns the optional factors of `product` into multiplications. */
static void require_bases(Reader *reader, Product *product) {
    if (product->coefficient != 1) throw_not_a_base(reader, product->coefficient);
    DraftTerm *draft = &product->draft;
    for (int b = 0; b < MAX_BASES; b++) {
        reader->has_integer_base |= draft->optional[b] != 0;
        raise_exponent(reader, &draft->term.exponent[b], draft->optional[b]);
        draft->optional[b] = 0;
    }
}

static void negate_digits(Term *term) {
    for (int s = 0; s < MAX_SCALARS; s++) term->digit[s] = (int16_t)-term->digit[s];
}

static void append_term(Reader *reader, Product *product) {
    DraftTerm *draft = &product->draft;
    if (product->has_tuple) {
        require_bases(reader, product);
    } else {
        if (product->point == NO_POINT && reader->scalar_count == 2 && product->coefficient)
            scanner_throw_invalid(reader->in,
                                  "for a pair, say which point each term multiplies: P or Q");
        draft->term.digit[0] = draft->term.digit[1] = 0;
        draft->term.digit[MAX(product->point, 0)] = (int16_t)product->coefficient;
        draft->may_merge = true;
    }
    if (product->is_negative) negate_digits(&draft->term);
    static_assert(MAX_BASES == 5);
    const uint16_t *optional = draft->optional;
    reader->draft.suggests_digits |= optional[1] > 1 || optional[2] || optional[3] || optional[4] ||
                                     (product->starts_with_three && product->factor_count > 1);
    chain_draft_append(reader->in->context, &reader->draft, *draft);
}

static void finish_product(Reader *reader, Product *product) {
    if (!product->has_bracket) {
        append_term(reader, product);
        return;
    }
    require_bases(reader, product);
    if (product->point > 0) scanner_throw_invalid(reader->in, "put Q inside the brackets");
    budget_charge(reader->in->context, 10.0 * (reader->draft.length - product->first));
    for (int i = product->first; i < reader->draft.length; i++) {
        Term *term = &reader->draft.terms[i].term;
        for (int b = 0; b < MAX_BASES; b++)
            raise_exponent(reader, &term->exponent[b], product->draft.term.exponent[b]);
        if (product->is_negative) negate_digits(term);
    }
}

static Product start_product(const Reader *reader) {
    bool is_negative = scanner_take_minus(reader->in);
    if (!is_negative) scanner_take(reader->in, "+");
    return (Product){reader->draft.length, NO_POINT, is_negative, .coefficient = 1};
}

/* Takes a product sign, or returns whether a factor follows without one. */
static bool continues_product(Scanner *in) {
    if (scanner_peek(in) == '+' || scanner_peek(in) == '-') return false;
    if (scanner_take_times(in) || scanner_take_any(in, "x X")) return true;
    Scanner ahead = *in;
    return isdigit((unsigned char)scanner_peek(in)) ||
           scanner_take_any(&ahead,
                            "( P Q p q tau alpha \\tau \\bar \\overline \\alpha \u03c4 \u03b1");
}

/* Brackets nest thousands deep, so the open products are kept in an array, not on the stack. */
ChainDraft chain_expression_read(Scanner *in, int scalar_count) {
    Reader reader = {in, scalar_count, chain_draft_create(in->source.location)};
    Product *products = ALLOCATE(in->context, Product, MAX_NESTING), *product = products;
    for (*product = start_product(&reader);;) {
        budget_charge(in->context, 300);
        bool is_tuple = take_tuple(&reader, product);
        if (!is_tuple && scanner_take(in, "(")) {
            if (product->has_bracket || product->has_tuple)
                scanner_throw_invalid(in, "a product holds one bracket at most");
            if (product + 1 == products + MAX_NESTING)
                scanner_throw_invalid(in, "brackets may nest %d deep at most", MAX_NESTING);
            product->has_bracket = true;
            *++product = start_product(&reader);
            continue;
        }
        if (!is_tuple) read_factor(&reader, product);
        while (product > products && scanner_take(in, ")")) finish_product(&reader, product--);
        if (continues_product(in)) continue;
        finish_product(&reader, product);
        Scanner ahead = *in;
        if (!scanner_take_minus(&ahead) && !scanner_take(&ahead, "+")) break;
        *product = start_product(&reader);
    }
    if (product > products) scanner_throw_expected(in, "a closing bracket");
    if (reader.has_tau && reader.has_integer_base)
        scanner_throw_invalid(in, "a chain multiplies by tau or by integers, but not by both");
    if (reader.has_tau) reader.draft.bases = KOBLITZ_BASES;
    return reader.draft;
}
