#include "sheet/players.hpp"

#include "sheet/turn.hpp"

namespace yatzy::sheet {
namespace {

class NaivePlayer : public Player {
 public:
  explicit NaivePlayer(const Rules& rules) : rules_(rules) {}

  Move choose(const Position& position) override {
    const Lattice& lattice = rules_.lattice;
    if (position.rolls_left == 0 || lattice.is_all_alike(position.hand)) {
      return rules_.highest_entry(position.sheet, position.hand).box;
    }
    const auto& counts = lattice.counts[position.hand];
    int commonest = 0;
    for (int face = 1; face < kFaces; ++face) {
      if (counts[face] >= counts[commonest]) commonest = face;
    }
    return rules_.boxes + lattice.alike[commonest][counts[commonest]];
  }

 private:
  const Rules& rules_;
};

class OneStepPlayer : public Player {
 public:
  explicit OneStepPlayer(const LightModels& models) : models_(models) {}

  Move choose(const Position& position) override { return models_.plans(position).front().move; }

 private:
  const LightModels& models_;
};

class WholeTurnPlayer : public Player {
 public:
  explicit WholeTurnPlayer(const Evaluator& evaluator) : turn_(evaluator) {}

  void begin_turn(const Position& position) override {
    turn_.plan(position.sheet, position.rolls_left);
  }
  Move choose(const Position& position) override {
    return turn_.best_move(position.hand, position.rolls_left);
  }

 private:
  Turn turn_;
};

}  // namespace

Strategy naive_strategy(std::shared_ptr<const Rules> rules) {
  return {rules.get(), [rules] { return std::make_unique<NaivePlayer>(*rules); }};
}

Strategy one_step_strategy(std::shared_ptr<const LightModels> models) {
  return {&models->rules(), [models] { return std::make_unique<OneStepPlayer>(*models); }};
}

Strategy whole_turn_strategy(std::shared_ptr<const Evaluator> evaluator) {
  return {&evaluator->rules(),
          [evaluator] { return std::make_unique<WholeTurnPlayer>(*evaluator); }};
}

}  // namespace yatzy::sheet
