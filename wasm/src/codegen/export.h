/* A result as straight-line code, with a test vector and the conditions under which it holds. */
#ifndef CODEGEN_EXPORT_H
#define CODEGEN_EXPORT_H

#include "codegen/names.h"
#include "codegen/power_vector.h"

typedef struct {
    Target target;
    Names names;
    const Curve *curve;  /* of the test vector; nullptr for an exponentiation */
    bool curve_is_given; /* the code is for `curve` alone */
    Point points[MAX_SCALARS];
} ExportConfig;

typedef struct {
    const ExportConfig *config;
    const Result *result;
    Listing listing;
    int call_counts[FUNCTION_COUNT];
    Price cost, table_cost; /* of the calls; `cost` is PRICE_INFINITE if one has no price */
    FieldCount field;
    Point expected;    /* by the affine law, independently of the listing */
    PowerVector power; /* in its place, for an exponentiation */
    bool needs_complete_additions;
    const char *completeness; /* the same as a sentence, with the reason */
} Export;

/* The export refers to `config` and `result`, which must outlive it. */
Export export_create(Context *context, const ExportConfig *config, const Result *result);

/* A user's own name for a curve stays out of the code. */
static inline const char *curve_get_title(const Curve *curve) {
    return curve->id ? curve->id : "the given curve";
}

#endif
