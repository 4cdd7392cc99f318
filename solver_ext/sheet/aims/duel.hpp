// Seeded games between computer players.
#pragma once

#include <cstdint>
#include <vector>

#include "sheet/aims/strategist.hpp"
#include "sheet/players.hpp"

namespace yatzy::sheet {

// By game, for the first of the players.
struct Wins {
  // 1 for a win, and 1/n for one shared by n.
  std::vector<double> counted;
  // The same, less what each turn's dice gave beyond their expectation. Its mean is the same.
  std::vector<double> without_luck;
};

// A null player is the champion. The players take turns at beginning. `points` plays the champion's
// ties, and weighs the luck: a poor table for that costs precision, but gives no bias.
Wins duel(const Strategist& strategist, const Evaluator& points,
          const std::vector<const Strategy*>& players, const Sheet& start, std::int64_t games,
          std::uint64_t seed, int threads, const Progress& progress);

}  // namespace yatzy::sheet
