/* Counts of field operations, and the weights that turn them into one number. */
#ifndef ARITHMETIC_FIELD_COUNT_H
#define ARITHMETIC_FIELD_COUNT_H

#include "support/location.h"

typedef enum {
    FIELD_M,
    FIELD_S,
    FIELD_I,
    FIELD_A,
    FIELD_MA, /* products by the curve's constants */
    FIELD_MB,
    FIELD_MC,
    FIELD_MD,
    FIELD_UNIT, /* a plain number in the model's own unit; it has no weight */
    FIELD_KINDS
} FieldKind;

typedef struct {
    double of[FIELD_KINDS];
} FieldCount, Weights;

constexpr double MAX_PRICE = 1e9;

/* Returns "M", "Ma" and so on; "" for FIELD_UNIT. */
const char *field_kind_get_symbol(FieldKind kind);

/* Parses null-terminated text such as "11M+4S". A number without a symbol counts as `plain_kind`,
 * which is FIELD_M or FIELD_UNIT. */
FieldCount field_count_parse(Context *context, SourceText source, FieldKind plain_kind);
/* The inverse of field_count_parse. */
const char *field_count_format(Context *context, const FieldCount *count);

/* *sum += times * *count */
void field_count_add(FieldCount *sum, const FieldCount *count, int64_t times);
/* Returns the weighted sum of `count`. */
double field_count_weigh(const FieldCount *count, const Weights *weights);

#endif
