/* What a method reports about a chain, beyond its terms and cost. */
#ifndef METHODS_DETAILS_H
#define METHODS_DETAILS_H

#include "cost/config.h"

typedef struct {
    int temporary_count;
    Price cost;
} TradeoffPoint;

typedef struct {
    double progress; /* the fraction of the search that was done */
    Price cost;
} Improvement;

typedef struct MethodDetails {
    enum { DETAILS_EMPTY, DETAILS_GREEDY, DETAILS_BUCKETS, DETAILS_BEST, DETAILS_REDUCTION } kind;
    union {
        struct {
            int max_exponents[MAX_BASES], base_count;
            int64_t table_entry_count, table_bytes;
        } greedy;
        struct {
            int64_t node_count;
        } buckets;
        struct {
            const char *proved, *searched; /* a sentence each */
            const char *source;            /* the label of the search or method that won */
            int class_count, temporary_count;
            const Model *model;
            const TradeoffPoint *tradeoff; /* by increasing temporaries and decreasing cost */
            const Improvement *history;
            int tradeoff_count, history_count;
            const struct MethodDetails *reduction; /* of a tau-adic winner, or nullptr */
        } best;
        struct {
            KoblitzCurve curve;
            int scalar_count;
            const Integer *elements[MAX_SCALARS][2]; /* each scalar as r0 + r1 tau */
        } reduction;
    };
} MethodDetails;

#endif
