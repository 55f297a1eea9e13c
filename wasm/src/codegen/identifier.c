#include "codegen/identifier.h"

#include <ctype.h>
#include <string.h>

#include "support/text.h"

static constexpr int MAX_NAME_LENGTH = 100;

/* Word lists start and end with a space. nullptr marks a feature that the language lacks. */
typedef struct {
    const char *path_separator;   /* as in Point::add */
    const char *type_prefix;      /* may stand before a type's name */
    const char *generic_brackets; /* around type arguments */
    const char *keywords;
    const char *path_keywords; /* valid only before a separator */
    const char *entry_point;   /* a function name whose signature the language fixes */
} NameGrammar;

static const NameGrammar grammars[LANGUAGE_COUNT] = {
    [LANGUAGE_C] =
        {.type_prefix = "struct ",
         .keywords =
             " alignas alignof asm auto bool break case char const constexpr continue default do "
             "double else enum extern false float for goto if inline int long nullptr register "
             "restrict return short signed sizeof static static_assert struct switch thread_local "
             "true typedef typeof typeof_unqual union unsigned void volatile while _Alignas "
             "_Alignof _Atomic _BitInt _Bool _Complex _Countof _Decimal128 _Decimal32 _Decimal64 "
             "_Generic _Imaginary _Noreturn _Pragma _Static_assert _Thread_local __asm__ "
             "__attribute__ __func__ __typeof__ ",
         .entry_point = "main"},
    [LANGUAGE_PYTHON] =
        {.path_separator = ".",
         .generic_brackets = "[]",
         .keywords = " False None True __debug__ and as assert async await break class continue "
                     "def del elif else except finally for from global if import in is lambda "
                     "nonlocal not or pass raise return try while with yield "},
    [LANGUAGE_RUST] = {.path_separator = "::",
                       .generic_brackets = "<>",
                       .keywords =
                           " abstract as async await become box break const continue do dyn else "
                           "enum extern false final fn for gen if impl in let loop macro match mod "
                           "move mut override priv pub ref return static struct trait true try "
                           "type typeof unsafe unsized use virtual where while yield ",
                       .path_keywords = " crate self Self super ",
                       .entry_point = "main"},
    [LANGUAGE_GO] = {
        .path_separator = ".",
        .type_prefix = "*",
        .generic_brackets = "[]",
        .keywords =
            " break case chan const continue default defer else fallthrough for func go goto if "
            "import init interface map package range return select struct switch type var ",
        .entry_point = "main"}};

typedef struct {
    Context *context;
    const NameGrammar *grammar;
    GroupKind group;
    SourceText source;
    const char *at;
} NameParser;

static bool is_variable(GroupKind group, const char *word) {
    return (!word[1] && strchr(group == GROUP_CURVE ? "pq" : "xy", word[0])) ||
           !strcmp(word, "result") ||
           (word[0] == 't' && word[1] && !word[1 + strspn(word + 1, "0123456789")]);
}

static bool is_listed(Context *context, const char *list, const char *word) {
    return list && strstr(list, format_string(context, " %s ", word));
}

[[noreturn]] static void throw_malformed(const NameParser *parser) {
    throw_invalid_at(parser->context, parser->source.location,
                     "`%s` is not a name; use letters, digits and _", parser->source.bytes);
}

[[noreturn]] static void throw_reserved(const NameParser *parser, const char *word) {
    throw_invalid_at(parser->context, parser->source.location,
                     "`%s` is a keyword or a reserved name of this language", word);
}

static bool take_token(NameParser *parser, const char *token) {
    if (!token || strncmp(parser->at, token, strlen(token)) != 0) return false;
    parser->at += strlen(token);
    return true;
}

