// What a turn is played for, other than points.
#pragma once

#include <optional>
#include <vector>

#include "sheet/evaluator.hpp"

namespace yatzy::sheet {

inline constexpr int kMostPlayers = 6;

struct Standing {
  Sheet sheet;
  int total = 0;
  int saved = 0;
  // A table for points that knows this sheet.
  const Evaluator* points = nullptr;
};

struct Contest {
  // Whoever is to move, and then the others in the order of play.
  std::vector<Standing> players;
  // For a player alone: the final total to reach or pass.
  std::optional<int> target;

  const Standing& mover() const { return players.front(); }
};

}  // namespace yatzy::sheet
