// Solving a table, a layer at a time, from the full sheet back to the empty one.
#pragma once

#include <cstddef>
#include <vector>

#include "sheet/kernel.hpp"
#include "sheet/parallel.hpp"
#include "sheet/solution.hpp"

namespace yatzy::sheet {

// The first layer that `table` lacks.
std::vector<std::uint8_t> solve_next_layer(const Solution& solution, const Kernels& kernels,
                                           int threads, const Progress& progress);

}  // namespace yatzy::sheet
