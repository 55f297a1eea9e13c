#include "codegen/export.h"

#include "codegen/pricing.h"
#include "runtime/result_program.h"
#include "runtime/setup.h"
#include "support/error.h"
#include "support/text.h"

static void analyze_completeness(Context *context, Export *export) {
    const Curve *curve = export->config->curve;
    const char *reason;
    bool needed = true;
    int addition_count = 0;
    for (int i = FUNCTION_ADD; i < FUNCTION_COUNT; i++) addition_count += export->call_counts[i];
    if (!curve) {
        needed = false;
        reason = "a field's multiplication has no exceptional operands";
    } else if (!addition_count) {
        needed = false;
        reason = "the code calls no addition";
    } else if (export->result->class.scalar_count == 2) {
        reason = "if q is a multiple of p, operands may be equal, opposite or neutral";
    } else if (!export->config->curve_is_given || !curve->has_generator) {
        reason = "operands may be equal, opposite or neutral";
        if (!curve->field.binary)
            reason = format_string(context, "%s, unless the order of p is a prime above 2^%d",
                                   reason, export->listing.bits);
    } else {
        Point generators[MAX_SCALARS] = {curve->generator};
        needed = listing_meets_exception(context, &export->listing, curve, generators);
        reason = format_string(
            context,
            needed ? "even on the generator of %s, operands are equal, opposite or neutral"
                   : "on %s, no operands are equal, opposite or neutral when p generates "
                     "the generator's subgroup. For any other point they are needed",
            curve_get_title(curve));
    }
    export->needs_complete_additions = needed;
    export->completeness = format_string(context, "Complete additions are %sneeded: %s.",
                                         needed ? "" : "not ", reason);
}

static Point compute_expected_point(Context *context, const ExportConfig *config,
                                    const Scalars *scalars) {
    Point sum = curve_get_neutral(config->curve), multiple;
    for (int i = 0; i < scalars->count; i++) {
        point_multiply(context, config->curve, &multiple, &config->points[i], &scalars->value[i]);
        point_add(config->curve, &sum, &sum, &multiple);
    }
    point_require_representable(context, config->curve, &sum);
    return sum;
}

static void compute_cost(Export *export) {
    const Model *model = export->result->config->model;
    const Listing *listing = &export->listing;
    for (int i = 0; i < listing->length; i++) {
        Operation operation = function_get_operation(model, listing->lines[i].function);
        if (operation == OP_NONE) continue;
        if (!model->has[operation]) {
            export->cost = PRICE_INFINITE;
            return;
        }
        export->cost += model->price[operation];
        if (i < listing->table_length) export->table_cost = export->cost;
        field_count_add(&export->field, &model->field[operation], 1);
    }
}

Export export_create(Context *context, const ExportConfig *config, const Result *result) {
    const Convention *convention = config->target.convention;
    Export export = {config, result};
    if (config->curve)
        export.expected = compute_expected_point(context, config, result->scalars);
    else
        export.power = power_vector_create(context, result->config->modulus, result->scalars);
    ListingRules rules = {.separate_target = convention->separate_target,
                          .overwrites_left = convention->update,
                          .mu = result->config->koblitz.mu};
    for (int i = 0; i < FUNCTION_COUNT; i++) rules.available[i] = config->names.of[i];
    Program program = result_get_program(context, result);
    export.listing = listing_create(context, &program, &result->class, &rules);
    for (int i = 0; i < export.listing.length; i++)
        export.call_counts[export.listing.lines[i].function]++;
    if (export.call_counts[FUNCTION_NEGATE] && !rules.available[FUNCTION_NEGATE])
        throw_invalid_argument(context, "chain", "`chain` subtracts, and the code has no negation");
    compute_cost(&export);
    analyze_completeness(context, &export);
    return export;
}
