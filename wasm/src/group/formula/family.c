#include "group/formula/family.h"

Constant family_find_unmet(const Family *required, const Family *actual) {
    Constant constant = 0;
    while (constant < CONSTANT_COUNT &&
           (!required->fixed[constant] ||
            (actual->fixed[constant] && actual->value[constant] == required->value[constant])))
        constant++;
    return constant;
}

void family_narrow(Family *family, const Family *other) {
    for (Constant constant = 0; constant < CONSTANT_COUNT; constant++) {
        if (family->fixed[constant]) continue;
        family->fixed[constant] = other->fixed[constant];
        family->value[constant] = other->value[constant];
    }
}
