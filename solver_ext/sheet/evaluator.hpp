// Whatever can say what a sheet is worth between turns: a solved table, or the yardstick.
#pragma once

#include "sheet/rules.hpp"

namespace yatzy::sheet {

class Evaluator {
 public:
  virtual ~Evaluator() = default;

  virtual const Rules& rules() const = 0;
  // The further points from a checked sheet with 0 to `most_saved` saved rolls, into `values`.
  virtual void evaluate(const Sheet& sheet, int most_saved, double* values) const = 0;
};

}  // namespace yatzy::sheet
