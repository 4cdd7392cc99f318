// The rules of a whole game, in steps of 50 points.
#pragma once

#include <algorithm>
#include <cstdint>

#include "ten_thousand/turn.hpp"

namespace yatzy::ten_thousand {

inline constexpr int kHighestTarget = 400;

enum class Ending : std::uint8_t { kFinishRound, kLastTurn, kFirst };

class Contest {
 public:
  Contest(int target, int opening, int turn_minimum, Ending ending)
      : target_(checked_points(target, 1, kHighestTarget)),
        opening_(checked_points(opening, 0, kHighestTarget)),
        turn_minimum_(checked_points(turn_minimum, 0, kHighestTarget)),
        ending_(ending) {}

  [[nodiscard]] int target() const { return target_; }
  [[nodiscard]] Ending ending() const { return ending_; }
  [[nodiscard]] int least_to_bank(int total) const {
    return std::max({1, turn_minimum_, total == 0 ? opening_ : 0});
  }

 private:
  int target_;
  int opening_;
  int turn_minimum_;
  Ending ending_;
};

}  // namespace yatzy::ten_thousand
