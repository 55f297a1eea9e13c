/* Searches for the coordinate systems and the special curves on which a text is a correct formula.
 */
#ifndef GROUP_FORMULA_DOMAIN_H
#define GROUP_FORMULA_DOMAIN_H

#include "group/formula/recognition.h"

typedef struct {
    const Formula *formula; /* in its system, with the assumptions that the search had to add */
    Operation operation;    /* OP_NONE for a negation */
} Domain;

typedef struct {
    Domain domains[SYSTEM_COUNT]; /* at most one for each system; the likeliest first */
    int count;
    const Formula *parsed;     /* the text in the first system in which it parses; or nullptr */
    ParseFailure last_failure; /* of the system in which the parser got furthest before an error */
} DomainList;

/* `operation` is the one that `text` must compute, or nullptr for any. */
DomainList formula_find_domains(Context *context, SourceText text, const Operation *operation);

/* Returns a phrase such as "correct for a = 0 in jacobian coordinates". `list` is not empty. */
const char *domain_list_format(Context *context, const DomainList *list);

#endif
