// What can be said exactly about a position without solving the whole game.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "sheet/reroll.hpp"
#include "sheet/rules.hpp"

namespace yatzy::sheet {

// The rest of a turn, played for one box alone.
struct BoxPlan {
  int box;
  Move move;
  double expectation;
  // The expectation, plus the bonus term of the sheet that the entry leaves.
  double with_bonus;
};

class LightModels {
 public:
  explicit LightModels(std::shared_ptr<const Rules> rules);

  const Rules& rules() const { return *rules_; }

  // The bonus, times the chance of earning it if each open upper box gets one turn played for its
  // own face. Nothing once the bonus is earned.
  double bonus_term(Boxes open, int upper) const {
    return upper >= rules_->threshold ? 0 : rules_->bonus * bonus_chance(open, upper);
  }
  // A box's expectation before the first of so many rolls, jokers aside.
  double opening_expectation(int box, int rolls) const { return plain_[box][rolls - 1][0]; }
  // For each box that the turn can end in, best first. Ties go to the box that is worth least.
  std::vector<BoxPlan> plans(const Position& position) const;
  // The best entry after the worst that rerolling can give. Its hand goes in `worst_hand`.
  Entry worst_case(const Sheet& sheet, int hold, int& worst_hand) const;
  // The chance of points in a lower box, or of the bonus's par in an upper one, when `hold` is
  // kept and the remaining rolls are played for just that.
  double chance_of_making(const Position& position, int hold, int box) const;

 private:
  // By rolls left, less one.
  using HoldValues = std::vector<NodeValues>;

  double bonus_chance(Boxes open, int upper) const {
    return upper >= rules_->threshold ? 1 : bonus_chances_[open & kUpperBoxes][upper];
  }
  template <class Payoff>
  HoldValues play_for(Payoff payoff, int rolls) const;
  int legal_points(const Sheet& sheet, int box, int hand) const;
  bool jokers_change(const Sheet& sheet, int box) const;
  BoxPlan plan(const Position& position, int box) const;
  double bonus_term_after(const Position& position, int box) const;

  std::shared_ptr<const Rules> rules_;
  std::array<std::array<double, kMostUpper + 1>, kUpperBoxes + 1> bonus_chances_{};
  // By box.
  std::vector<HoldValues> plain_;
  std::vector<int> cheapest_first_;
};

}  // namespace yatzy::sheet
