/* Checks a user's text where the user meant it, and otherwise finds where it holds. */
#ifndef GROUP_FORMULA_VERDICT_H
#define GROUP_FORMULA_VERDICT_H

#include "group/formula/domain.h"

typedef enum {
    SCOPE_MODEL,     /* it must hold in `system`, on all of `family` */
    SCOPE_SYSTEM,    /* in `system`, on any curves */
    SCOPE_ANY_SYSTEM /* anywhere; `system` is preferred */
} CheckScope;

typedef struct {
    SourceText text;
    const Operation *operation; /* nullptr to recognize it */
    CheckScope scope;
    const System *system;
    Family family;
} FormulaQuery;

typedef struct {
    const Formula *formula;
    CheckResult check;   /* has a counter-example unless `formula` holds within the scope */
    DomainList domains;  /* for a formula that holds in its model, just the model's */
    const char *summary; /* `domains` as a phrase */
} FormulaVerdict;

/* Throws if the text neither holds within the scope of `query` nor parses in its system. */
FormulaVerdict formula_judge(Context *context, const FormulaQuery *query);

#endif
