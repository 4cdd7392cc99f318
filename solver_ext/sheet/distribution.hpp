// The exact distribution of the score under optimal play, by a pass from the first turn forward.
#pragma once

#include <vector>

#include "sheet/kernel.hpp"
#include "sheet/parallel.hpp"
#include "sheet/solution.hpp"
#include "sheet/tally.hpp"

namespace yatzy::sheet {

struct Distribution {
  // By further points.
  std::vector<double> chances;
  Tally tally;
};

Distribution distribution(const Solution& solution, const Sheet& start, const Kernels& kernels,
                          int threads, const Progress& progress);

}  // namespace yatzy::sheet
