/* The engine of Al Musa and Xu's two searches. It opens buckets in order and expands their nodes by
 * increasing value, until it meets the value 1.
 *
 * A node's value is floor(k / (2^i * odd part)) plus 0 or 1. So the search divides the big number
 * once for each odd part that it meets, and reads bits from there. */
#ifndef METHODS_SEARCH_BUCKET_SEARCH_H
#define METHODS_SEARCH_BUCKET_SEARCH_H

#include <string.h>

#include "methods/method.h"
#include "methods/search/bucket.h"
#include "support/budget.h"

enum { MAX_ODD_BASES = 2, MOST_CHILDREN = 2 + MAX_ODD_BASES, EXACT_BITS = 24 };

enum { BASES, BUCKET_SIZE };
#define BUCKET_OPTIONS(default_size)                                                               \
    {                                                                                              \
        {"bases", OPTION_INTEGERS, 2, 11, LIST_VALUE(2, 3), "Up to three bases, 2 among them."}, { \
            "bucket_size", OPTION_INTEGER, 1, 4096, INTEGER_VALUE(default_size),                   \
                "How many of its smallest values a bucket keeps; null keeps all.", nullptr, true   \
        }                                                                                          \
    }

/* floor(k / odd part), padded with zero limbs. */
typedef struct Quotient {
    struct Quotient *next[MAX_ODD_BASES]; /* after one more division, once known */
    int exponent[MAX_ODD_BASES], bits;
    uint8_t *expanded;  /* by halvings, a bit for each offset; for a search that skips repeats */
    uint64_t logarithm; /* of the odd part, in units of 2^-48 bit */
    uint64_t key;       /* the same, as key_of needs it */
    Limb limb[];
} Quotient;

typedef struct {
    Quotient *quotient;
    Price cost;
    int parent;   /* nodes are numbered as they arrive */
    int halvings; /* i */
    int offset, digit;
} Node;

typedef struct {
    int odd_count, odd[MAX_ODD_BASES];
    int position[1 + MAX_ODD_BASES];  /* of 2 and of the odd bases, among the class's */
    int size;                         /* INT32_MAX when unbounded */
    int ring;                         /* a power of two above how far ahead a child may land */
    Price step[1 + MAX_ODD_BASES][2]; /* a multiplication, without and with an addition */
    Price width;                      /* of a bucket, when buckets go by cost */
    const struct Move *moves[1 + MAX_ODD_BASES]; /* then also the steps, by a value's residue */
    int arrivals;                                /* in the last search */
} BucketRules;

typedef struct {
    Context *context;
    const BucketRules *rules;
    Observer *observer;
    Bucket *buckets;
    Node *nodes;
    int ring_mask, node_count, node_capacity;
    Quotient **quotients; /* by exponents, when two odd bases can lead to the same one */
    int quotient_columns, limbs;
} BucketSearch;

/* Reads BUCKET_OPTIONS, sets the class and the label, and leaves the rules as the state. */
BucketRules *buckets_prepare(Context *context, Recoder *recoder, const char *name);
ResourceEstimate buckets_effort(const BucketRules *rules, int bits, double buckets, double nodes);
MethodDetails buckets_describe(Context *context, const Recoder *recoder, const Integer *scalars);

/* Begins a search; *root is the node for k, not yet in a bucket. */
BucketSearch buckets_begin(Context *context, const Recoder *recoder, Observer *observer,
                           const Integer *k, Node *root);
Quotient *quotient_divide(BucketSearch *search, Quotient *quotient, int odd);
__attribute__((cold)) void buckets_grow(BucketSearch *search);
/* Puts an entry into a bucket's list, and reports its birth and any merge or pruning. */
void buckets_arrive(BucketSearch *search, int index, Entry entry);
void observe_node(const BucketSearch *search, TraceEventType type, int id, int into);
void buckets_finish(BucketSearch *search, Recoder *recoder, Chain *chain, int winner);

/* At least 56 low bits of floor(quotient / 2^halvings). */
static inline uint64_t low_bits(const Quotient *quotient, int halvings) {
    uint64_t bits; /* every target is little-endian */
    memcpy(&bits, (const char *)quotient->limb + (halvings >> 3), sizeof bits);
    return bits >> (halvings & 7);
}

