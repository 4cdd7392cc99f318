// How a turn can end, for any way of choosing moves.
#pragma once

#include <functional>
#include <vector>

#include "sheet/rules.hpp"

namespace yatzy::sheet {

struct Ending {
  Entry entry;
  // One of the hands that end so.
  int hand;
  int saved;
  double chance;
};

using Chooser = std::function<Move(int hand, int rolls_left)>;

// When `hold` is kept, one of the rolls is used and `choose` goes on. For a turn's first roll, keep
// nothing and count that roll too.
std::vector<Ending> endings(const Rules& rules, const Sheet& sheet, int hold, int rolls_left,
                            const Chooser& choose);

}  // namespace yatzy::sheet
