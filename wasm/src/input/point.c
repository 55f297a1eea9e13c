#include "input/point.h"

#include "group/curve/validation.h"
#include "input/sec1.h"

static constexpr int MAX_PARTS = 3;

static SourceText slice_text(SourceText text, const char *start, const char *end) {
    while (start < end && space_length(start, end)) start += space_length(start, end);
    const char *last = start;
    for (const char *at = start; at < end;) {
        int length = space_length(at, end);
        at += length ? length : 1;
        if (!length) last = at;
    }
    return (SourceText){start, (int)(last - start), text.location};
}

static bool is_one_of(Context *context, SourceText text, const char *spellings) {
    Scanner in = scanner_open(context, text, 0);
    return scanner_take_any(&in, spellings) && scanner_at_end(&in);
}

static int get_depth_change(char c) {
    return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
}

/* Returns `text` without a pair of brackets that encloses all of it. */
static SourceText strip_brackets(SourceText text) {
    int depth = 0, length = 0;
    while (length < text.length && (depth += get_depth_change(text.bytes[length])) > 0) length++;
    return length && length == text.length - 1
               ? slice_text(text, text.bytes + 1, text.bytes + length)
               : text;
}

/* Splits `text` at each `separator` outside brackets. Returns the number of parts, of which `parts`
 * gets the first MAX_PARTS. */
static int split_text(SourceText text, char separator, SourceText parts[MAX_PARTS]) {
    int part_count = 0, depth = 0, start = 0;
    for (int i = 0; i <= text.length; i++) {
        if (i < text.length) depth += get_depth_change(text.bytes[i]);
        if (i < text.length && (depth || text.bytes[i] != separator)) continue;
        if (part_count < MAX_PARTS)
            parts[part_count] = slice_text(text, text.bytes + start, text.bytes + i);
        part_count++;
        start = i + 1;
    }
    return part_count;
}

/* `text` ends in G. */
static Point parse_multiple(Context *context, const Curve *curve, SourceText text,
                            ScalarFormat format) {
    SourceText factor = slice_text(text, text.bytes, text.bytes + text.length - 1);
    for (int length = 1; length <= MIN(2, factor.length); length++) {
        const char *end = factor.bytes + factor.length;
        if (!is_one_of(context, slice_text(text, end - length, end), "* · ×")) continue;
        factor = slice_text(text, factor.bytes, end - length);
        break;
    }
    Integer k;
    if (!factor.length || is_one_of(context, factor, "- − –"))
        integer_set(&k, factor.length ? -1 : 1);
    else
        scalar_parse(context, &k, format.limb_bits ? factor : strip_brackets(factor), format);
    return point_create_multiple(context, curve, &k, text.location);
}

static Point parse_coordinates(Context *context, const Curve *curve, SourceText text,
                               ScalarFormat format) {
    SourceText inside = strip_brackets(text), parts[MAX_PARTS];
    int part_count = split_text(inside, ',', parts);
    if (part_count == 1) part_count = split_text(inside, ':', parts);
    if (part_count < 2 || part_count > MAX_PARTS)
        throw_invalid_at(context, text.location,
                         "write a point as (x, y), (X : Y : Z), a SEC 1 encoding in hexadecimal, "
                         "a multiple of the generator such as 5G, or infinity");
    Element coordinates[MAX_PARTS];
    for (int i = 0; i < part_count; i++) {
        Integer number;
        scalar_parse(context, &number, parts[i], format);
        coordinates[i] = coordinate_create(context, &curve->field, &number, text.location);
    }
    if (part_count == MAX_PARTS)
        return point_create_projective(context, curve, coordinates, text.location);
    Point point = {coordinates[0], coordinates[1]};
    point_validate(context, curve, &point, text.location);
    return point;
}

Point point_parse(Context *context, const Curve *curve, SourceText text, ScalarFormat format) {
    text = slice_text(text, text.bytes, text.bytes + text.length);
    if (is_one_of(context, text, "infinity Infinity INFINITY inf O ∞"))
        return curve_get_neutral(curve);
    if (text.length && text.bytes[text.length - 1] == 'G')
        return parse_multiple(context, curve, text, format);
    Point point;
    return sec1_parse(context, curve, &point, text)
               ? point
               : parse_coordinates(context, curve, text, format);
}
