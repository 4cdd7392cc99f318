// Solving a table, a layer at a time, from the full sheet back to the empty one.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sheet/parallel.hpp"
#include "sheet/solution.hpp"

namespace yatzy::sheet {

// The vector builds that this processor can run, fastest first. All give the same bits.
std::vector<std::string> available_builds();

// The first layer that `table` lacks.
std::vector<std::uint8_t> solve_next_layer(const Solution& solution, const std::string& build,
                                           int threads, const Progress& progress);

}  // namespace yatzy::sheet
