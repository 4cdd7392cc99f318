// For a function outside the kernels that is worth wider vectors, where the loader can choose.
#pragma once

// Defines __GLIBC__.
#include <cstddef>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define YATZY_WIDEST_VECTORS __attribute__((flatten, target_clones("avx512f", "avx2", "default")))
#else
#define YATZY_WIDEST_VECTORS
#endif
