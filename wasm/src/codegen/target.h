/* What the code is written for: a language, a calling style, and perhaps a library's interface. */
#ifndef CODEGEN_TARGET_H
#define CODEGEN_TARGET_H

#include "codegen/listing.h"

typedef enum { LANGUAGE_C, LANGUAGE_PYTHON, LANGUAGE_RUST, LANGUAGE_GO, LANGUAGE_COUNT } Language;

typedef enum { STYLE_FUNCTION, STYLE_METHOD, STYLE_IN_PLACE, STYLE_COUNT } Style;
#define STYLE_IDS "function method in-place"

typedef enum { PRESET_GNARK_CRYPTO, PRESET_FF, PRESET_GROUP, PRESET_C_POINTER } PresetId;
#define PRESET_IDS "gnark-crypto ff group c-pointer"

/* As bits. A cyclotomic group is a field's, with free inversion. */
typedef enum { GROUP_CURVE = 1, GROUP_FIELD = 2, GROUP_CYCLOTOMIC = 4 } GroupKind;

/* Indices of names: each PointFunction, and then these. */
enum {
    NAME_OF_FUNCTION = FUNCTION_COUNT,
    NAME_OF_TYPE,
    NAME_OF_AFFINE_TYPE,
    NAME_OF_PACKAGE,
    NAME_OF_IMPORT,
    NAME_COUNT
};

/* How functions are declared and called. In a pattern, $N is a function's name, $T the type, $V a
 * variable and $D the start of an assignment to it. $A are the arguments, $C the same after a
 * comma, $F the first argument, $R its variable, and $B the other arguments. */
typedef struct {
    const char *parameter, *signature;
    const char *input, *temporary; /* as an argument */
    const char *return_input, *return_temporary;
    const char *declaration; /* of all temporaries at once; nullptr if an assignment declares one */
    const char *call;
    const char *constant, *conversion; /* of the identity and to_projective; nullptr for `call` */
    const char *update;                /* a call that overwrites its first operand */
    const char *copy;                  /* makes that operand the target */
    PointFunction first_update;        /* with `update`: the functions from this one on use it */
    bool separate_target;              /* a call may not overwrite an operand */
    const char *contract;              /* completes "Supply the type T and these" */
} Convention;

typedef struct {
    Language language;
    Style style;
    GroupKind group;
    const Convention *convention;
    const char *const *names; /* a library's, by name index; nullptr for the defaults */
    bool is_generic;          /* the type's name is a type parameter */
} Target;

/* Throws, naming `style`, if `language` has no such style. */
Target target_create(Context *context, Language language, Style style, GroupKind group);
/* Throws, naming `preset`, if the library has no such `group`. */
Target target_from_preset(Context *context, PresetId preset, GroupKind group);

static inline bool target_calls_methods(const Target *target) {
    return target->style != STYLE_FUNCTION && target->language != LANGUAGE_C;
}

#endif
