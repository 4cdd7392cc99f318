// How players' final totals may fall, and who then wins.
#pragma once

#include <span>
#include <vector>

#include "sheet/aims/contest.hpp"
#include "sheet/aims/curve.hpp"

namespace yatzy::sheet {

// The chance of each number of further points, from `lowest` up.
struct FurtherPoints {
  int lowest = 0;
  std::vector<double> chances;

  int end() const { return lowest + static_cast<int>(chances.size()); }
  double standard_deviation() const;
  void add(const Curve<Rounded>& at_least, double weight);
  void add(const FurtherPoints& after, int gain, double weight);

 private:
  void widen(int first, int end);
};

// A player's final total.
struct FinalTotal {
  int so_far;
  FurtherPoints further;
};

// What each final total is worth against some opponents, who play independently.
class Prize {
 public:
  // A win shared by n counts 1/n.
  explicit Prize(std::span<const FinalTotal* const> opponents);
  explicit Prize(int target) : first_(target) {}

  double expected(int so_far, const FurtherPoints& further) const;

 private:
  int first_ = 0;
  std::vector<double> shares_;
};

// Of the player with this number, against all the others.
Prize prize_of(int player, std::span<const FinalTotal> players);

}  // namespace yatzy::sheet
