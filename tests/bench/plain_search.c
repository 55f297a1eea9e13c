#include "plain_search.h"

static void lower(Price *cost, Price offer) { *cost = MIN(*cost, offer); }

Price plain_search(const CostTable *cost_table, const Integer *k) {
    static Price rows[2][SCALAR_BITS + 2][2];
    Price step[2][2], best = PRICE_INFINITE;
    for (int b = 0; b < 2; b++) {
        step[b][0] = cost_table->multiply[b];
        step[b][1] = step[b][0] + cost_table->join[ADDEND_AFFINE][1 << b].extra;
    }
    Integer value, third;
    integer_copy(&value, k);
    for (int i = 0; i <= integer_bits(k); i++) rows[0][i][0] = rows[0][i][1] = PRICE_INFINITE;
    rows[0][0][0] = 0;
    for (int j = 0, bits; (bits = integer_bits(&value)); j ^= 1, integer_copy(&value, &third)) {
        Price(*row)[2] = rows[j], (*next)[2] = rows[!j];
        integer_divide_small(&third, &value, 3);
        for (int i = 0; i < bits; i++) {
            Limb low = integer_window(&value, i), remainder = low - 3 * integer_window(&third, i);
            next[i][0] = next[i][1] = PRICE_INFINITE;
            for (Limb offset = 0; offset < 2; offset++) {
                Limb two = (low & 1) + offset, three = remainder + offset;
                lower(&row[i + 1][two / 2], row[i][offset] + step[0][two == 1]);
                lower(&row[i + 1][two > 0], row[i][offset] + step[0][two == 1]);
                lower(&next[i][three / 2], row[i][offset] + step[1][three % 3 != 0]);
            }
        }
        next[bits][0] = next[bits][1] = PRICE_INFINITE;
        best = MIN(best, MIN(row[bits - 1][0], row[bits][1]));
        if (integer_bits(&third) == 0) best = MIN(best, next[0][1]);
    }
    return best;
}
