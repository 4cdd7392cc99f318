// How turns of five dice end when they are played for points, for many sheets at once.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "sheet/evaluator.hpp"
#include "sheet/futures.hpp"
#include "sheet/kernel.hpp"

namespace yatzy::sheet {

// For one thread.
class BestTurns {
 public:
  struct Step {
    std::int16_t box;
    std::int16_t points;
    std::int16_t gain;
    bool earns_bonus;
    // Of the next sheet, within its round.
    int place;
    double chance;
  };
  // A member of the group, and every way in which its turn can end.
  using Visit = std::function<void(int member, std::span<const Step>)>;

  BestTurns(const Evaluator& points, const Futures& futures, const Kernels& kernels);

  void play(const Futures::Group& group, std::span<const int> members, const Visit& visit);

 private:
  static constexpr int kSheets = kLanes<double>;

  // A box, and a hand that stands for all that give the same there.
  struct Outcome {
    int box;
    int hand;
  };

  void weigh(const Sheet& sheet, int lane);

  const Evaluator& points_;
  const Rules& rules_;
  const Futures& futures_;
  const Kernels& kernels_;
  // Box by box, from `first_outcomes_` on.
  std::vector<Outcome> outcomes_;
  std::vector<int> first_outcomes_;
  // By box and hand.
  std::vector<std::vector<std::uint16_t>> outcome_numbers_;
  // By outcome and lane.
  std::vector<double> values_;
  std::vector<double> chances_;
  std::vector<Step> steps_;
};

}  // namespace yatzy::sheet
