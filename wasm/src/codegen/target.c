#include "codegen/target.h"

#include "support/error.h"

#define C_PATTERNS                                                                                 \
    "const $T *$V", "void $N($T *result$C)", "$V", "&$V", "*result = *$V;", "*result = $V;",       \
        .declaration = "$T $A;", .call = "$N(&$V$C);"
#define PYTHON_PATTERNS "$V: \"$T\"", "def $N($A) -> \"$T\"", "$V", "$V", "return $V", "return $V"
#define RUST_PATTERNS "$V: &$T", "pub fn $N($A) -> $T", "$V", "&$V", "$V.clone()", "$V"
#define RUST_TRAIT_PATTERNS(trait)                                                                 \
    "$V: &$T", "pub fn $N<$T: " trait ">($A) -> $T", "$V", "&$V", "*$V", "$V",                     \
        .call = "$D $R.$N($B);"
#define GO_PATTERNS "$V $T", "func $N($A) $T", "$V", "$V", "return $V", "return $V"
#define GO_POINTER_PATTERNS                                                                        \
    "$V *$T", "func $N(result *$T$C) *$T", "$V", "&$V", "*result = *$V\n\treturn result",          \
        "*result = $V\n\treturn result", .declaration = "var $A $T", .call = "$V.$N($A)",          \
        .contract = "methods, whose receiver may be an operand"

static const char PURE_FUNCTIONS[] = "functions, which must leave their operands unchanged";
static const char PURE_METHODS[] = "methods, which must leave their operands unchanged";

static const Convention conventions[LANGUAGE_COUNT][STYLE_COUNT] = {
    [LANGUAGE_C][STYLE_FUNCTION] = {C_PATTERNS, .separate_target = true,
                                    .contract =
                                        "functions, whose result never overlaps an operand"},
    [LANGUAGE_C][STYLE_IN_PLACE] = {C_PATTERNS,
                                    .contract = "functions, whose result may be an operand"},
    [LANGUAGE_PYTHON][STYLE_FUNCTION] = {PYTHON_PATTERNS, .call = "$D $N($A)",
                                         .contract = PURE_FUNCTIONS},
    [LANGUAGE_PYTHON][STYLE_METHOD] = {PYTHON_PATTERNS, .call = "$D $R.$N($B)",
                                       .constant = "$D $T.$N()", .contract = PURE_METHODS},
    [LANGUAGE_RUST][STYLE_FUNCTION] = {RUST_PATTERNS, .call = "$D $N($A);",
                                       .contract = PURE_FUNCTIONS},
    [LANGUAGE_RUST][STYLE_METHOD] = {RUST_PATTERNS, .call = "$D $R.$N($B);",
                                     .constant = "$D <$T>::$N();", .contract = PURE_METHODS},
    [LANGUAGE_RUST][STYLE_IN_PLACE] = {RUST_PATTERNS, .constant = "$D <$T>::$N();",
                                       .conversion = "$D $R.$N();", .update = "$V.$N($B);",
                                       .copy = "$D $R.clone();", .first_update = FUNCTION_NEGATE,
                                       .contract = "methods, which overwrite their receiver"},
    [LANGUAGE_GO][STYLE_FUNCTION] = {GO_PATTERNS, .call = "$D $N($A)", .contract = PURE_FUNCTIONS},
    [LANGUAGE_GO][STYLE_METHOD] = {GO_PATTERNS, .call = "$D $R.$N($B)",
                                   .constant = "$D (*new($T)).$N()", .contract = PURE_METHODS},
    [LANGUAGE_GO][STYLE_IN_PLACE] = {GO_POINTER_PATTERNS}};

/* The zero value of a gnark-crypto point has Z = 0, so it is neutral. */
static const Convention gnark_points = {GO_POINTER_PATTERNS, .constant = "$V.$N(&$T{})",
                                        .update = "$V.$N($B)", .copy = "$V.Set($F)",
                                        .first_update = FUNCTION_ADD};
