/* The curves that a model or a formula is meant for. */
#ifndef GROUP_FORMULA_FAMILY_H
#define GROUP_FORMULA_FAMILY_H

#include "group/curve/constant.h"

/* The constants that a model or a formula fixes to small integers. */
typedef struct {
    bool fixed[CONSTANT_COUNT];
    int value[CONSTANT_COUNT];
} Family;

/* The first constant that `required` fixes and `actual` does not fix alike, or CONSTANT_COUNT. */
Constant family_find_unmet(const Family *required, const Family *actual);
/* Adds what `other` fixes, where `family` leaves it open. */
void family_narrow(Family *family, const Family *other);

#endif
