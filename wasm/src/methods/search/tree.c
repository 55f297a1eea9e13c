/* Tree/bucket: a bucket for each chain length. A node has two children, its value less and plus 1
 * with every base divided out. */
#include "methods/search/bucket_search.h"
#include "support/budget.h"

static void prepare(Context *context, Recoder *recoder) {
    buckets_prepare(context, recoder, "Tree")->ring = 2;
}

/* Divides every base out of a node's value, whose offset may lie from -1 to 2. */
ALWAYS_INLINE Node reduced(BucketSearch *search, int odd_count, Node node) {
    const BucketRules *rules = search->rules;
    for (int zeros = 48; zeros == 48;) {
        int64_t low = (int64_t)(low_bits(node.quotient, node.halvings) << 15 >> 15),
                value = low + node.offset;
        zeros = __builtin_ctzll((uint64_t)value | (uint64_t)1 << 48);
        node.offset = (int)((value >> zeros) - (low >> zeros));
        node.halvings += zeros;
        node.cost += zeros * rules->step[0][0];
    }
    for (int odd = 0; odd < odd_count; odd++)
        for (int base = rules->odd[odd];;) {
            Quotient *divided = next_quotient(search, node.quotient, odd);
            uint32_t residue = residue_of(&node, divided, base);
            if (residue != (node.offset ? (uint32_t)base : 0)) break;
            node.quotient = divided;
            node.cost += rules->step[1 + odd][0];
        }
    return node;
}

ALWAYS_INLINE void expand(BucketSearch *search, Form form, Node node, int bucket) {
    if (!form.pairs) observe_node(search, EVENT_EXPAND, node.parent, -1);
    node.cost += search->rules->step[0][1] - search->rules->step[0][0];
    for (int digit = 1; digit >= -1; digit -= 2) {
        Node child = node;
        child.digit = digit;
        child.offset = node.offset - digit;
        buckets_insert(search, form, reduced(search, form.odd_count, child), bucket + 1, true);
    }
}

static void search_tree(Context *context, Recoder *recoder, Chain *chain, const Integer *k,
                        Observer *observer) {
    Node root;
    BucketSearch search = buckets_begin(context, recoder, observer, k, &root);
    if (observer) observer->kind = TRACE_LEVELS;
    int winner = buckets_run(&search, reduced(&search, search.rules->odd_count, root), 1, expand);
    buckets_finish(&search, recoder, chain, winner);
}

/* Unbounded, each base adds a power of the length; the factors are measured. */
static ResourceEstimate estimate_resources(const Recoder *recoder, int bits) {
    const BucketRules *rules = recoder->state;
    double levels = bits / 4.0 + 2, all = (double)bits * bits;
    if (rules->odd_count) all *= rules->odd_count == 1 ? bits / 250.0 : (double)bits * bits / 16000;
    return buckets_effort(rules, bits, levels, 2 * levels + MIN(all, 2 * levels * rules->size));
}

const Method tree_method = {
    .id = "tree",
    .name = "Tree",
    .summary = "Tries both digits at each term, and keeps the few smallest values that remain.",
    .citation = "Doche and Habsieger 2008; with buckets, Al Musa and Xu 2019",
    .arity = TAKES_ONE,
    .options = BUCKET_OPTIONS(1),
    .variants = VARIANTS({VARIANT_QUICK}, {VARIANT_QUICK, {[BASES] = LIST_VALUE(2, 3, 5)}}),
    .prepare = prepare,
    .estimate_resources = estimate_resources,
    .recode = search_tree,
    .describe = buckets_describe,
};
