#include "methods/pair/merge.h"

static int next_size(const Chain *chain, int at) {
    return at < chain->length ? chain->terms[at].exponent[0] + chain->terms[at].exponent[1] : -1;
}

void chains_merge(Context *context, Chain *out, const Chain own[MAX_SCALARS]) {
    int length = own[0].length + own[1].length, at[MAX_SCALARS] = {0};
    chain_reserve(context, out, length);
    for (int i = 0; i < length; i++) {
        int s = next_size(&own[1], at[1]) > next_size(&own[0], at[0]);
        Term term = own[s].terms[at[s]++];
        out->terms[i] = term;
        out->terms[i].digit[0] = 0;
        out->terms[i].digit[s] = term.digit[0];
    }
    out->length = length;
}
