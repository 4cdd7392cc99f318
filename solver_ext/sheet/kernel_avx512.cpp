// Compiled with this instruction set switched on, and called only where the processor has it.
#ifdef __x86_64__
#include "sheet/kernels_of_width.hpp"

namespace yatzy::sheet {
constinit const Kernels kAvx512Kernels = kernels_of_width<64>();
}  // namespace yatzy::sheet
#endif
