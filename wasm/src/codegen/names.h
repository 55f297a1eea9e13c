/* The identifiers that the generated code uses. */
#ifndef CODEGEN_NAMES_H
#define CODEGEN_NAMES_H

#include "codegen/target.h"
#include "support/location.h"

typedef struct {
    const char *of[NAME_COUNT]; /* nullptr for what the user does not have */
} Names;

typedef struct {
    SourceText text; /* null-terminated; `bytes` is nullptr to keep the default */
    bool removed;    /* the user lacks this; ignored if the code cannot do without it */
} NameOverride;

typedef struct {
    NameOverride overrides[NAME_COUNT];
    bool has_affine_input;
    bool can_avoid_negation;      /* the method can find a chain that never subtracts */
    bool defaults_to_large_bases; /* multiplications by 5, 7 and 11 have default names */
    const Curve *curve;           /* the one that the code is for, or nullptr */
} NameRequest;

/* Returns the key of the name at `index`, such as "double_add"; nullptr if `group` has none. */
const char *name_get_key(GroupKind group, int index);
/* Returns whether the code for `target` can hold the name at `index`. */
bool name_applies(const Target *target, int index);
/* Applies the overrides to the defaults of `target`. Throws unless each is a distinct, valid name
 * in its language, so that no other text gets into the code. */
Names names_create(Context *context, const Target *target, const NameRequest *request);

/* Returns "p", "q" (in a field "x", "y"), "t0", ... */
const char *format_variable(Context *context, GroupKind group, int variable);

#endif
