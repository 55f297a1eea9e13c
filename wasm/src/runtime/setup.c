#include "runtime/setup.h"

#include "group/curve/koblitz.h"

const Curve *select_standard_curve(Context *context, const CurveCatalog *catalog,
                                   const Model *model) {
    static const char *const ids[] = {"P-256", "secp256k1", "Ed25519", "Ed448", "K-163"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const Curve *curve = catalog_find_curve(catalog, ids[i]);
        assert(curve);
        if (model_fits(model, curve)) return curve;
    }
    throw_invalid_argument(context, "curve", "no standard curve fits this model, so give one");
}

bool points_need_whole_group(const Curve *curve, const Point *points, int point_count) {
    for (int i = 0; curve->field.binary && i < point_count; i++)
        if (!koblitz_has_zero_trace(curve, &points[i])) return true;
    return false;
}

Point derive_second_point(const Curve *curve, const Point *generator) {
    Point point;
    point_multiply_small(curve, &point, generator, 1234567891);
    return point;
}

void point_require_representable(Context *context, const Curve *curve, const Point *point) {
    if (point->infinite && !point_is_neutral(curve, point))
        throw_invalid_argument(context, "points",
                               "the result has no affine coordinates: it is one of the points at "
                               "infinity of this incomplete Edwards curve");
}
