// Vectors of 16 bytes, which SSE2 and NEON both have.
#include "sheet/kernels_of_width.hpp"

namespace yatzy::sheet {
constinit const Kernels kPortableKernels = kernels_of_width<16>();
}  // namespace yatzy::sheet