static const char *parse_identifier(NameParser *parser) {
    const char *start = parser->at;
    while (isalnum((unsigned char)*parser->at) || *parser->at == '_') parser->at++;
    const char *word = format_string(parser->context, "%.*s", (int)(parser->at - start), start);
    if (!*word || isdigit((unsigned char)*word) || !strcmp(word, "_")) throw_malformed(parser);
    if (is_listed(parser->context, parser->grammar->keywords, word)) throw_reserved(parser, word);
    if (start == parser->source.bytes && is_variable(parser->group, word))
        throw_invalid_at(parser->context, parser->source.location,
                         "the code calls one of its own variables `%s`", word);
    return word;
}

static void parse_path(NameParser *parser, bool is_type);

/* Parses a list such as <Config, 4>, if there is one. */
static void parse_type_arguments(NameParser *parser) {
    const char *brackets = parser->grammar->generic_brackets;
    if (!brackets || *parser->at != brackets[0]) return;
    do {
        parser->at += 1 + strspn(parser->at + 1, " ");
        size_t digit_count = strspn(parser->at, "0123456789");
        parser->at += digit_count;
        if (!digit_count) parse_path(parser, true);
    } while (*parser->at == ',');
    if (!take_token(parser, brackets + 1)) throw_malformed(parser);
}

static void parse_path(NameParser *parser, bool is_type) {
    const NameGrammar *grammar = parser->grammar;
    if (is_type) take_token(parser, grammar->type_prefix);
    for (bool at_root = true, continues = true; continues;) {
        const char *word = parse_identifier(parser);
        bool is_path_keyword = is_listed(parser->context, grammar->path_keywords, word);
        bool has_turbofish =
            !strncmp(parser->at, "::<", 3) && take_token(parser, grammar->path_separator);
        if (is_type || has_turbofish) parse_type_arguments(parser);
        continues = take_token(parser, grammar->path_separator);
        if (is_path_keyword && !(at_root && (continues || (is_type && !strcmp(word, "Self")))))
            throw_reserved(parser, word);
        at_root = is_path_keyword;
    }
}

/* The path of a Go package or of a C header, which is printed in quotes. */
static void validate_import(Context *context, SourceText source) {
    bool is_valid = source.length > 0;
    for (int i = 0; i < source.length; i++)
        is_valid &= isalnum((unsigned char)source.bytes[i]) ||
                    (source.bytes[i] && strchr("_-./", source.bytes[i]));
    if (!is_valid)
        throw_invalid_at(context, source.location,
                         "`%s` is not a path; use letters, digits and _ - . /", source.bytes);
}

void identifier_validate(Context *context, const Target *target, int index, SourceText source) {
    if (source.length > MAX_NAME_LENGTH)
        throw_invalid_at(context, source.location, "a name has at most %d characters",
                         MAX_NAME_LENGTH);
    if (index == NAME_OF_IMPORT) {
        validate_import(context, source);
        return;
    }
    const NameGrammar *grammar = &grammars[target->language];
    NameParser parser = {context, grammar, target->group, source, source.bytes};
    bool is_type = index == NAME_OF_TYPE || index == NAME_OF_AFFINE_TYPE;
    if (is_type && target->is_generic && strpbrk(source.bytes, ":<"))
        throw_invalid_at(context, source.location,
                         "this preset is generic, so `type` names a type parameter, not a path");
    if (is_type && target->style == STYLE_IN_PLACE && source.bytes[0] == '*')
        throw_invalid_at(context, source.location,
                         "the style `in-place` passes pointers itself; give the type without *");
    if (is_type || (index < FUNCTION_COUNT && !target_calls_methods(target))) {
        parse_path(&parser, is_type);
    } else {
        const char *word = parse_identifier(&parser);
        if (is_listed(context, grammar->path_keywords, word)) throw_reserved(&parser, word);
    }
    if (parser.at != source.bytes + source.length) throw_malformed(&parser);
    if (index != NAME_OF_PACKAGE && grammar->entry_point &&
        !strcmp(source.bytes, grammar->entry_point))
        throw_reserved(&parser, source.bytes);
}
