/* A point formula as a straight-line program. The object that is counted is the one that runs.
 * Point 1 is the running point, point 2 the stored one, and point 3 the result. */
#ifndef GROUP_FORMULA_FORMULA_H
#define GROUP_FORMULA_FORMULA_H

#include "group/formula/system.h"
#include "ir/operation.h"
#include "support/location.h"

/* Value i is the result of instruction i. The first ones are the inputs X1 Y1 Z1 T1 X2 Y2 Z2 T2. */
enum { SECOND_POINT = MAX_COORDINATES, INPUT_COUNT = 2 * MAX_COORDINATES };
/* X3 Y3 Z3 T3, and then X4 Y4: point 1 again, with the result's Z. */
enum { OUTPUT_CO_Z = MAX_COORDINATES, OUTPUT_COUNT = OUTPUT_CO_Z + 2, UNASSIGNED = -1 };

typedef enum {
    OPCODE_INPUT,
    OPCODE_LITERAL,  /* the integer `right` */
    OPCODE_CONSTANT, /* the curve's constant `right` */
    OPCODE_NEGATE,
    OPCODE_SCALE, /* left times the small integer `right` */
    OPCODE_SQUARE,
    OPCODE_INVERT,
    OPCODE_SQUARE_ROOT, /* of a constant */
    OPCODE_ADD,
    OPCODE_SUBTRACT,
    OPCODE_MULTIPLY
} Opcode;

typedef enum { STAGE_PER_CURVE, STAGE_PER_STORED_POINT, STAGE_PER_USE } Stage;

typedef struct {
    Opcode opcode;
    int left, right;
    Stage stage;
    FieldKind kind; /* what it counts as; for a constant, what a product by it counts as */
} Instruction;

static inline bool reads_left(const Instruction *i) { return i->opcode >= OPCODE_NEGATE; }
static inline bool reads_right(const Instruction *i) { return i->opcode >= OPCODE_ADD; }

/* What a formula needs of its inputs, or an operation promises: bit i says that input i is 1. */
enum {
    FIRST_IS_AFFINE = 1 << COORDINATE_Z,
    SECOND_IS_AFFINE = FIRST_IS_AFFINE << SECOND_POINT,
    SAME_Z = 1 << INPUT_COUNT
};

typedef struct Formula {
    const char *id, *source, *text; /* the source may be nullptr */
    const char *parts;              /* the built-in formulas in it, each between spaces */
    const char *superscript_hint;   /* where `text` may have lost a superscript; or nullptr */
    const System *system;
    Family family;
    unsigned assumes;
    unsigned inputs; /* bit i says that it reads input i */
    bool caches;     /* some step is made once for each stored point */
    Instruction *instructions;
    int length, capacity;
    int outputs[OUTPUT_COUNT];
    FieldCount count; /* of each use */
    int temporaries;  /* the most values alive at once, the result included and the inputs not */
} Formula;

/* parse.c; docs/formulas.md has the grammar. `source` is null-terminated. An error names its
 * location and the line. */
Formula *formula_parse(Context *context, const System *system, SourceText source);
typedef struct {
    Error error;
    int line; /* past the last one if an output is missing */
} ParseFailure;
/* As formula_parse, but returns nullptr and sets *failure for an invalid text. */
Formula *formula_try_parse(Context *context, const System *system, SourceText source,
                           ParseFailure *failure);

/* Such as "Z2" for input 6, or with `point` 3, "X4" for output 4. */
const char *format_coordinate(Context *context, int index, int point);

/* library.c: a formula of wasm/data/formulas, as "id" in the system's own file or "file/id". */
Formula *formula_load_built_in(Context *context, const System *system, const char *id,
                               const Location *location);

Formula *formula_create(Context *context, const System *system);
int formula_append(Context *context, Formula *formula, Instruction instruction);
/* Fills in `inputs`, `caches`, `count` and `temporaries`. */
void formula_update_counts(Context *context, Formula *formula);
/* Makes `cache` compute whatever `formula` caches, sharing equal values. */
void formula_share_cache(Context *context, Formula *cache, const Formula *formula);
/* For each value that `formula` caches, its index in `cache`; nullptr if one is missing. */
const int *formula_find_cache(Context *context, const Formula *cache, const Formula *formula);

/* The operations of a formula as its text spells them, prepared ones included. */
typedef struct {
    int multiplications, squarings, inversions, constant_products, additions, negations,
        small_multiples;
} WrittenCounts;
WrittenCounts formula_count_as_written(const Formula *formula);

/* Allocates the values of `formula` and computes its constants. Returns nullptr if `field` lacks
 * one. */
Element *formula_bind(Context *context, const Formula *formula, const Field *field,
                      const Constants *constants);
/* Executes one stage, adding each instruction to `counter`. Returns false on a division by 0. */
bool formula_run(const Formula *formula, Stage stage, const Field *field, Element *values,
                 FieldCount *counter);
/* Reads point 3 from the `values` of a run; with `co_z_operand`, point 4. */
void formula_get_result(const Formula *formula, const Field *field, const Element *values,
                        bool co_z_operand, Coordinates *out);

#endif
