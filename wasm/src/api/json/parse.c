/* JSON text to a tree (RFC 8259). */
#include <string.h>

#include "api/json/value.h"
#include "support/arena.h"
#include "support/error.h"

enum { MAX_DEPTH = 32 }; /* bounds the recursion */

typedef struct {
    Context *context;
    const char *start, *at, *end;
} Reader;

[[noreturn]] static void throw_malformed(const Reader *reader, const char *expected) {
    throw_invalid_argument(reader->context, "", "this is not valid JSON: expected %s at byte %td",
                           expected, reader->at - reader->start);
}

static char peek(const Reader *reader) { return reader->at < reader->end ? *reader->at : 0; }

static bool take(Reader *reader, char expected) {
    if (peek(reader) != expected) return false;
    reader->at++;
    return true;
}

static void skip_space(Reader *reader) {
    while (take(reader, ' ') || take(reader, '\n') || take(reader, '\r') || take(reader, '\t')) {
    }
}

static unsigned read_code_unit(Reader *reader) {
    unsigned unit = 0;
    for (int i = 0; i < 4; i++, reader->at++) {
        char c = peek(reader), lower = (char)(c | 32);
        bool decimal = c >= '0' && c <= '9';
        if (!decimal && (lower < 'a' || lower > 'f')) throw_malformed(reader, "four hex digits");
        unit = unit * 16 + (unsigned)(decimal ? c - '0' : lower - 'a' + 10);
    }
    return unit;
}

/* Decodes what follows a backslash. */
static char *read_escape(Reader *reader, char *out) {
    static const char names[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    for (int i = 0; names[i]; i++)
        if (take(reader, names[i])) return *out = meanings[i], out + 1;
    if (!take(reader, 'u')) throw_malformed(reader, "an escape");
    unsigned code = read_code_unit(reader);
    if (code >> 10 == 0x36) {
        unsigned low = take(reader, '\\') && take(reader, 'u') ? read_code_unit(reader) : 0;
        if (low >> 10 != 0x37) throw_malformed(reader, "the second half of a surrogate pair");
        code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
    } else if (!code || code >> 10 == 0x37) {
        throw_malformed(reader, "a character other than NUL or half a surrogate pair");
    }
    static const unsigned lead[] = {0, 0xc0, 0xe0, 0xf0};
    int rest = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead[rest] | code >> 6 * rest);
    while (rest--) *out++ = (char)(0x80 | (code >> 6 * rest & 0x3f));
    return out;
}

static const char *read_string(Reader *reader, int *length) {
    if (!take(reader, '"')) throw_malformed(reader, "a string");
    const char *close = reader->at;
    for (;; close++) {
        close = memchr(close, '"', (size_t)(reader->end - close));
        if (!close) throw_malformed(reader, "a string that ends");
        const char *escapes = close;
        while (escapes[-1] == '\\') escapes--;
        if ((close - escapes) % 2 == 0) break;
    }
    if (memchr(reader->at, 0, (size_t)(close - reader->at)))
        throw_malformed(reader, "no zero byte");
    char *text = ALLOCATE(reader->context, char, close - reader->at + 1), *out = text;
    while (reader->at < close) {
        const char *escape = memchr(reader->at, '\\', (size_t)(close - reader->at));
        size_t plain = (size_t)((escape ? escape : close) - reader->at);
        out = (char *)memcpy(out, reader->at, plain) + plain;
        reader->at += plain;
        if (take(reader, '\\')) out = read_escape(reader, out);
    }
    reader->at = close + 1;
    *out = 0;
    *length = (int)(out - text);
    return text;
}

static void skip_digits(Reader *reader) {
    const char *from = reader->at;
    while (peek(reader) >= '0' && peek(reader) <= '9') reader->at++;
    if (reader->at == from) throw_malformed(reader, "a value");
}

static bool take_word(Reader *reader, const char *word) {
    size_t length = strlen(word);
    if ((size_t)(reader->end - reader->at) < length || memcmp(reader->at, word, length) != 0)
        return false;
    reader->at += length;
    return true;
}

static JsonType read_literal(Reader *reader) {
    if (take_word(reader, "null")) return JSON_NULL;
    if (take_word(reader, "true") || take_word(reader, "false")) return JSON_BOOLEAN;
    take(reader, '-');
    if (!take(reader, '0')) skip_digits(reader);
    if (take(reader, '.')) skip_digits(reader);
    if (take(reader, 'e') || take(reader, 'E')) {
        if (!take(reader, '+')) take(reader, '-');
        skip_digits(reader);
    }
    return JSON_NUMBER;
}

static Json *read_value(Reader *reader, const Json *parent, int depth);

static void read_members(Reader *reader, Json *container, char close, int depth) {
    if (depth == MAX_DEPTH)
        throw_limit_exceeded(reader->context, "", "JSON may nest %d deep at most", MAX_DEPTH);
    const Json **link = &container->first;
    skip_space(reader);
    if (take(reader, close)) return;
    do {
        const char *key = nullptr;
        if (container->type == JSON_OBJECT) {
            skip_space(reader);
            key = read_string(reader, &(int){0});
            skip_space(reader);
            if (!take(reader, ':')) throw_malformed(reader, "a colon");
        }
        Json *member = read_value(reader, container, depth + 1);
        member->location.key = key;
        *link = member;
        link = &member->next;
        member->location.index = container->length++;
    } while (take(reader, ','));
    if (!take(reader, close)) throw_malformed(reader, "a comma or a closing bracket");
}

static Json *read_value(Reader *reader, const Json *parent, int depth) {
    Json *value = ALLOCATE(reader->context, Json, 1);
    *value = (Json){.location.parent = json_get_location(parent)};
    skip_space(reader);
    if (take(reader, '{')) {
        value->type = JSON_OBJECT;
        read_members(reader, value, '}', depth);
    } else if (take(reader, '[')) {
        value->type = JSON_ARRAY;
        read_members(reader, value, ']', depth);
    } else if (peek(reader) == '"') {
        value->type = JSON_STRING;
        value->text = read_string(reader, &value->length);
    } else {
        value->text = reader->at;
        value->type = read_literal(reader);
        value->length = (int)(reader->at - value->text);
    }
    skip_space(reader);
    return value;
}

const Json *json_parse(Context *context, const char *text, size_t length) {
    Reader reader = {context, text, text, text + length};
    const Json *root = read_value(&reader, nullptr, 0);
    if (reader.at != reader.end) throw_malformed(&reader, "the end");
    return root;
}
