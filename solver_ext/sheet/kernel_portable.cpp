// Vectors of 16 bytes, which SSE2 and NEON both have.
#include "sheet/kernel_body.hpp"

namespace yatzy::sheet {
constinit const Kernels kPortableKernels = kernels_of_width<16>();
}  // namespace yatzy::sheet
