// A sheet's worth by rule of thumb: a price on each open box and saved roll, and the bonus term.
#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "sheet/evaluator.hpp"
#include "sheet/light_models.hpp"

namespace yatzy::sheet {

class Yardstick : public Evaluator {
 public:
  Yardstick(std::shared_ptr<const LightModels> models, std::vector<double> prices,
            double roll_price)
      : models_(std::move(models)), prices_(std::move(prices)), roll_price_(roll_price) {
    const auto is_price = [](double price) { return price >= 0 && price <= kMostPoints; };
    require(std::ssize(prices_) == models_->rules().boxes &&
                std::ranges::all_of(prices_, is_price) && is_price(roll_price),
            "every box and a saved roll need a price of 0 to 2000");
  }

  const Rules& rules() const override { return models_->rules(); }

  void evaluate(const Sheet& sheet, int most_saved, double* values) const override {
    double value = models_->bonus_term(sheet.open, sheet.upper);
    for_each_box(sheet.open, [&](int box) { value += prices_[box]; });
    // More saved rolls than the remaining turns are likely to use add nothing.
    const int useful = kUsefulRollsATurn * std::popcount(sheet.open);
    for (int saved = 0; saved <= most_saved; ++saved) {
      values[saved] = value + roll_price_ * std::min(saved, useful);
    }
  }

 private:
  static constexpr int kUsefulRollsATurn = 4;

  std::shared_ptr<const LightModels> models_;
  std::vector<double> prices_;
  double roll_price_;
};

}  // namespace yatzy::sheet
