/* Values that are expensive to build, and outlive the call that built them. */
#ifndef SUPPORT_CACHE_H
#define SUPPORT_CACHE_H

#include "support/context.h"

/* Returns the value cached under the `key_size` bytes of `key`, calling create(context, data) on a
 * miss. The value must not point into memory of the current call. A key starts with a tag that
 * names its type, and its padding is zero. */
const void *cache_get_or_create(Context *context, const void *key, size_t key_size,
                                const void *(*create)(Context *, const void *data),
                                const void *data);

#endif
