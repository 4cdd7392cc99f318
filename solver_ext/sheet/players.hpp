// The computer players' ways of choosing a move.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "sheet/evaluator.hpp"
#include "sheet/light_models.hpp"

namespace yatzy::sheet {

// For one thread. It is shown each turn's first position before it is asked for moves.
class Player {
 public:
  virtual ~Player() = default;
  virtual void begin_turn(const Position& /*position*/) {}
  virtual Move choose(const Position& position) = 0;
};

// Makes players, and keeps alive what they consult.
struct Strategy {
  const Rules* rules;
  std::function<std::unique_ptr<Player>()> make_player;
};

// Holds its most common face, the higher of two, and takes the highest score.
Strategy naive_strategy(std::shared_ptr<const Rules> rules);
// Follows the best box plan.
Strategy one_step_strategy(std::shared_ptr<const LightModels> models);
// Plays the whole turn exactly, by the evaluator's values.
Strategy whole_turn_strategy(std::shared_ptr<const Evaluator> evaluator);

}  // namespace yatzy::sheet
