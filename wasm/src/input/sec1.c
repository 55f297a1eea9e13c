#include "input/sec1.h"

#include <ctype.h>

#include "group/curve/validation.h"
#include "support/scanner.h"

enum { PREFIX_INFINITY = 0, PREFIX_COMPRESSED = 2, PREFIX_UNCOMPRESSED = 4, PREFIX_HYBRID = 6 };

typedef struct {
    uint8_t bytes[1 + 2 * sizeof(Element)]; /* the first of them */
    int byte_count;
} Octets;

static int get_hex_value(char digit) {
    return digit <= '9' ? digit - '0' : (digit | 32) - 'a' + 10;
}

static bool parse_octets(Context *context, Octets *octets, SourceText text) {
    Scanner in = scanner_open(context, text, 16);
    scanner_take_any(&in, "0x 0X");
    while (!scanner_at_end(&in)) {
        if (in.end - in.at < 2 || !isxdigit((unsigned char)in.at[0]) ||
            !isxdigit((unsigned char)in.at[1]))
            return false;
        if (octets->byte_count < COUNT_OF(octets->bytes))
            octets->bytes[octets->byte_count] =
                (uint8_t)(16 * get_hex_value(in.at[0]) + get_hex_value(in.at[1]));
        octets->byte_count++;
        in.at += 2;
        if (in.at < in.end && *in.at == ':') in.at++;
    }
    return octets->byte_count > 0;
}

static Element decode_coordinate(Context *context, const Field *field, const uint8_t *bytes,
                                 int byte_count, const Location *location) {
    Integer number;
    integer_set(&number, 0);
    for (int i = 0; i < byte_count; i++) {
        integer_shift_left(&number, &number, 8);
        integer_add_small(&number, &number, bytes[i]);
    }
    return coordinate_create(context, field, &number, location);
}

bool sec1_parse(Context *context, const Curve *curve, Point *out, SourceText text) {
    Octets octets = {};
    if (!parse_octets(context, &octets, text)) return false;
    int prefix = octets.bytes[0], width = (curve->field.bits + 7) / 8;
    bool is_compressed = (prefix & ~1) == PREFIX_COMPRESSED,
         is_hybrid = (prefix & ~1) == PREFIX_HYBRID;
    if (prefix == PREFIX_INFINITY && octets.byte_count == 1) {
        *out = curve_get_neutral(curve);
        return true;
    }
    if (prefix != PREFIX_UNCOMPRESSED && curve->shape == &edwards_shape)
        throw_invalid_at(context, text.location,
                         "SEC 1 defines no compressed points on Edwards curves; give (x, y)");
    if (!is_compressed && !is_hybrid && prefix != PREFIX_UNCOMPRESSED)
        throw_invalid_at(
            context, text.location,
            "a SEC 1 encoding starts with 02, 03 or 04, not %02x; write coordinates as (x, y)",
            prefix);
    int expected_count = 1 + (is_compressed ? width : 2 * width);
    if (octets.byte_count != expected_count)
        throw_invalid_at(context, text.location,
                         "a SEC 1 encoding that starts with %02x has %d bytes on %.60s, not %d",
                         prefix, expected_count, curve->name, octets.byte_count);

    *out =
        (Point){decode_coordinate(context, &curve->field, octets.bytes + 1, width, text.location)};
    Point lifted = *out;
    if (prefix != PREFIX_UNCOMPRESSED && !curve->shape->solve_for_y(curve, &lifted, prefix & 1))
        throw_invalid_at(context, text.location, "no point of %.60s has this x and the prefix %02x",
                         curve->name, prefix);
    out->y = is_compressed ? lifted.y
                           : decode_coordinate(context, &curve->field, octets.bytes + 1 + width,
                                               width, text.location);
    if (!curve_contains(curve, out))
        throw_invalid_at(context, text.location, "the point is not on %.60s", curve->name);
    if (is_hybrid && !point_equals(curve, out, &lifted))
        throw_invalid_at(context, text.location, "the prefix %02x does not match y", prefix);
    return true;
}
