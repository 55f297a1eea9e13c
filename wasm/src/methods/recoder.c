#include "methods/recoder.h"

#include "support/arena.h"
#include "support/budget.h"
#include "support/error.h"
#include "support/text.h"

Recoder *recoder_create(Context *context, const CostConfig *config,
                        const MethodConfig *method_config, int scalar_count) {
    assert(scalar_count >= 1 && scalar_count <= MAX_SCALARS);
    const Method *method = method_config->method;
    const char *reason = method_check_applicable(method, config, scalar_count);
    if (reason)
        throw_formatted(context, ERROR_NOT_APPLICABLE,
                        location_format(context, method_config->location, "method"), "`%s` %s",
                        method->id, reason);
    Recoder *recoder = ALLOCATE(context, Recoder, 1);
    *recoder = (Recoder){.method = method,
                         .config = config,
                         .scalar_count = scalar_count,
                         .location = method_config->location,
                         .label = method->name,
                         .exact = method->exact};
    for (int i = 0; i < MAX_OPTIONS; i++)
        recoder->options[i] = method_config->options[i].given ? method_config->options[i]
                                                              : method->options[i].default_value;
    method->prepare(context, recoder);
    return recoder;
}

void recoder_set_class(Context *context, Recoder *recoder, Bases bases, DigitSet digits,
                       Evaluation evaluation, const CostStrategy *strategy) {
    ChainClass class = {recoder->scalar_count, bases, digits, evaluation};
    recoder->cost_table = recoder->initial_cost_table =
        cost_table_create(context, recoder->config, &class, strategy);
    budget_charge(context, 2000 + 200.0 * class_count_stored_points(&recoder->cost_table->class));
    /* The searches do not see the price of an evaluation that has rules of its own. */
    if (recoder->cost_table->strategy.evaluate) recoder->exact = false;
}

ResourceEstimate recoder_estimate_resources(const Recoder *recoder, int bits) {
    if (recoder->method->estimate_resources)
        return recoder->method->estimate_resources(recoder, bits);
    return (ResourceEstimate){100 + 4.0 * bits, 64.0 * bits};
}

[[noreturn]] static void throw_scalar_too_long(Context *context, const Recoder *recoder, int bits) {
    int fits = 0;
    for (int step = SCALAR_BITS; step; step /= 2)
        if (fits + step < bits &&
            budget_has_capacity(context, recoder_estimate_resources(recoder, fits + step)))
            fits += step;
    ResourceEstimate estimate_resources = recoder_estimate_resources(recoder, bits);
    throw_limit_exceeded(
        context, location_format(context, recoder->location, "options"),
        "%s needs about %s s and %.0f MiB at %d bits, which is past the budget; %s", recoder->label,
        format_work_seconds(context, estimate_resources.work), estimate_resources.bytes / (1 << 20),
        bits,
        fits ? format_string(context, "up to %d bits would fit, or lighter options", fits)
             : "lighter options or a smaller request would fit");
}

static void charge_estimate(Context *context, Recoder *recoder, int bits) {
    if (bits != recoder->estimated_bits) {
        recoder->estimated_bits = bits;
        recoder->estimate = recoder_estimate_resources(recoder, bits);
    }
    if (!budget_has_capacity(context, recoder->estimate))
        throw_scalar_too_long(context, recoder, bits);
    budget_charge(context, recoder->estimate.work);
}

static void flip_signs(Chain *chain, int scalar) {
    if (chain->program) chain->program->result = operand_negate_if(chain->program->result, true);
    for (int i = 0; i < chain->length; i++)
        chain->terms[i].digit[scalar] = (int16_t)-chain->terms[i].digit[scalar];
}

Chain recode(Context *context, Recoder *recoder, const Integer *scalars, Observer *observer) {
    int bits = 0;
    bool any_negative = false;
    for (int s = 0; s < recoder->scalar_count; s++) {
        bits = MAX(bits, integer_bits(&scalars[s]));
        any_negative |= scalars[s].negative;
    }
    if (any_negative && recoder->config->model->forbids_negation)
        throw_invalid_argument(context, "scalars",
                               "`scalars` must be non-negative: the model has no negation");
    recoder->cost_table = recoder->initial_cost_table;
    Chain chain = {.needs_no_table = bits <= 1};
    if (!bits) return chain;
    charge_estimate(context, recoder, bits);

    Integer magnitudes[MAX_SCALARS];
    for (int s = 0; any_negative && s < recoder->scalar_count; s++)
        integer_set_limbs(&magnitudes[s], scalars[s].limb, scalars[s].size);
    recoder->method->recode(context, recoder, &chain, any_negative ? magnitudes : scalars,
                            observer);
    for (int s = 0; s < recoder->scalar_count; s++)
        if (scalars[s].negative) flip_signs(&chain, s);
    return chain;
}

void recode_rows(Context *context, Recoder *recoder, const Integer *const *scalars, int rows,
                 ChainVisitor *visit, void *data) {
    for (int first = 0; first < rows; first += RECODE_GROUP_SIZE) {
        ArenaCheckpoint before_group = arena_save(context);
        Chain chains[RECODE_GROUP_SIZE] = {{0}};
        int count = MIN(RECODE_GROUP_SIZE, rows - first);
        bool grouped =
            recoder->method->recode_group &&
            recoder->method->recode_group(context, recoder, chains, scalars + first, count);
        for (int row = first; row < first + count; row++) {
            ArenaCheckpoint before_row = arena_save(context);
            Chain *chain = &chains[row - first];
            if (grouped) {
                charge_estimate(context, recoder, integer_bits(scalars[row]));
                if (scalars[row]->negative) flip_signs(chain, 0);
            } else {
                Integer values[MAX_SCALARS];
                for (int s = 0; s < recoder->scalar_count; s++)
                    integer_copy(&values[s], scalars[row * recoder->scalar_count + s]);
                *chain = recode(context, recoder, values, nullptr);
            }
            visit(context, data, recoder, row, chain);
            arena_restore(context, before_row);
        }
        arena_restore(context, before_group);
    }
}
