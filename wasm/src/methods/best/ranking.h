/* Prices the candidates of every search, and keeps the cheapest one within the caller's caps. No
 * search sees the caps, so a tighter cap can only remove candidates, never find a cheaper one. */
#ifndef METHODS_BEST_RANKING_H
#define METHODS_BEST_RANKING_H

#include "methods/recoder.h"

typedef struct {
    const CostTable *cost_table; /* nullptr if there is no candidate */
    Chain chain;
    bool is_exact;      /* proved cheapest in its class */
    const char *source; /* the label of the search or method */
} Candidate;

/* The scalar and the rules that every search works on. */
typedef struct {
    const CostConfig *config;
    const Integer *scalar; /* positive */
    uint64_t seed;
} Instance;

/* Builds a candidate from `arguments`, the same one each time. `observer` may be nullptr. */
typedef Candidate CandidateBuilder(Context *context, const Instance *instance,
                                   const void *arguments, Observer *observer);

typedef struct {
    int max_points, max_temporaries;
    bool requires_terms;
} Caps;

constexpr int MAX_TRADEOFF_TEMPORARIES = 256;

typedef struct {
    Instance instance;
    Caps caps;
    Price least_cost;        /* of any candidate, whatever the caps */
    uint64_t leading_digits; /* of that candidate, as bits; 0 unless it has terms with integer
                                digits below 64 */
    struct {
        Price cost; /* PRICE_INFINITE until a candidate is within the caps */
        bool is_exact;
        int temporary_count;
        CandidateBuilder *build;
        void *arguments;
    } winner;
    size_t max_argument_bytes;
    Price by_temporaries[MAX_TRADEOFF_TEMPORARIES + 1]; /* within the other caps */
} Ranking;

Ranking *ranking_create(Context *context, Instance instance, Caps caps, size_t max_argument_bytes);

/* Builds a candidate, ranks it and frees it. Returns its cost, or PRICE_INFINITE if the model or
 * the memory limit rules it out. `arguments` must point into no memory that is freed before the
 * winner is built again. */
Price ranking_offer(Context *context, Ranking *ranking, CandidateBuilder *build,
                    const void *arguments, size_t argument_bytes);
/* Builds the winner again. There must be one. */
Candidate ranking_build_winner(Context *context, const Ranking *ranking, Observer *observer);

/* Sets *points to the least cost for each number of temporaries that lowers it; returns the count.
 */
int ranking_get_tradeoff(Context *context, const Ranking *ranking, const TradeoffPoint **points);

#endif