static inline Quotient *next_quotient(BucketSearch *search, Quotient *quotient, int odd) {
    return quotient->next[odd] ? quotient->next[odd] : quotient_divide(search, quotient, odd);
}

/* A node's value modulo an odd base, from 0 up to and including the base. */
static inline uint32_t residue_of(const Node *node, const Quotient *divided, int base) {
    return (uint32_t)low_bits(node->quotient, node->halvings) -
           (uint32_t)base * (uint32_t)low_bits(divided, node->halvings) + (uint32_t)node->offset;
}

/* A short value itself. Longer ones go by what was divided out, whose logarithms differ by far more
 * than their rounding. */
static inline uint64_t key_of(const Node *node) {
    uint64_t key = node->quotient->key - ((uint64_t)node->halvings << 27);
    if (__builtin_expect(node->quotient->bits - node->halvings <= EXACT_BITS, false))
        key = LOWEST_KEY + low_bits(node->quotient, node->halvings);
    return key + (uint64_t)node->offset;
}

/* What the inner loop depends on. It is passed by value so that constants fold into it. */
typedef struct {
    int odd_count;
    int pairs; /* of entries in a bucket; 0 for lists, which a trace and large buckets need */
} Form;

/* Counts the node that was written after the last, and files its entry, if it `exists`. That is too
 * hard to predict for a branch. */
ALWAYS_INLINE void buckets_file(BucketSearch *search, Form form, Entry entry, int index,
                                bool exists) {
    if (form.pairs)
        bucket_add_to_pairs(&search->buckets[index & search->ring_mask], form.pairs,
                            entry | NO_ENTRY * !exists);
    else if (exists)
        buckets_arrive(search, index, entry);
    search->node_count += exists;
}

/* Returns the node's entry. */
ALWAYS_INLINE Entry buckets_insert(BucketSearch *search, Form form, Node node, int index,
                                   bool exists) {
    Entry entry = key_of(&node) << NODE_BITS | (Entry)search->node_count;
    search->nodes[search->node_count] = node;
    buckets_file(search, form, entry, index, exists);
    return entry;
}

/* Puts a node's children, MOST_CHILDREN at most, into later buckets. `node.parent` is already the
 * node's own number. */
typedef void Expansion(BucketSearch *search, Form form, Node node, int bucket);

ALWAYS_INLINE int run_in_form(BucketSearch *search, Form form, Node root, int first,
                              Expansion *expand) {
    for (int i = 0; i <= search->ring_mask; i++) bucket_empty(&search->buckets[i], form.pairs);
    buckets_insert(search, form, root, first, true);
    for (int index = first;; index++) {
        Bucket *bucket = &search->buckets[index & search->ring_mask];
        const Entry *entry = form.pairs ? (const Entry *)bucket->pairs : bucket->list;
        if (!form.pairs) budget_charge(search->context, 0);
        for (int left = form.pairs ? search->rules->size : bucket->count;
             left-- && *entry != EMPTY_ENTRY; entry++) {
            if (*entry >> NODE_BITS == LOWEST_KEY + 1) return node_of(*entry);
            if (search->node_count + MOST_CHILDREN > search->node_capacity) buckets_grow(search);
            Node node = search->nodes[node_of(*entry)];
            node.parent = node_of(*entry);
            expand(search, form, node, index);
        }
        bucket_empty(bucket, form.pairs);
    }
}

/* Runs the search from a root in the bucket `first`, and returns the number of the node that
 * reached 1. */
ALWAYS_INLINE int buckets_run(BucketSearch *search, Node root, int first, Expansion *expand) {
    const BucketRules *rules = search->rules;
    bool lists = search->observer || rules->size > 2 * MOST_PAIRS;
    if (!lists && rules->odd_count == 1 && rules->size <= 4)
        return run_in_form(search, (Form){1, 2}, root, first, expand);
    return run_in_form(search, (Form){rules->odd_count, lists ? 0 : (rules->size + 1) / 2}, root,
                       first, expand);
}

#endif
