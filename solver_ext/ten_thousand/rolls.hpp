// The rolls of 10 000, reduced to the choices that they offer. Points are in steps of 50.
#pragma once

#include <array>
#include <compare>
#include <vector>

namespace yatzy::ten_thousand {

inline constexpr int kFaces = 6;
inline constexpr int kMostDice = 6;
// Bounds on what callers may pass, in steps. They keep every table small.
inline constexpr int kMostPointsARoll = 400;
inline constexpr int kMostPoints = 100'000;

// How many dice show each face.
using Counts = std::array<int, kFaces>;

// Dice that all score, and what they are worth together.
struct Combination {
  Counts counts;
  int points;
};

struct Choice {
  int points;
  int dice_left;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the defaulted comparison.
  auto operator<=>(const Choice&) const = default;
};

// Where a turn's table has the value with so many points set aside and dice left.
constexpr int place_of(int points, int dice) { return points * kMostDice + dice - 1; }

// The expectation of the best choice after rolling some number of dice, as a straight-line
// program. Places count from the points set aside before the roll, so a choice's value is at
// `place_of` it, and step n puts its result at -1 - n. Rolls that offer the same choices share a
// step, and most sets of choices are one step away from an earlier one.
struct RollProgram {
  // The greater of two places' values is the best choice with this chance, which may be 0.
  struct Step {
    int left;
    int right;
    double chance;
  };

  std::vector<Step> steps;
  double bust_chance = 0;
  // Of the most points that the roll offers.
  double mean_points = 0;
};

class Rolls {
 public:
  // Throws std::invalid_argument unless every number of dice can both score and bust.
  // With `must_roll`, whoever has set all the dice aside cannot bank.
  Rolls(int dice_count, const std::vector<Combination>& combinations, bool must_roll);

  [[nodiscard]] int dice_count() const { return static_cast<int>(programs_.size()); }
  [[nodiscard]] const RollProgram& of(int dice) const { return programs_[dice - 1]; }
  [[nodiscard]] int most_points() const { return most_points_; }
  [[nodiscard]] int most_steps() const { return most_steps_; }
  [[nodiscard]] double least_bust_chance() const { return least_bust_chance_; }
  [[nodiscard]] bool must_roll() const { return must_roll_; }
  // The chance that rolling all the dice, as often as that is forced, ends in a bust.
  [[nodiscard]] double forced_bust_chance() const { return forced_bust_chance_; }

 private:
  std::vector<RollProgram> programs_;
  int most_points_ = 0;
  int most_steps_ = 0;
  double least_bust_chance_ = 1;
  bool must_roll_;
  double forced_bust_chance_ = 0;
};

}  // namespace yatzy::ten_thousand
