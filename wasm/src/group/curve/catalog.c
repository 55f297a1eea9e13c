#include "group/curve/catalog.h"

#include <ctype.h>
#include <string.h>

#include "group/curve/koblitz.h"

static bool names_match(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " -_");
        b += strspn(b, " -_");
        if (tolower((unsigned char)*a) != tolower((unsigned char)*b)) return false;
        if (!*a) return true;
    }
}

const Curve *catalog_find_curve(const CurveCatalog *catalog, const char *name) {
    for (int i = 0; i < catalog->curve_count; i++) {
        const Curve *curve = &catalog->curves[i];
        if (names_match(curve->id, name)) return curve;
        for (int j = 0; j < curve->alias_count; j++)
            if (names_match(curve->aliases[j], name)) return curve;
    }
    return nullptr;
}

const Curve *catalog_find_koblitz_curve(const CurveCatalog *catalog, int degree, int mu) {
    for (int i = 0; i < catalog->curve_count; i++) {
        const Curve *curve = &catalog->curves[i];
        if (curve->field.binary && curve->field.bits == degree && koblitz_get_mu(curve) == mu)
            return curve;
    }
    return nullptr;
}
