/* A file named *_kernel.c is compiled once per vector width, with VECTOR_BYTES set to 16, 32 or 64.
 * It names each exported function KERNEL(name), and callers pick one with KERNEL_FOR. */
#ifndef SUPPORT_KERNEL_H
#define SUPPORT_KERNEL_H

#include "support/context.h"

#define KERNEL_PASTE(name, bytes) name##_##bytes
#define KERNEL_NAME(name, bytes) KERNEL_PASTE(name, bytes)
#define KERNEL(name) KERNEL_NAME(name, VECTOR_BYTES)

/* `type` is a function type. */
#define DECLARE_KERNELS(type, name) type name##_16, name##_32, name##_64

#if defined(CHAINLAB_WIDE_VECTORS)
#define KERNEL_FOR(context, name)                                                                  \
    (context_get_vector_bytes(context) == 64   ? name##_64                                         \
     : context_get_vector_bytes(context) == 32 ? name##_32                                         \
                                               : name##_16)
#else
#define KERNEL_FOR(context, name) ((void)(context), name##_16)
#endif

#endif
