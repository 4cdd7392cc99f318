// What the unrolled loops share, for numbers and for vectors of them.
//
// Everything here is static: each file that includes it is compiled for its own instruction set,
// and the linker must not swap one copy for another.
#pragma once

// Unrolled and inlined, every index is a constant. Under the sanitizers that would take minutes to
// compile.
#ifdef YATZY_SANITIZE
#define YATZY_UNROLL
#define YATZY_INLINE [[gnu::noinline]]
#else
#define YATZY_UNROLL _Pragma("GCC unroll 1024")
#define YATZY_INLINE [[gnu::always_inline]] inline
#endif
// For a loop whose copies would crowd the processor's cache of decoded instructions.
#define YATZY_KEEP_LOOP _Pragma("GCC unroll 1")

namespace yatzy::sheet {

// On x86 only `b` can come straight from memory, so pass as `a` what is in a register.
template <class Value>
[[gnu::always_inline]] static inline Value larger(Value a, Value b) {
  return a > b ? a : b;
}

}  // namespace yatzy::sheet
