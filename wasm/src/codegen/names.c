#include "codegen/names.h"

#include <ctype.h>
#include <string.h>

#include "codegen/identifier.h"
#include "support/text.h"

/* The key on a curve, and in a field. */
static const char *const keys[NAME_COUNT][2] = {
    [FUNCTION_IDENTITY] = {"identity", "one"},
    [FUNCTION_TO_PROJECTIVE] = {"to_projective"},
    [FUNCTION_NEGATE] = {"negate", "invert"},
    [FUNCTION_DOUBLE] = {"double", "square"},
    [FUNCTION_TRIPLE] = {"triple", "cube"},
    [FUNCTION_QUINTUPLE] = {"quintuple"},
    [FUNCTION_SEPTUPLE] = {"septuple"},
    [FUNCTION_TIMES_ELEVEN] = {"times_eleven"},
    [FUNCTION_FROBENIUS] = {"frobenius"},
    [FUNCTION_VERSCHIEBUNG] = {"verschiebung"},
    [FUNCTION_ADD] = {"add", "multiply"},
    [FUNCTION_SUBTRACT] = {"subtract", "divide"},
    [FUNCTION_ADD_MIXED] = {"add_mixed"},
    [FUNCTION_DOUBLE_ADD] = {"double_add"},
    [NAME_OF_FUNCTION] = {"function", "function"},
    [NAME_OF_TYPE] = {"type", "type"},
    [NAME_OF_AFFINE_TYPE] = {"affine_type"},
    [NAME_OF_PACKAGE] = {"package", "package"},
    [NAME_OF_IMPORT] = {"import", "import"},
};

const char *name_get_key(GroupKind group, int index) { return keys[index][group != GROUP_CURVE]; }

bool name_applies(const Target *target, int index) {
    if (index == NAME_OF_PACKAGE) return target->language == LANGUAGE_GO;
    if (index == NAME_OF_IMPORT)
        return target->language == LANGUAGE_GO || target->language == LANGUAGE_C;
    return name_get_key(target->group, index);
}

const char *format_variable(Context *context, GroupKind group, int variable) {
    static const char *const inputs[2][FIRST_TEMPORARY] = {{"p", "q"}, {"x", "y"}};
    if (variable < FIRST_TEMPORARY) return inputs[group != GROUP_CURVE][variable];
    return format_string(context, "t%d", variable - FIRST_TEMPORARY);
}

/* Returns "double_add" as "point_double_add", or for a method in Go as "DoubleAdd". */
static const char *format_function_name(Context *context, const Target *target, const char *key) {
    const char *prefix = target_calls_methods(target)   ? ""
                         : target->group == GROUP_CURVE ? "point"
                                                        : "field";
    if (target->language != LANGUAGE_GO)
        return format_string(context, "%s%s%s", prefix, *prefix ? "_" : "", key);
    Text camel_case = {context};
    for (const char *at = format_string(context, "%s_%s", prefix, key); *at; at++)
        text_add(&camel_case, "%c", *at == '_' ? toupper(*++at) : *at);
    return camel_case.bytes;
}

/* A library has a package for each curve, such as bls12381. */
static const char *format_package_name(Context *context, const Target *target, const Curve *curve) {
    if (!target->names || !curve || !curve->id) return "main";
    Text name = {context};
    for (const char *at = curve->id; *at; at++)
        if (*at != '-') text_add(&name, "%c", tolower(*at));
    return name.bytes;
}

static const char *format_default_name(Context *context, const Target *target,
                                       const NameRequest *request, int index) {
    bool is_curve = target->group == GROUP_CURVE, is_c = target->language == LANGUAGE_C;
    const char *type = request->overrides[NAME_OF_TYPE].text.bytes;
    if (target->names && index == FUNCTION_TRIPLE && type && strstr(type, "G2"))
        return nullptr; /* gnark-crypto has Triple in G1 only */
    if (target->names && (target->names[index] || index < FUNCTION_COUNT))
        return target->names[index];
    switch (index) {
    case NAME_OF_FUNCTION: return is_curve ? "multiply" : "power";
    case NAME_OF_TYPE:
        return is_curve ? (is_c ? "point" : "Point") : (is_c ? "element" : "Element");
    case NAME_OF_PACKAGE: return format_package_name(context, target, request->curve);
    case NAME_OF_AFFINE_TYPE:
    case NAME_OF_IMPORT:
    case FUNCTION_ADD_MIXED:
    case FUNCTION_DOUBLE_ADD: return nullptr;
    case FUNCTION_TRIPLE:
    case FUNCTION_SUBTRACT:
        if (!is_curve) return nullptr;
        break;
    case FUNCTION_QUINTUPLE:
    case FUNCTION_SEPTUPLE:
    case FUNCTION_TIMES_ELEVEN:
        if (!request->defaults_to_large_bases) return nullptr;
        break;
    default: break;
    }
    return format_function_name(context, target, name_get_key(target->group, index));
}

static bool is_required(const Target *target, const NameRequest *request, int index) {
    if (index == FUNCTION_NEGATE)
        return target->group == GROUP_CURVE &&
               !(request->can_avoid_negation && request->overrides[FUNCTION_SUBTRACT].removed);
    return index <= FUNCTION_DOUBLE || index == FUNCTION_FROBENIUS || index == FUNCTION_ADD ||
           index == NAME_OF_FUNCTION || index == NAME_OF_TYPE;
}

static void require_distinct(Context *context, const Target *target, const Names *names) {
    for (int i = 0; i < NAME_OF_PACKAGE; i++) {
        /* Methods are in another namespace than functions and types. */
        int first = target_calls_methods(target) && i >= FUNCTION_COUNT ? FUNCTION_COUNT : 0;
        for (int j = first; j < i && names->of[i]; j++)
            if (names->of[j] && !strcmp(names->of[j], names->of[i]))
                throw_invalid_argument(context, "names", "`%s` and `%s` are both called `%s`",
                                       name_get_key(target->group, j),
                                       name_get_key(target->group, i), names->of[i]);
    }
}

Names names_create(Context *context, const Target *target, const NameRequest *request) {
    Names names = {};
    for (int i = 0; i < NAME_COUNT; i++) {
        const NameOverride *override = &request->overrides[i];
        if (!name_applies(target, i)) continue;
        names.of[i] = override->text.bytes;
        if (names.of[i])
            identifier_validate(context, target, i, override->text);
        else if (!override->removed || is_required(target, request, i))
            names.of[i] = format_default_name(context, target, request, i);
    }
    if (target->is_generic && (names.of[FUNCTION_ADD_MIXED] || names.of[NAME_OF_AFFINE_TYPE]))
        throw_invalid_argument(context, "names",
                               "this preset's trait has no mixed addition; use the style `method` "
                               "for `add_mixed` and `affine_type`");
    if (!request->has_affine_input) names.of[FUNCTION_ADD_MIXED] = nullptr;
    if (!names.of[FUNCTION_ADD_MIXED] && !request->overrides[NAME_OF_AFFINE_TYPE].text.bytes)
        names.of[NAME_OF_AFFINE_TYPE] = nullptr;
    if (!names.of[NAME_OF_AFFINE_TYPE]) names.of[FUNCTION_TO_PROJECTIVE] = nullptr;
    require_distinct(context, target, &names);
    return names;
}