static const Convention ff_trait = {RUST_TRAIT_PATTERNS("ff::Field"), .constant = "$D $T::$N;"};
static const Convention group_trait = {RUST_TRAIT_PATTERNS("group::Group"),
                                       .constant = "$D $T::$N();"};

typedef const char *const NameList[NAME_COUNT];
static NameList gnark_point_names = {
    [FUNCTION_IDENTITY] = "Set",       [FUNCTION_TO_PROJECTIVE] = "FromAffine",
    [FUNCTION_NEGATE] = "Neg",         [FUNCTION_DOUBLE] = "Double",
    [FUNCTION_TRIPLE] = "Triple",      [FUNCTION_ADD] = "AddAssign",
    [FUNCTION_SUBTRACT] = "SubAssign", [NAME_OF_TYPE] = "G1Jac",
    [NAME_OF_AFFINE_TYPE] = "G1Affine"};
static NameList gnark_field_names = {[FUNCTION_IDENTITY] = "SetOne",
                                     [FUNCTION_DOUBLE] = "Square",
                                     [FUNCTION_ADD] = "Mul",
                                     [NAME_OF_TYPE] = "Element",
                                     [NAME_OF_PACKAGE] = "fp"};
static NameList gnark_cyclotomic_names = {[FUNCTION_IDENTITY] = "SetOne",
                                          [FUNCTION_NEGATE] = "Conjugate",
                                          [FUNCTION_DOUBLE] = "CyclotomicSquare",
                                          [FUNCTION_ADD] = "Mul",
                                          [NAME_OF_TYPE] = "E12",
                                          [NAME_OF_PACKAGE] = "fptower"};
static NameList ff_names = {[FUNCTION_IDENTITY] = "ONE",
                            [FUNCTION_DOUBLE] = "square",
                            [FUNCTION_ADD] = "mul",
                            [NAME_OF_TYPE] = "F"};
static NameList group_names = {[FUNCTION_IDENTITY] = "identity", [FUNCTION_NEGATE] = "neg",
                               [FUNCTION_DOUBLE] = "double",     [FUNCTION_ADD] = "add",
                               [FUNCTION_SUBTRACT] = "sub",      [NAME_OF_TYPE] = "G"};

Target target_create(Context *context, Language language, Style style, GroupKind group) {
    const Convention *convention = &conventions[language][style];
    if (!convention->signature)
        throw_invalid_argument(context, "style", "`style` must be `function` or `%s` in %s",
                               language == LANGUAGE_C ? "in-place" : "method",
                               language == LANGUAGE_C ? "C" : "Python");
    return (Target){language, style, group, convention};
}

Target target_from_preset(Context *context, PresetId preset, GroupKind group) {
    if (preset == PRESET_C_POINTER)
        return target_create(context, LANGUAGE_C, STYLE_IN_PLACE, group);
    if (preset == PRESET_GNARK_CRYPTO) {
        Target target = target_create(context, LANGUAGE_GO, STYLE_IN_PLACE, group);
        if (group == GROUP_CURVE) target.convention = &gnark_points;
        target.names = group == GROUP_CURVE   ? gnark_point_names
                       : group == GROUP_FIELD ? gnark_field_names
                                              : gnark_cyclotomic_names;
        return target;
    }
    if (preset == PRESET_GROUP && group != GROUP_CURVE)
        throw_invalid_argument(context, "preset",
                               "the preset `group` is for points; use `ff` for an exponent");
    if (preset == PRESET_FF && group == GROUP_CURVE)
        throw_invalid_argument(context, "preset",
                               "the preset `ff` is for an exponent; choose the model field, or "
                               "the preset `group` for points");
    return (Target){LANGUAGE_RUST,
                    STYLE_METHOD,
                    group,
                    preset == PRESET_FF ? &ff_trait : &group_trait,
                    preset == PRESET_FF ? ff_names : group_names,
                    .is_generic = true};
}
