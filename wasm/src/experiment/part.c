#include "experiment/part.h"

#include <string.h>

#include "support/context_state.h"

/* A function runs in the host, at a speed that the core cannot know. */
static constexpr double FUNCTION_WORK = 3e5;

int plan_add_part(Context *context, Plan *plan, Part part) {
    if (plan->part_count == plan->part_capacity)
        plan->parts = arena_grow(context, plan->parts, &plan->part_capacity, sizeof(Part));
    plan->parts[plan->part_count] = part;
    return plan->part_count++;
}

void renew_budget(Context *context) { context->work_spent = 0; }

void part_prepare_method(Context *context, const Part *part, PartMethod *method) {
    method->recoder = nullptr;
    if (method->function_label) return;
    Recoder *recoder = recoder_create(context, &part->pricing->config, &method->config,
                                      part->sampler.scalar_count);
    double work_spent = context->work_spent;
    renew_budget(context);
    int bits = sampler_get_max_bits(&part->sampler), affordable_bits = bits;
    while (affordable_bits &&
           !budget_has_capacity(context, recoder_estimate_resources(recoder, affordable_bits)))
        affordable_bits = affordable_bits * 7 / 8;
    context->work_spent = work_spent;
    if (affordable_bits < bits)
        throw_limit_exceeded(context, "bits",
                             "%s is past the budget of one recoding at %d bits; %d bits would fit",
                             recoder->label, bits, affordable_bits);
    method->recoder = recoder;
}

double estimate_sample_work(const Recoder *recoder, const Sampler *sampler) {
    int bits = sampler_get_max_bits(sampler);
    double counting = 300 + 10.0 * bits, drawing = sampler->tau ? 100.0 * bits : 0;
    return drawing + counting +
           (recoder ? recoder_estimate_resources(recoder, bits).work : FUNCTION_WORK);
}

void part_estimate_work(Part *part) {
    part->sample_work = 0;
    for (int i = 0; i < part->method_count; i++)
        part->sample_work += estimate_sample_work(part->methods[i].recoder, &part->sampler);
    int size = (int)MAX(1, MIN(CHUNK_WORK / part->sample_work, MAX_CHUNK_SAMPLES));
    part->chunk_size = size > RECODE_GROUP_SIZE ? size - size % RECODE_GROUP_SIZE : size;
}

static bool option_value_equals(OptionType type, const OptionValue *a, const OptionValue *b) {
    if (a->given != b->given || a->set != b->set) return false;
    if (!a->set) return true;
    if (type == OPTION_INTEGERS)
        return a->count == b->count && !memcmp(a->list, b->list, a->count * sizeof(int));
    return type == OPTION_NUMBER ? a->number == b->number : a->integer == b->integer;
}

bool method_config_equals(const MethodConfig *a, const MethodConfig *b) {
    if (a->method != b->method) return false;
    for (int i = 0; a->method && i < method_get_option_count(a->method); i++)
        if (!option_value_equals(a->method->options[i].type, &a->options[i], &b->options[i]))
            return false;
    return true;
}
