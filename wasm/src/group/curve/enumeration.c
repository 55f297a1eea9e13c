#include "group/curve/enumeration.h"

#include "support/arena.h"
#include "support/budget.h"

/* Returns the least k >= 1 with [k]base = target, or -1. */
static int find_logarithm(Context *context, const Curve *curve, const Point *base,
                          const Point *target) {
    Point multiple = *base;
    int k = 1;
    for (; !point_equals(curve, &multiple, target); k++) {
        if (point_is_neutral(curve, &multiple)) return -1;
        budget_charge(context, 10 * field_work(&curve->field));
        point_add(curve, &multiple, &multiple, base);
    }
    return k;
}

PointEnumeration curve_enumerate_points(Context *context, const Curve *curve) {
    assert(curve->field.bits <= MAX_ENUMERATED_BITS);
    Element *elements = ALLOCATE_ZEROED(context, Element, (1 << MAX_ENUMERATED_BITS) + 1);
    Integer number;
    int field_order = 0;
    integer_set(&number, 0);
    while (element_from_integer(&curve->field, &elements[field_order], &number))
        integer_set(&number, ++field_order);

    /* Each shape's equation is at most quadratic in y, and never trivial. */
    PointEnumeration result = {ALLOCATE(context, EnumeratedPoint, 2 * field_order)};
    Point neutral = curve_get_neutral(curve);
    for (int x = 0; x < field_order; x++)
        for (int y = 0; y < field_order; y++) {
            Point point = {elements[x], elements[y]};
            if (!curve_contains(curve, &point)) continue;
            int order = find_logarithm(context, curve, &point, &neutral), logarithm = -1;
            if (curve->has_generator)
                logarithm =
                    order == 1 ? 0 : find_logarithm(context, curve, &curve->generator, &point);
            assert(result.point_count < 2 * field_order);
            result.points[result.point_count++] = (EnumeratedPoint){x, y, order, logarithm};
        }
    return result;
}
