// One turn played for a chance. Of moves with equal chances, the one with more points comes first.
#pragma once

#include <span>
#include <vector>

#include "sheet/aims/strategist.hpp"
#include "sheet/endings.hpp"
#include "sheet/turn.hpp"

namespace yatzy::sheet {

class AimedTurn {
 public:
  // It is planned from before the turn's first roll, with the mover's saved rolls.
  AimedTurn(Contest contest, Prospects prospects);

  const Rules& rules() const { return rules_; }
  const Standing& mover() const { return contest_.mover(); }
  bool is_exact() const { return outlooks_.empty(); }

  // Best first, with their chances.
  std::vector<ValuedMove> ranked_moves(int hand, int rolls_left) const;
  // The first of them.
  Move best_move(int hand, int rolls_left) const;

  // When the best moves follow.
  std::vector<Ending> endings_of_turn() const;
  std::vector<Ending> endings_after(Move move, int hand, int rolls_left) const;
  double chance_after(const Ending& ending) const {
    return chances_.value_of(ending.entry.box, ending.hand, ending.saved);
  }
  // Of winning, for each player of the contest, if the turn ends in these ways.
  std::vector<double> chances_of_all(std::span<const Ending> endings) const;

 private:
  std::vector<double> rivals_weights(std::span<const Ending> endings) const;

  const Rules& rules_;
  Contest contest_;
  std::vector<Outlook> outlooks_;
  double tie_;
  Turn chances_;
  Turn points_;
};

}  // namespace yatzy::sheet
