#include "api/json/writer.h"
#include "check.h"
#include "fixtures.h"
#include "support/arena.h"

static void test_values_keep_their_text_and_location(Context *context, void *) {
    const Json *root = parse_json(
        context, " {\"a\": [null, {\"b\": 123456789012345678901234567890}], \"c\": null}\n");
    const Json *number = json_get(json_get(root, "a")->first->next, "b");
    CHECK(number->type == JSON_NUMBER && number->length == 30);
    CHECK_STRING(json_path(context, number), "a[1].b");
    CHECK(json_member(root, "c") && !json_get(root, "c") && !json_member(root, "d"));
}

static void test_escapes_decode_to_utf8(Context *context, void *) {
    const Json *value = parse_json(context, "\"\\\"\\\\\\n\\u00e9\\u2212\\ud83d\\ude00\\\\\"");
    CHECK_STRING(value->text, "\"\\\n\u00e9\u2212\U0001f600\\");
}

static void test_written_values_round_trip(Context *context, void *) {
    static const char text[] = "{\"a\":[1,-2.5e3,true,null,[]],\"b\":\"\u00e9\\u0022\",\"c\":{}}";
    JsonWriter out = {context};
    json_write_value(&out, nullptr, parse_json(context, text));
    CHECK(out.length == strlen(text) && memcmp(out.bytes, text, out.length) == 0);
    free(out.bytes);
}

/* The copy has no terminator, so that AddressSanitizer detects a read past its end. */
static void parse_unterminated(Context *context, void *text) {
    size_t length = strlen(text);
    char *copy = ALLOCATE(context, char, length);
    for (size_t i = 0; i < length; i++) copy[i] = ((char *)text)[i];
    json_parse(context, copy, length);
}

static void test_malformed_text_is_rejected(Context *context, void *) {
    static char *const texts[] = {
        "",       "{",       "[1,]",      "{\"a\" 1}",   "{a:1}",       "01",
        "1.",     "-",       "1e",        "tru",         "1 2",         "\"a",
        "\"\\\"", "\"\\x\"", "\"\\u12\"", "\"\\ud83d\"", "\"\\ude00\"", "\"\\u0000\""};
    for (int i = 0; i < COUNT_OF(texts); i++)
        CHECK(catch_error(context, parse_unterminated, texts[i]).code == ERROR_INVALID_ARGUMENT);
    char nested[1000] = {};
    memset(nested, '[', sizeof nested - 1);
    CHECK(catch_error(context, parse_unterminated, nested).code == ERROR_LIMIT_EXCEEDED);
}

int main(void) {
    run_test(test_values_keep_their_text_and_location);
    run_test(test_escapes_decode_to_utf8);
    run_test(test_written_values_round_trip);
    run_test(test_malformed_text_is_rejected);
}
