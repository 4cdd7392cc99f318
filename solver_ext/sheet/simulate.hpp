// Seeded self-play.
#pragma once

#include <cstdint>
#include <vector>

#include "sheet/parallel.hpp"
#include "sheet/players.hpp"
#include "sheet/tally.hpp"

namespace yatzy::sheet {

inline constexpr std::int64_t kMostGames = 100'000'000;

// Measures every choice against the best one by an evaluator's values.
struct Judge {
  const Evaluator* evaluator = nullptr;
  // The losses from which a choice is counted.
  std::vector<double> marks;
};

struct Simulation {
  // Each game's further points.
  std::vector<std::int32_t> scores;
  Tally tally;
  // With a judge: the choices that lost at least each mark, and all the points lost.
  std::vector<std::int64_t> marked;
  double loss = 0;
};

// A game's dice follow from the seed and its number, so the thread count changes nothing.
Simulation simulate(const Strategy& strategy, const Judge& judge, const Sheet& start,
                    std::int64_t games, std::uint64_t seed, int threads, const Progress& progress);

}  // namespace yatzy::sheet
