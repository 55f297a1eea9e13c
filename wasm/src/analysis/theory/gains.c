#include "analysis/theory/gains.h"

#include <math.h>
#include <string.h>

#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"

/* Larger gains have too little probability to move a density's ninth digit. */
static constexpr int LARGEST_GAIN_BITS = 54;
static const double MIN_LISTED_PROBABILITY = 0.001;

static double compute_gain_bits(Bases bases, const int exponent[MAX_BASES]) {
    static const double logarithm[] = {[2] = 1,
                                       [3] = 1.584962500721156,
                                       [5] = 2.321928094887362,
                                       [7] = 2.807354922057604,
                                       [11] = 3.459431618637297};
    double bits = 0; /* tau and tau-bar have norm 2 */
    for (int b = 0; b < bases.count; b++)
        bits += exponent[b] * logarithm[MAX(bases.value[b].integer, 2)];
    return bits;
}

static void accumulate_gain(GainTotals *totals, const GainRow *gain, double weight) {
    totals->steps += weight;
    totals->bits += weight * gain->bits;
    for (int b = 0; b < MAX_BASES; b++) totals->exponent[b] += weight * gain->exponent[b];
}

static void insert_row(Context *context, GainTable *table, GainRow gain) {
    if (table->count == table->capacity)
        table->rows = arena_grow(context, table->rows, &table->capacity, sizeof gain);
    int at = table->count++;
    for (; at && table->rows[at - 1].bits > gain.bits; at--) table->rows[at] = table->rows[at - 1];
    table->rows[at] = gain;
}

GainTable gains_predict(Context *context, const GainDistribution *distribution, Bases bases) {
    GainTable table = {.bases = bases};
    GainRow gain = {0};
    for (int turned = 0; turned < bases.count;) {
        budget_charge(context, 500);
        gain.predicted = distribution->probability(distribution, gain.exponent);
        accumulate_gain(&table.predicted, &gain, gain.predicted);
        if (gain.predicted >= MIN_LISTED_PROBABILITY) insert_row(context, &table, gain);
        for (turned = 0; turned < bases.count; gain.exponent[turned++] = 0) { /* an odometer */
            gain.exponent[turned]++;
            gain.bits = compute_gain_bits(bases, gain.exponent);
            if (gain.bits <= LARGEST_GAIN_BITS) break;
        }
    }
    return table;
}

static void count_gains(GainTable *table, const Chain *chain) {
    for (int i = 1; i < chain->length; i++) {
        GainRow gain = {0};
        for (int b = 0; b < table->bases.count; b++)
            gain.exponent[b] = chain->terms[i - 1].exponent[b] - chain->terms[i].exponent[b];
        gain.bits = compute_gain_bits(table->bases, gain.exponent);
        accumulate_gain(&table->measured, &gain, 1);
        for (GainRow *row = table->rows; row < table->rows + table->count; row++)
            row->observed_count += !memcmp(row->exponent, gain.exponent, sizeof gain.exponent);
    }
}

void gains_measure(Context *context, GainTable *table, Recoder *recoder, const Sampler *sampler,
                   int sample_count) {
    int bits = sampler_get_max_bits(sampler);
    double counting = bits * (10.0 + table->count);
    if (!budget_has_capacity(
            context,
            (ResourceEstimate){sample_count *
                               (counting + recoder_estimate_resources(recoder, bits).work)}))
        throw_limit_exceeded(context, "samples",
                             "%d samples of %d bits are past the budget; ask for fewer",
                             sample_count, bits);
    double step_squares = 0, products = 0, bit_squares = 0;
    for (int sample = 0; sample < sample_count; sample++) {
        budget_charge(context, counting);
        Scalars scalars;
        sampler_draw(sampler, &scalars, sample);
        ArenaCheckpoint checkpoint = arena_save(context);
        Chain chain = recode(context, recoder, scalars.value, nullptr);
        GainTotals before = table->measured;
        count_gains(table, &chain);
        arena_restore(context, checkpoint);
        double steps = table->measured.steps - before.steps,
               span = table->measured.bits - before.bits;
        step_squares += steps * steps, products += steps * span, bit_squares += span * span;
    }
    /* The density is a ratio of two sums, so its error comes from steps - density * bits. */
    double density = table->measured.steps / table->measured.bits;
    double residual = step_squares - 2 * density * products + density * density * bit_squares;
    table->density_error =
        sample_count > 1
            ? sqrt(MAX(residual, 0) * sample_count / (sample_count - 1)) / table->measured.bits
            : NAN;
}
