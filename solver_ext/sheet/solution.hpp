// The value of every sheet under optimal play, in layers that someone else owns.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "sheet/evaluator.hpp"
#include "sheet/row_format.hpp"

namespace yatzy::sheet {

// A layer's bytes: where each row starts and the last one ends, and then the rows.
class Solution : public Evaluator {
 public:
  using Offset = std::uint64_t;

  // While it is being solved, a table lacks its last layers.
  Solution(std::shared_ptr<const Layout> layout, std::vector<Bytes> layers)
      : layout_(std::move(layout)), layers_(std::move(layers)) {
    require(layers_.size() <= layout_->layers().size(), "the table has too many layers");
  }

  const Rules& rules() const override { return layout_->rules(); }
  const Layout& layout() const { return *layout_; }
  int solved_layers() const { return static_cast<int>(layers_.size()); }

  Bytes row(Boxes open, bool yatzy_scored) const {
    const int layer = Layout::layer_of(open);
    if ((open & ~layout_->scope()) != 0 || layer >= solved_layers()) {
      require(false, "the table was not solved for these open boxes");
    }
    const std::size_t place = layout_->row_of(open, yatzy_scored) * sizeof(Offset);
    const auto first = read_at<Offset>(layers_[layer], place);
    const auto end = read_at<Offset>(layers_[layer], place + sizeof(Offset));
    return slice(layers_[layer], first, end - first);
  }

  void evaluate(const Sheet& sheet, int most_saved, double* values) const override {
    decode_state(*layout_, row(sheet.open, sheet.yatzy_scored),
                 layout_->state_of(sheet.open, sheet.upper), most_saved, values);
  }

 private:
  std::shared_ptr<const Layout> layout_;
  std::vector<Bytes> layers_;
};

}  // namespace yatzy::sheet
