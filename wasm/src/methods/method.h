/* What a recoding method is. Each is one `const Method`, and one row of its directory's
 * methods.def.
 */
#ifndef METHODS_METHOD_H
#define METHODS_METHOD_H

#include "cost/cost_table.h"
#include "methods/details.h"
#include "methods/observer.h"
#include "methods/options.h"
#include "support/budget.h"

typedef enum { TAKES_ONE = 1, TAKES_PAIR = 2 } Arity;

/* Options worth showing in a comparison. The default comparison runs the quick ones. */
typedef struct {
    enum { VARIANT_END, VARIANT_QUICK, VARIANT_SLOW } speed;
    OptionValue options[MAX_OPTIONS];
    unsigned arity; /* TAKES_ONE or TAKES_PAIR if it is for that alone */
} Variant;

/* The initializer of Method.variants. */
#define VARIANTS(...)                                                                              \
    (const Variant[]) {                                                                            \
        __VA_ARGS__, { VARIANT_END }                                                               \
    }

typedef struct Method Method;

/* A method with the options that a request gives it. */
typedef struct {
    const Method *method;
    OptionValue options[MAX_OPTIONS]; /* in the order of method->options */
    const Location *location;         /* of the object that names the method; may be nullptr */
} MethodConfig;

/* A method with its options and prices, ready for any number of scalars. */
typedef struct {
    const Method *method;
    const CostConfig *config;
    int scalar_count;
    const Location *location;         /* as in MethodConfig */
    OptionValue options[MAX_OPTIONS]; /* in the method's order; `prepare` may fill in unset ones */
    const char *label;                /* such as "wNAF, width 4"; the method's name by default */
    const CostTable *cost_table;      /* holds the class of its chains */
    const CostTable *initial_cost_table; /* what `cost_table` returns to, for a method that changes
                                            it by scalar */
    bool exact;                          /* its chains are proved cheapest in their class */
    void *state;                         /* the method's own */
    int estimated_bits; /* the last size that `estimate_resources` was asked about */
    ResourceEstimate estimate;
} Recoder;

struct Method {
    const char *id, *name, *summary, *citation;
    unsigned arity;
    bool koblitz, exact;
    bool is_unsigned; /* it applies to a model that forbids negation */
    Option options[MAX_OPTIONS];
    const Variant *variants;

    /* Checks the options, calls recoder_set_class, and builds what every scalar needs. */
    void (*prepare)(Context *, Recoder *);
    /* An upper estimate for scalars of up to `bits` bits, which `recode` is charged in advance; it
     * calls budget_charge(context, 0) to notice cancellation, or with work beyond that. nullptr:
     * small and linear in `bits`. */
    ResourceEstimate (*estimate_resources)(const Recoder *, int bits);
    /* Fills an empty chain, with terms or a program. The scalars are not negative, and not all
     * zero. Memory taken here is the caller's to release, so `state` must not keep it for the next
     * scalar. */
    void (*recode)(Context *, Recoder *, Chain *, const Integer *scalars, Observer *);
    /* The same chains for several single scalars, whose signs it ignores, where doing them at once
     * is quicker; otherwise it returns false. May be nullptr. */
    bool (*recode_group)(Context *, Recoder *, Chain *chains, const Integer *const *scalars,
                         int count);
    /* Returns the details of the chain just made from `scalars`. May be nullptr. */
    MethodDetails (*describe)(Context *, const Recoder *, const Integer *scalars);
};

static inline bool variant_takes(const Variant *variant, int scalar_count) {
    static_assert(TAKES_ONE == 1 && TAKES_PAIR == 2);
    return !variant->arity || (int)variant->arity == scalar_count;
}
MethodConfig method_config_from_variant(const Method *method, const Variant *variant);

int method_get_option_count(const Method *method);
/* Returns the index of the option `name`, or -1. */
int method_find_option(const Method *method, const char *name);
/* Sets the option `name`, which the method must have. */
void method_config_set(MethodConfig *config, const char *name, OptionValue value);

/* Fixes the class, and makes its cost table. `strategy` may be nullptr. */
void recoder_set_class(Context *context, Recoder *recoder, Bases bases, DigitSet digits,
                       Evaluation evaluation, const CostStrategy *strategy);

[[noreturn]] void throw_invalid_option(Context *context, const Recoder *recoder, int option,
                                       const char *format, ...) PRINTF_LIKE(4);
const char *recoder_get_choice(Context *context, const Recoder *recoder, int option);
/* Returns the list at index `option` as distinct primes, in the order given. */
Bases recoder_get_bases(Context *context, const Recoder *recoder, int option);
/* Returns the list at index `option` as a sorted digit set, which must contain 1. */
DigitSet recoder_get_digits(Context *context, const Recoder *recoder, int option);

#endif
