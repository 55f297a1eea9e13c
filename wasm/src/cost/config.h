/* The rules that a request sets for every chain it prices. */
#ifndef COST_CONFIG_H
#define COST_CONFIG_H

#include "cost/model.h"

typedef enum { TABLE_AUTO, TABLE_PROJECTIVE, TABLE_AFFINE, TABLE_FREE, TABLE_FLAT } TableMode;

typedef enum {
    OPENING_Z1,    /* the first multiplication of an affine point takes its `_z1` price */
    OPENING_PLAIN, /* it does not */
    OPENING_SUMS   /* as Z1, and the chain may jump to an early value from the table */
} Opening;

enum { MAX_KOBLITZ_DEGREE = 1024 };

typedef struct {
    int degree; /* 0 when the request names no Koblitz curve */
    int mu;
    bool whole_group; /* the point may lie outside the prime-order subgroup */
} KoblitzCurve;

typedef struct {
    const Model *model;
    TableMode table;
    bool flat_table_is_projective;
    Opening opening;
    bool right_to_left;
    KoblitzCurve koblitz;
    const struct Curve *curve; /* nullptr if the request names none, or only a degree and a mu */
    const Integer *modulus;    /* of the field that an exponent is for; may be nullptr */
} CostConfig;

/* Sets `curve` and `koblitz`, but not the model's prices. */
void cost_config_set_curve(CostConfig *config, const Curve *curve);
/* Returns the id of the model to use on the curve of `config`. */
const char *cost_config_get_default_model(const CostConfig *config);
/* Throws if the formulas of the model do not hold on the curve. */
void cost_config_check_model(Context *context, const CostConfig *config);

/* Each returns a copy of `config` with one change, checked and repriced. */
CostConfig *cost_config_with_curve(Context *context, const CostConfig *config, const Curve *curve);
CostConfig *cost_config_with_weights(Context *context, const CostConfig *config,
                                     const Weights *weights);

/* Returns whether tau-adic methods have both a curve and prices. */
static inline bool cost_config_has_frobenius(const CostConfig *config) {
    return config->koblitz.degree && config->model->has[OP_FROBENIUS];
}

#endif
