/* A study: a paper's tables and the conventions behind them. docs/papers.md describes the files. */
#ifndef EXPERIMENT_STUDY_H
#define EXPERIMENT_STUDY_H

#include "experiment/part.h"
#include "experiment/results.h"

/* What is measured for an entry. */
typedef enum {
    ROLE_MEASURED, /* its method, under the paper's conventions */
    ROLE_OPTIMUM,  /* the optimum of that method's class */
    ROLE_EQUAL,    /* the same two at equal prices */
    ROLE_EQUAL_OPTIMUM,
    ROLE_PAIRED_MEASURED, /* the first two, on the samples that they have in common */
    ROLE_PAIRED_OPTIMUM,
    ROLE_COUNT
} MeasurementRole;
constexpr int REPORTED_ROLE_COUNT = ROLE_PAIRED_MEASURED;

typedef enum {
    MEASURE_COST,
    MEASURE_CHAIN, /* the cost without the table */
    MEASURE_TERMS,
    MEASURE_BYTES /* of the table that the recoder itself keeps */
} Measure;

typedef struct {
    const Pricing *pricing; /* equal pricings have the same `source` */
    Sampler sampler;
    MethodConfig method;
    int sample_count;
    bool has_optimum;
} MeasurementConfig;

/* One row in one column. An absent number is NAN, and an absent string nullptr. */
typedef struct {
    const char *label, *column_label;
    int column_index;
    const char *method_id; /* nullptr if the paper only quotes the figure */
    RecordedValue options;
    double x, bits;
    double printed, printed_terms, printed_table, reference;
    double paper_sample_count, tolerance_percent;
    double best_x; /* the paper's choice in a sweep */
    bool is_baseline;
    const char *const *note_ids;
    int note_count;
    /* What study_create_plan reads; `equal` may be nullptr, and both are without a `method_id`. */
    const MeasurementConfig *config, *equal_config;
    bool measures_bytes;
    /* What it sets. */
    int part_indices[ROLE_COUNT]; /* or NO_INDEX */
    double table_bytes;
} StudyEntry;

typedef struct {
    const char *id, *title, *prices, *equal_prices, *caption;
    const char *axis; /* nullptr unless the table is a sweep */
    Measure measure;
    StudyEntry *entries; /* row by row */
    int entry_count;
} StudyTable;

typedef struct {
    const char *id, *kind, *text;
} StudyNote;

typedef struct {
    const char *id, *authors, *title, *summary;
    int year; /* 0 if absent */
    const StudyNote *notes;
    StudyTable *tables;
    int note_count, table_count;
} Study;

typedef struct {
    Study *studies;
    int study_count;
    bool is_quick; /* it takes fewer samples than the papers did */
} Reproduction;

/* Plans each entry's measurements; entries that need the same one share a part. Only the paper's
 * own measurement must be possible. */
Plan study_create_plan(Context *context, Reproduction *reproduction);

#endif
