/* Successive halving: every factorization gets a short anneal, the cheaper half gets one twice as
 * long, and so on. */
#include "methods/best/factor_search.h"

#include "methods/best/blueprint.h"

constexpr int MAX_DIVISORS = 24;
constexpr int MAX_PASS = 9; /* after which an anneal gets no longer */

typedef struct {
    const Integer *divisor, *cofactor;
    Price cost;
} Factorization;

struct FactorSearch {
    Ranking *ranking;
    AnnealerConfig config;
    Factorization list[MAX_DIVISORS];
    int count, next_index, pass;
    double work_left;
};

/* Sets *root to the integer square root of a positive `value`; returns whether it is exact. */
static bool compute_square_root(Integer *root, const Integer *value) {
    Integer next;
    integer_set(&next, 1);
    integer_shift_left(&next, &next, (integer_bits(value) + 1) / 2);
    do {
        integer_copy(root, &next);
        integer_divide(&next, nullptr, value, root);
        integer_add(&next, &next, root);
        integer_shift_right(&next, &next, 1);
    } while (integer_compare(&next, root) < 0);
    integer_multiply(&next, root, root);
    return !integer_compare(&next, value);
}

/* Lists `divisor` if it is a proper divisor of the scalar that is not listed yet. */
static void add_divisor(Context *context, FactorSearch *search, const Integer *divisor) {
    if (search->count == MAX_DIVISORS) return;
    for (int i = 0; i < search->count; i++)
        if (!integer_compare(search->list[i].divisor, divisor) ||
            !integer_compare(search->list[i].cofactor, divisor))
            return;
    Integer cofactor, remainder;
    integer_divide(&cofactor, &remainder, search->ranking->instance.scalar, divisor);
    /* A power of two gains nothing over the doublings that every chain ends with. */
    if (remainder.size || integer_bits(&cofactor) == integer_trailing_zeros(&cofactor) + 1) return;
    search->list[search->count++] = (Factorization){
        integer_keep(context, divisor), integer_keep(context, &cofactor), PRICE_INFINITE};
}

static void list_divisors(Context *context, FactorSearch *search) {
    const Integer *scalar = search->ranking->instance.scalar;
    Integer rest, quotient,
        half; /* `half` is the square root of the largest square divisor found */
    integer_shift_right(&rest, scalar, integer_trailing_zeros(scalar));
    integer_set(&half, 1);
    uint32_t primes[MAX_DIVISORS], bound = (uint32_t)MIN(128 * integer_bits(scalar), 1 << 14);
    int prime_count = 0;
    for (uint32_t prime = 3; prime < bound && integer_bits(&rest) > 1; prime += 2)
        for (int power = 1; !integer_divide_small(&quotient, &rest, prime); power++) {
            integer_copy(&rest, &quotient);
            if (prime_count < MAX_DIVISORS) primes[prime_count++] = prime;
            if (power % 2 == 0) integer_multiply_small(&half, &half, prime);
        }
    if (compute_square_root(&quotient, &rest)) integer_multiply(&half, &half, &quotient);
    if (integer_bits(&half) > 1) {
        integer_shift_left(&half, &half, integer_trailing_zeros(scalar) / 2);
        add_divisor(context, search, &half);
    }
    for (int i = 0; i < prime_count; i++) {
        for (int j = search->count; j--;) {
            integer_multiply_small(&quotient, search->list[j].divisor, primes[i]);
            add_divisor(context, search, &quotient);
        }
        integer_set(&quotient, primes[i]);
        add_divisor(context, search, &quotient);
    }
}

FactorSearch *factor_search_create(Context *context, Ranking *ranking,
                                   const AnnealerConfig *config) {
    FactorSearch *search = ALLOCATE(context, FactorSearch, 1);
    *search = (FactorSearch){ranking, *config};
    search->config.explores_caps = false;
    list_divisors(context, search);
    return search->count ? search : nullptr;
}

static const Solution *anneal_factor(Context *context, FactorSearch *search, const Integer *factor,
                                     double work) {
    search->config.seed++;
    Annealer *annealer = annealer_create(context, factor, &search->config);
    annealer_run(context, annealer, work);
    return annealer_get_best(annealer, &(Price){});
}

static void try_factorization(Context *context, FactorSearch *search, Factorization *factorization,
                              double work) {
    ArenaCheckpoint checkpoint = arena_save(context);
    double bits = integer_bits(factorization->divisor);
    bool is_square = !integer_compare(factorization->divisor, factorization->cofactor);
    double share = is_square ? 1 : bits / (bits + integer_bits(factorization->cofactor));
    const Solution *first = anneal_factor(context, search, factorization->divisor, share * work);
    const Solution *second =
        is_square ? first
                  : anneal_factor(context, search, factorization->cofactor, (1 - share) * work);
    Price cost = blueprint_offer(context, search->ranking, first, second);
    Price swapped_cost = blueprint_offer(context, search->ranking, second, first);
    factorization->cost = MIN(factorization->cost, MIN(cost, swapped_cost));
    arena_restore(context, checkpoint);
}

/* Keeps the cheaper half, less those that trail the overall best by more than longer anneals are
 * likely to recover. */
static void finish_pass(FactorSearch *search) {
    Factorization *list = search->list;
    for (int i = 1; i < search->count; i++)
        for (int j = i; j && list[j].cost < list[j - 1].cost; j--) {
            Factorization cheaper = list[j];
            list[j] = list[j - 1];
            list[j - 1] = cheaper;
        }
    int bits = integer_bits(search->ranking->instance.scalar);
    Price margin = search->config.prices.chain.addition[1] * (2 + (bits / 16 >> search->pass / 2));
    search->count = (search->count + 1) / 2;
    while (search->count && list[search->count - 1].cost > search->ranking->least_cost + margin)
        search->count--;
    search->next_index = 0;
    search->pass = MIN(search->pass + 1, MAX_PASS);
}

bool factor_search_run(Context *context, FactorSearch *search, double work) {
    if (!search->count) return false;
    search->work_left += work;
    int bits = integer_bits(search->ranking->instance.scalar);
    while (search->count) {
        double setup_work = 1e5 + 2.0 * bits * bits,
               anneal_work = 2000.0 * bits * (1 << search->pass);
        if (search->work_left < setup_work + anneal_work) break;
        search->work_left -= setup_work + anneal_work;
        try_factorization(context, search, &search->list[search->next_index++], anneal_work);
        if (search->next_index == search->count) finish_pass(search);
    }
    return true;
}
