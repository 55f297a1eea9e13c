#include "methods/best/ranking.h"

#include <string.h>

#include "methods/result.h"
#include "support/error.h"

Ranking *ranking_create(Context *context, Instance instance, Caps caps, size_t max_argument_bytes) {
    Ranking *ranking = ALLOCATE(context, Ranking, 1);
    *ranking = (Ranking){instance, caps, PRICE_INFINITE, 0, {PRICE_INFINITE}, max_argument_bytes};
    ranking->winner.arguments = arena_allocate(context, 1, max_argument_bytes);
    for (int count = 0; count <= MAX_TRADEOFF_TEMPORARIES; count++)
        ranking->by_temporaries[count] = PRICE_INFINITE;
    return ranking;
}

typedef struct {
    const Instance *instance;
    CandidateBuilder *build;
    const void *arguments;
    Price cost;
    int point_count, temporary_count;
    uint64_t digits;
    bool is_exact, is_program;
} Offer;

static void evaluate_offer(Context *context, void *data) {
    Offer *offer = data;
    Candidate candidate = offer->build(context, offer->instance, offer->arguments, nullptr);
    if (!candidate.cost_table) return;
    Result result = {.chain = candidate.chain};
    result_price(context, &result, candidate.cost_table);
    if (!result.has_price) return;
    offer->cost = result.priced.total;
    offer->point_count = result_count_stored_points(context, &result);
    offer->temporary_count = program_count_temporaries(context, &result.priced.program);
    offer->is_exact = candidate.is_exact;
    offer->is_program = result.is_program;
    DigitSet digits = result.class.digits;
    if (result.is_program || digits.element || digits_get_max(digits) >= 64) return;
    for (int i = 0; i < digits.count; i++) offer->digits |= (uint64_t)1 << digits.value[i];
}

Price ranking_offer(Context *context, Ranking *ranking, CandidateBuilder *build,
                    const void *arguments, size_t argument_bytes) {
    assert(argument_bytes <= ranking->max_argument_bytes);
    Offer offer = {&ranking->instance, build, arguments, PRICE_INFINITE};
    ArenaCheckpoint checkpoint = arena_save(context);
    try_call(context, &(Error){}, evaluate_offer, &offer);
    arena_restore(context, checkpoint);
    budget_charge(context, 0); /* an exhausted budget ends the whole search */
    if (offer.cost < ranking->least_cost) {
        ranking->least_cost = offer.cost;
        ranking->leading_digits = offer.digits;
    }

    const Caps *caps = &ranking->caps;
    if (offer.cost == PRICE_INFINITE || offer.point_count > caps->max_points ||
        (offer.is_program && caps->requires_terms))
        return offer.cost;
    if (offer.temporary_count <= MAX_TRADEOFF_TEMPORARIES) {
        Price *least = &ranking->by_temporaries[offer.temporary_count];
        *least = MIN(*least, offer.cost);
    }
    /* Among equal costs a proved chain ranks first, and then the one with fewer temporaries. */
    auto winner = &ranking->winner;
    bool is_better = offer.cost != winner->cost ? offer.cost < winner->cost
                     : offer.is_exact != winner->is_exact
                         ? offer.is_exact
                         : offer.temporary_count < winner->temporary_count;
    if (!is_better || offer.temporary_count > caps->max_temporaries) return offer.cost;
    winner->cost = offer.cost;
    winner->is_exact = offer.is_exact;
    winner->temporary_count = offer.temporary_count;
    winner->build = build;
    memcpy(winner->arguments, arguments, argument_bytes);
    return offer.cost;
}

Candidate ranking_build_winner(Context *context, const Ranking *ranking, Observer *observer) {
    assert(ranking->winner.build);
    return ranking->winner.build(context, &ranking->instance, ranking->winner.arguments, observer);
}

int ranking_get_tradeoff(Context *context, const Ranking *ranking, const TradeoffPoint **points) {
    TradeoffPoint *list = ALLOCATE(context, TradeoffPoint, MAX_TRADEOFF_TEMPORARIES + 1);
    int count = 0;
    for (int temporary_count = 0; temporary_count <= MAX_TRADEOFF_TEMPORARIES; temporary_count++) {
        Price cost = ranking->by_temporaries[temporary_count];
        if (cost < (count ? list[count - 1].cost : PRICE_INFINITE))
            list[count++] = (TradeoffPoint){temporary_count, cost};
    }
    *points = list;
    return count;
}
