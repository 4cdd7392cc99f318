// One turn on one sheet, played exactly for what an evaluator says the next sheets are worth.
#pragma once

#include <array>
#include <vector>

#include "sheet/evaluator.hpp"
#include "sheet/reroll.hpp"

namespace yatzy::sheet {

struct ValuedMove {
  Move move;
  double value;
};

// One way for a turn to end.
struct Ending {
  Entry entry;
  double chance;
};

// Best first. Values that differ only by rounding are made equal, and keep their given order.
void rank(std::vector<ValuedMove>& moves);

class Turn {
 public:
  explicit Turn(const Evaluator& evaluator) : evaluator_(evaluator), rules_(evaluator.rules()) {}

  // Makes the questions below answerable for this sheet, with up to so many rolls left.
  void plan(const Sheet& sheet, int rolls_left);

  // Every legal move: the entries, and then the holds.
  void list_moves(int hand, int rolls_left, std::vector<ValuedMove>& moves) const;
  // The move that `rank` would put first.
  Move best_move(int hand, int rolls_left) const;
  // How the turn ends when `hold` is kept, one of the rolls is used and the best moves follow.
  // For a turn's first roll, keep nothing and count that roll too.
  const std::vector<Ending>& endings(int hold, int rolls_left);

 private:
  using BySaved = std::array<double, kMostSaved + 1>;

  int saved(int rolls_left) const { return rules_.saves_rolls ? rolls_left : 0; }
  void evaluate_next_sheets(int most_saved);
  double entry_value(int box, int hand, int rolls_left) const;
  void value_entries(int rolls_left, double* by_hand) const;
  void add_ending(const Entry& entry, double chance);

  const Evaluator& evaluator_;
  const Rules& rules_;
  Sheet sheet_;
  // The next sheet's value, with a bonus that the entry earns: by box, and then by the hits in an
  // upper box, or by whether the Yatzy box gets points.
  std::array<std::array<BySaved, kMostDice + 1>, kMostBoxes> after_;
  // By rolls left, less one: the value of each hold, and of each hand after the roll.
  std::vector<NodeValues> rolls_;
  std::vector<Ending> endings_;
  std::array<std::vector<Ending>, kMostBoxes> endings_by_box_;
};

}  // namespace yatzy::sheet
