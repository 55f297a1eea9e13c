/* DAG/bucket: a bucket for each rounded cost. A node's children are one multiplication away. */
#include "methods/search/bucket_search.h"
#include "support/arena.h"
#include "support/budget.h"
#include "support/decimal.h"

/* A bucket is one unit of cost wide, unless a step would then skip more buckets than this. */
enum { LONGEST_STEP = 250 };

/* A division by one base, of a value with a given residue. */
typedef struct Move {
    Price step;
    Price spill; /* from this far into a bucket, it reaches one more */
    int leap;    /* the whole buckets in the step */
    int offset, digit;
    bool exists;
} Move;

/* A step cheaper than a bucket still moves on to the next one. */
static const Move *moves_make(Context *context, const BucketRules *rules, int base,
                              const Price *steps) {
    Move *moves = ALLOCATE(context, Move, base + 1);
    for (int residue = 0; residue <= base; residue++) {
        int offset = residue > 1, digit = residue - offset * base;
        Price step = steps[digit != 0], leap = step / rules->width;
        moves[residue] = (Move){step,
                                leap ? rules->width - step % rules->width : PRICE_INFINITE,
                                (int)MAX(leap, 1),
                                offset,
                                digit,
                                digit >= -1};
    }
    return moves;
}

static void prepare(Context *context, Recoder *recoder) {
    BucketRules *rules = buckets_prepare(context, recoder, "DAG/bucket");
    Price min_step = PRICE_INFINITE, max_step = 0, divisor = 0;
    for (int i = 0; i < 2 * (1 + rules->odd_count); i++) {
        Price step = rules->step[i / 2][i % 2];
        if (step) min_step = MIN(min_step, step);
        max_step = MAX(max_step, step);
        divisor = price_gcd(divisor, step);
    }
    /* Widths are multiples of 1M. In any other unit, they must scale with the prices. */
    const Model *model = recoder->config->model;
    double one = decimal_get_power(model->price_decimals);
    Price unit = model->own_unit || one > (double)min_step ? MAX(divisor, 1) : (Price)one;
    Price span = LONGEST_STEP * unit;
    rules->width = MAX((max_step + span - 1) / span, 1) * unit;
    for (int i = 0; i <= rules->odd_count; i++)
        rules->moves[i] = moves_make(context, rules, i ? rules->odd[i - 1] : 2, rules->step[i]);
    for (rules->ring = 4; rules->ring < max_step / rules->width + 3;) rules->ring *= 2;
}

/* With no bound on a bucket, nothing else stops a value from being expanded at every cost that
 * reaches it, though only the first can win. */
static bool is_repeat(BucketSearch *search, const Node *node) {
    Quotient *quotient = node->quotient;
    if (!quotient->expanded)
        quotient->expanded = ALLOCATE_ZEROED(search->context, uint8_t, 64 * search->limbs + 2);
    bool seen = quotient->expanded[node->halvings] >> node->offset & 1;
    quotient->expanded[node->halvings] |= (uint8_t)(1 << node->offset);
    return seen;
}

ALWAYS_INLINE void expand(BucketSearch *search, Form form, Node node, int bucket) {
    const BucketRules *rules = search->rules;
    if (!form.pairs && rules->size == INT32_MAX && is_repeat(search, &node)) return;
    if (!form.pairs) observe_node(search, EVENT_EXPAND, node.parent, -1);
    const Price into = node.cost + (rules->width >> 1) - bucket * rules->width;
    const Move *move = &rules->moves[0][(low_bits(node.quotient, node.halvings) & 1) + node.offset];
    Node half = {node.quotient,     node.cost + move->step, node.parent,
                 node.halvings + 1, move->offset,           move->digit};
    int later = bucket + move->leap + (into >= move->spill);
    Entry entry = buckets_insert(search, form, half, later, true);
    half.offset = 1, half.digit = -1; /* an odd value may also round up */
    search->nodes[search->node_count] = half;
    buckets_file(search, form, entry + (1 << NODE_BITS) + 1, later, move->digit);
    for (int odd = 0; odd < form.odd_count; odd++) {
        Quotient *divided = next_quotient(search, node.quotient, odd);
        move = &rules->moves[1 + odd][residue_of(&node, divided, rules->odd[odd])];
        Node child = {divided,       node.cost + move->step, node.parent,
                      node.halvings, move->offset,           move->digit};
        buckets_insert(search, form, child, bucket + move->leap + (into >= move->spill),
                       move->exists);
    }
}

static void search_dag(Context *context, Recoder *recoder, Chain *chain, const Integer *k,
                       Observer *observer) {
    Node root;
    BucketSearch search = buckets_begin(context, recoder, observer, k, &root);
    if (observer) observer->kind = TRACE_BUCKETS;
    int winner = buckets_run(&search, root, 0, expand);
    buckets_finish(&search, recoder, chain, winner);
}

static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    const BucketRules *rules = recoder->state;
    Price per_bit = (2 * rules->step[0][0] + MAX(rules->step[0][0], rules->step[0][1])) / 3;
    double buckets = (bits + 2.0) * MAX((double)per_bit / (double)rules->width, 1);
    double expanded = buckets * rules->size;
    if (rules->size == INT32_MAX) /* two values a cell of the grid */
        expanded = 2.0 * bits * (rules->odd_count ? bits / 3.0 : 1) *
                       (rules->odd_count == 2 ? bits / 7.0 : 1) +
                   16;
    return buckets_effort(rules, bits, buckets, expanded * (1.5 + 0.8 * rules->odd_count));
}

const Method dag_bucket_method = {
    .id = "dag-bucket",
    .name = "DAG/bucket",
    .summary =
        "Explores single steps in order of cost, and keeps the few smallest values at each cost.",
    .citation = "Al Musa and Xu 2019",
    .arity = TAKES_ONE,
    .options = BUCKET_OPTIONS(4),
    .variants = VARIANTS({VARIANT_QUICK}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = search_dag,
    .describe = buckets_describe,
};
