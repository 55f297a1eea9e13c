/* SplitMix64 (Steele, Lea and Flood, 2014): seeded, the same on every host, not for secrets. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t z = random->state += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

/* An independent generator for each seed and stream. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    Random mixer = {seed};
    mixer.state = random_next(&mixer) ^ stream;
    return (Random){random_next(&mixer)};
}

#endif
