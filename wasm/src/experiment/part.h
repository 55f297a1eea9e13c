/* A part: some methods at one pricing, on one sequence of scalars. A plan is a list of parts, and
 * hosts run each part in chunks of consecutive samples. */
#ifndef EXPERIMENT_PART_H
#define EXPERIMENT_PART_H

#include "input/sampler.h"

constexpr int MAX_EXPERIMENT_RECODINGS = 100'000'000;
constexpr int MAX_CHUNK_SAMPLES = 1 << 15;
/* Short enough to show progress and to cancel; long enough to hide a host's overhead. */
constexpr double CHUNK_WORK = 1.5e8;
constexpr int NO_INDEX = -1;

typedef struct {
    CostConfig config;
    const void *source; /* api/'s handle on the request fields, which a part repeats */
} Pricing;

typedef struct {
    MethodConfig config;        /* its `method` is nullptr for a function */
    const char *function_label; /* of a function in the host, which supplies the chains */
    int series_index;           /* in the request's `methods`, or NO_INDEX */
    int swept_options[MAX_OPTIONS], swept_count; /* a swept method is not retuned */
    bool is_hidden;                              /* it runs only as the baseline */
    Recoder *recoder;                            /* nullptr for a function, or until prepared */
} PartMethod;

typedef struct {
    int max_points, sample_count;
} RetuneConfig;

typedef struct {
    const Pricing *pricing;
    Sampler sampler;
    bool is_uploaded; /* the host supplies the scalars */
    PartMethod *methods;
    int method_count;
    int baseline_index;         /* in `methods`, or NO_INDEX */
    const RetuneConfig *retune; /* not nullptr until the part has been retuned */
    int max_points;             /* a method that stores more fails; INT32_MAX for no cap */
    int64_t sample_count;
    int chunk_size;
    double sample_work; /* of all methods, estimated */
} Part;

typedef struct {
    Part *parts;
    int part_count, part_capacity;
    int64_t recoding_count; /* without repetitions of the baseline */
} Plan;

/* Appends `part`, and returns its index. */
int plan_add_part(Context *context, Plan *plan, Part part);

/* Sets method->recoder for the pricing of `part`. Throws if one sample would pass the budget. */
void part_prepare_method(Context *context, const Part *part, PartMethod *method);
/* Sets `sample_work` and `chunk_size` from the prepared methods. */
void part_estimate_work(Part *part);
/* Returns the work to recode, price and count one sample. `recoder` is nullptr for a function. */
double estimate_sample_work(const Recoder *recoder, const Sampler *sampler);

/* Resets the work spent: each recoding of an experiment has a whole request's budget. */
void renew_budget(Context *context);

/* Returns whether the two name the same method with the same options. */
bool method_config_equals(const MethodConfig *a, const MethodConfig *b);

#endif
