// How further points fall under play for points, where following every sheet would take too long.
#pragma once

#include "sheet/aims/totals.hpp"

namespace yatzy::sheet {

// Its mean is exact. The bonus and Yatzys are lumps that come or not, as often as their worth in
// the table implies, and the other boxes make a bell.
FurtherPoints rough_spread(const Evaluator& points, const Sheet& sheet, int saved);

}  // namespace yatzy::sheet
