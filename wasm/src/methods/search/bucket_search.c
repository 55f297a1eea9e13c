#include "methods/search/bucket_search.h"

#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"
#include "support/text.h"

/* log2, in units of 2^-48. */
static uint64_t logarithm_of(int base) {
    const double unit = 281474976710656.0;
    return (uint64_t)(unit * (base == 3   ? 1.584962500721156
                              : base == 5 ? 2.321928094887362
                              : base == 7 ? 2.807354922057604
                                          : 3.459431618637297));
}

/* A halving is worth 2^27, and the low bit is left for the offset. */
static uint64_t key_for(uint64_t logarithm) { return EMPTY_KEY - 2 - 2 * (logarithm >> 22); }

BucketRules *buckets_prepare(Context *context, Recoder *recoder, const char *name) {
    Bases bases = recoder_get_bases(context, recoder, BASES);
    const OptionValue *size = &recoder->options[BUCKET_SIZE];
    BucketRules *rules = recoder->state = ALLOCATE_ZEROED(context, BucketRules, 1);
    rules->position[0] = -1;
    for (int b = 0; b < bases.count; b++)
        if (bases.value[b].integer == 2) rules->position[0] = b;
    if (rules->position[0] < 0 || bases.count > 1 + MAX_ODD_BASES)
        throw_invalid_option(context, recoder, BASES, "`bases` are 2 and up to %d others",
                             MAX_ODD_BASES);
    for (int b = 0; b < bases.count; b++) {
        if (bases.value[b].integer == 2) continue;
        rules->odd[rules->odd_count++] = bases.value[b].integer;
        rules->position[rules->odd_count] = b;
    }
    rules->size = size->set ? (int)size->integer : INT32_MAX;
    recoder_set_class(context, recoder, bases, digits_get_unit(), EVALUATION_HORNER, nullptr);
    for (int i = 0; i < bases.count; i++) {
        int b = rules->position[i];
        rules->step[i][0] = recoder->cost_table->multiply[b];
        rules->step[i][1] =
            rules->step[i][0] + recoder->cost_table->join[ADDEND_AFFINE][1 << b].extra;
    }
    recoder->label =
        format_string(context, "%s {%s}%s", name, bases_format(context, &bases),
                      !size->set          ? ", unbounded"
                      : size->integer > 1 ? format_string(context, ", size %d", rules->size)
                                          : "");
    return rules;
}

ResourceEstimate buckets_effort(const BucketRules *rules, int bits, double buckets, double nodes) {
    double quotients = MIN(nodes, rules->odd_count == 2 ? bits * bits / 7.0 : bits);
    double each = nodes > 30 * buckets ? 90 : rules->ring == 2 ? 30 : 10;
    /* The list of nodes doubles as it grows, and leaves its shorter copies behind. */
    return (ResourceEstimate){1000 + nodes * each + quotients * bits / 16,
                              nodes * 4 * sizeof(Node) + quotients * (bits / 8 + 64.0) +
                                  4.0 * bits * (rules->odd_count == 2 ? bits : 1024)};
}

MethodDetails buckets_describe(Context *context, const Recoder *recoder, const Integer *scalars) {
    (void)context;
    const BucketRules *rules = recoder->state;
    return (MethodDetails){DETAILS_BUCKETS, .buckets = {scalars->size ? rules->arrivals : 0}};
}

/* Room for the scalar's own limbs and two more, since a node may look past a quotient's end. */
static Quotient *quotient_make(const BucketSearch *search) {
    return arena_allocate_zeroed(search->context, 1,
                                 sizeof(Quotient) + (size_t)(search->limbs + 2) * sizeof(Limb));
}

BucketSearch buckets_begin(Context *context, const Recoder *recoder, Observer *observer,
                           const Integer *k, Node *root) {
    const BucketRules *rules = recoder->state;
    BucketSearch search = {context,
                           rules,
                           observer,
                           ALLOCATE_ZEROED(context, Bucket, rules->ring),
                           .ring_mask = rules->ring - 1,
                           .limbs = k->size};
    int bits = integer_bits(k);
    search.node_capacity = bits * MIN(rules->ring / 2, 5) * 6 * MIN(rules->size, 5);
    search.nodes = ALLOCATE(context, Node, search.node_capacity);
    if (rules->odd_count == 2) {
        search.quotient_columns = bits * 2 / 3 + 4;
        search.quotients =
            ALLOCATE_ZEROED(context, Quotient *, search.quotient_columns * search.quotient_columns);
    }
    *root = (Node){.quotient = quotient_make(&search), .parent = -1};
    root->quotient->bits = bits;
    root->quotient->key = key_for(0);
    memcpy(root->quotient->limb, k->limb, (size_t)k->size * sizeof(Limb));
    return search;
}

