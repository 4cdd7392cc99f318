// One turn on one sheet, played exactly for what an evaluator says the next sheets are worth, or
// for any other payoff.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "sheet/evaluator.hpp"
#include "sheet/reroll.hpp"

namespace yatzy::sheet {

struct ValuedMove {
  Move move;
  double value;
};

// What an entry is worth, with so many rolls saved.
using Payoff = std::function<double(const Entry&, int saved)>;

// Best first. Values within `tie` are made equal, and keep their given order.
void rank(std::vector<ValuedMove>& moves, double tie = kTie);

class Turn {
 public:
  explicit Turn(const Evaluator& evaluator) : evaluator_(evaluator), rules_(evaluator.rules()) {}

  // Makes the questions below answerable for this sheet, with up to so many rolls left.
  void plan(const Sheet& sheet, int rolls_left);
  void plan(const Sheet& sheet, int rolls_left, const Payoff& payoff);

  // Every legal move: the entries, and then the holds.
  void list_moves(int hand, int rolls_left, std::vector<ValuedMove>& moves) const;
  // The move that `rank` would put first.
  Move best_move(int hand, int rolls_left) const;
  double value_of(Move move, int hand, int rolls_left) const {
    return move < rules_.boxes ? entry_value(move, hand, rolls_left)
                               : rolls_[rolls_left - 1][move - rules_.boxes];
  }

 private:
  using BySaved = std::array<double, kMostSaved + 1>;

  int saved(int rolls_left) const { return rules_.saves_rolls ? rolls_left : 0; }
  void evaluate_next_sheets(int most_saved);
  void plan_rolls(int rolls_left);
  void value_entries(int rolls_left, double* by_hand) const;
  double entry_value(int box, int hand, int rolls_left) const;
  double best_entry(int hand, int rolls_left) const;
  int paid_at(int box, int hand, int saved) const {
    return (saved * rules_.boxes + box) * rules_.hands() + hand - rules_.lattice.holds;
  }

  const Evaluator& evaluator_;
  const Rules& rules_;
  Sheet sheet_;
  // The next sheet's value, with a bonus that the entry earns: by box, and then by the hits in an
  // upper box, or by whether the Yatzy box gets points.
  std::array<std::array<BySaved, kMostDice + 1>, kMostBoxes> after_;
  // By rolls left, less one: the value of each hold, and of each hand after the roll.
  std::vector<NodeValues> rolls_;
  // With a payoff, what every entry is worth. Empty without.
  std::vector<double> paid_;
};

}  // namespace yatzy::sheet
