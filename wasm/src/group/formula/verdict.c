#include "group/formula/verdict.h"

#include "support/arena.h"
#include "support/text.h"

/* Returns the domain of a formula that holds on the curves of `family`. */
static Domain create_model_domain(Context *context, const FormulaVerdict *verdict, Family family) {
    Formula *formula = ALLOCATE(context, Formula, 1);
    *formula = *verdict->formula;
    for (Constant constant = 0; constant < CONSTANT_COUNT; constant++)
        family.fixed[constant] &= !formula->system->family.fixed[constant];
    family_narrow(&formula->family, &family);
    return (Domain){formula, verdict->check.operation};
}

/* Returns nullptr if no domain is within the scope of `query`. */
static const Domain *select_domain(const DomainList *list, const FormulaQuery *query) {
    for (int i = 0; query->scope != SCOPE_MODEL && i < list->count; i++)
        if (list->domains[i].formula->system == query->system) return &list->domains[i];
    return query->scope == SCOPE_ANY_SYSTEM && list->count ? list->domains : nullptr;
}

[[noreturn]] static void throw_parse_failure(Context *context, const FormulaQuery *query,
                                             const DomainList *list, const ParseFailure *failure) {
    const char *hint = "";
    if (list->count)
        hint = format_string(context, "; the formula is %s", domain_list_format(context, list));
    else if (query->scope == SCOPE_ANY_SYSTEM && list->parsed)
        hint = format_string(context, "; the text parses in `%s`, but is not correct there%s%s",
                             list->parsed->system->id, list->parsed->superscript_hint ? ": " : "",
                             list->parsed->superscript_hint ? list->parsed->superscript_hint : "");
    else if (query->scope == SCOPE_ANY_SYSTEM && list->last_failure.line > failure->line)
        failure = &list->last_failure;
    throw_invalid_argument(context, failure->error.field, "%s%s", failure->error.message, hint);
}

static const char *format_failure(Context *context, const FormulaVerdict *verdict,
                                  CheckScope scope) {
    if (verdict->domains.count)
        return format_string(context, "%s, but not in this %s",
                             domain_list_format(context, &verdict->domains),
                             scope == SCOPE_MODEL ? "model" : "system");
    const char *hint = verdict->formula->superscript_hint;
    return format_string(context, "not correct in any of Chainlab's coordinate systems%s%s",
                         hint ? "; " : "", hint ? hint : "");
}

FormulaVerdict formula_judge(Context *context, const FormulaQuery *query) {
    ParseFailure failure;
    FormulaVerdict verdict = {formula_try_parse(context, query->system, query->text, &failure)};
    bool has_model = query->scope == SCOPE_MODEL;
    if (!has_model || !verdict.formula)
        verdict.domains = formula_find_domains(context, query->text, query->operation);
    const Domain *domain = select_domain(&verdict.domains, query);
    if (domain) verdict.formula = domain->formula;
    if (!verdict.formula) throw_parse_failure(context, query, &verdict.domains, &failure);
    verdict.check =
        formula_recognize(context, verdict.formula, domain ? &domain->operation : query->operation,
                          domain ? &verdict.formula->system->family : &query->family);
    if (!verdict.check.counter_example) {
        if (!domain)
            verdict.domains =
                (DomainList){{create_model_domain(context, &verdict, query->family)}, 1};
        verdict.summary = domain_list_format(context, &verdict.domains);
        return verdict;
    }
    if (has_model) verdict.domains = formula_find_domains(context, query->text, query->operation);
    verdict.check.counter_example = counter_example_shrink(context, verdict.check.counter_example);
    verdict.summary = verdict.check.unusable_reason =
        format_failure(context, &verdict, query->scope);
    return verdict;
}