Quotient *quotient_divide(BucketSearch *search, Quotient *quotient, int odd) {
    int exponent[MAX_ODD_BASES] = {quotient->exponent[0] + !odd, quotient->exponent[1] + odd};
    Quotient *unshared = nullptr,
             **known =
                 search->quotients
                     ? &search->quotients[exponent[0] * search->quotient_columns + exponent[1]]
                     : &unshared;
    if (!*known) {
        Quotient *next = *known = quotient_make(search);
        int size = (quotient->bits + 63) / 64, base = search->rules->odd[odd];
        if (base == 3) /* by a constant, which is much quicker */
            limbs_divide(next->limb, quotient->limb, size, 3);
        else
            limbs_divide(next->limb, quotient->limb, size, (uint32_t)base);
        memcpy(next->exponent, exponent, sizeof exponent);
        next->bits = limbs_bits(next->limb, limbs_trimmed(next->limb, size));
        next->logarithm = quotient->logarithm + logarithm_of(base);
        next->key = key_for(next->logarithm);
    }
    return quotient->next[odd] = *known;
}

void buckets_grow(BucketSearch *search) {
    if (2 * search->node_capacity > 1 << NODE_BITS)
        throw_limit_exceeded(search->context, "options.bucket_size",
                             "the search passes %d nodes; smaller buckets would fit",
                             search->node_count);
    search->nodes =
        arena_grow(search->context, search->nodes, &search->node_capacity, sizeof(Node));
}

static Term exponents_of(const BucketRules *rules, const Node *node) {
    Term term = {0};
    term.exponent[rules->position[0]] = (uint16_t)node->halvings;
    for (int odd = 0; odd < rules->odd_count; odd++)
        term.exponent[rules->position[1 + odd]] = (uint16_t)node->quotient->exponent[odd];
    return term;
}

static void observe_birth(const BucketSearch *search, int id, int bucket) {
    const Node *node = &search->nodes[id];
    if (!observer_reserve_event(search->observer)) return;
    Integer value;
    integer_set_limbs(&value, node->quotient->limb, search->limbs);
    integer_shift_right(&value, &value, node->halvings);
    integer_add_small(&value, &value, node->offset);
    TraceEvent event = {EVENT_NODE, 1 + search->rules->odd_count, exponents_of(search->rules, node),
                        .node = {id, node->parent, bucket, &value, node->cost}};
    event.term.digit[0] = (int16_t)node->digit;
    search->observer->on_event(search->observer->data, &event);
}

void observe_node(const BucketSearch *search, TraceEventType type, int id, int into) {
    if (!observer_reserve_event(search->observer)) return;
    search->observer->on_event(search->observer->data,
                               &(TraceEvent){type, .transition = {id, into}});
}

void buckets_arrive(BucketSearch *search, int index, Entry entry) {
    Entry other = bucket_add_to_list(search->context, &search->buckets[index & search->ring_mask],
                                     search->rules->size, entry);
    if (!search->observer) return;
    observe_birth(search, node_of(entry), index);
    if (other != entry && other >> NODE_BITS == entry >> NODE_BITS)
        observe_node(search, EVENT_MERGE, node_of(entry), node_of(other));
    else if (other != EMPTY_ENTRY)
        observe_node(search, EVENT_PRUNE, node_of(other), -1);
}

void buckets_finish(BucketSearch *search, Recoder *recoder, Chain *chain, int winner) {
    const Node *node = &search->nodes[winner];
    observe_node(search, EVENT_WIN, winner, -1);
    ((BucketRules *)recoder->state)->arrivals = search->node_count;
    for (int digit = 1;; digit = node->digit, node = &search->nodes[node->parent]) {
        Term term = exponents_of(search->rules, node);
        term.digit[0] = (int16_t)digit;
        if (digit) chain_append(search->context, chain, term);
        if (node->parent < 0) return;
    }
}
