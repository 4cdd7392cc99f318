// Where each sheet's value lies in a table.
//
// A row holds the sheets with the same lower boxes open, and a layer the rows with equally many.
// Within a row a state is a set of open upper boxes and a class of upper sums. Two sums share a
// class when the same results in the open boxes earn the bonus from both. All sums from which the
// bonus is earned or out of reach share the class "settled".
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "sheet/rules.hpp"

namespace yatzy::sheet {

class Layout {
 public:
  struct Row {
    Boxes open_lower;
    bool yatzy_scored;
  };

  // States with equally many upper boxes open do not lead to each other, and so can share a block.
  struct Block {
    int open_upper_count;
    Boxes legal_faces;
  };

  // Covers the sheets whose open boxes are all in `scope`.
  Layout(std::shared_ptr<const Rules> rules, Boxes scope);

  const Rules& rules() const { return *rules_; }
  Boxes scope() const { return scope_; }
  int lanes() const { return lanes_; }
  const std::vector<std::vector<Row>>& layers() const { return layers_; }
  const std::vector<Block>& blocks() const { return blocks_; }
  int states() const { return static_cast<int>(blocks_.size()) * lanes_; }

  static int layer_of(Boxes open) { return std::popcount(open >> kFaces); }
  // Within its layer.
  int row_of(Boxes open, bool yatzy_scored) const {
    return row_numbers_[row_key(open, yatzy_scored && rules_->extra_yatzy > 0)];
  }
  int state_of(Boxes open, int upper) const { return states_[open & kUpperBoxes][upper]; }
  int most_saved(int layer, const Block& block) const {
    return rules_->most_saved(layer + block.open_upper_count);
  }
  // How many values a layer holds, which is also a measure of the work.
  std::int64_t values_in(int layer) const;

  // While a row is solved it has more states: for each set of open upper boxes "settled, with the
  // bonus still to be paid", and one that is worth kNever, to which illegal entries lead.
  int bonus_state(Boxes open_upper) const { return states() + static_cast<int>(open_upper); }
  int settled_state(Boxes open_upper) const { return settled_[open_upper]; }
  int illegal_state() const { return bonus_state(kUpperBoxes) + 1; }
  int working_states() const { return illegal_state() - 1 + lanes_; }
  // The state after an upper entry, by face, hits and lane.
  const std::uint16_t* after_upper(int block) const {
    return &after_upper_[block * kFaces * (rules_->dice + 1) * lanes_];
  }

 private:
  // One sheet of a state's class. No sum is kept for the settled class.
  struct Example {
    Boxes open;
    int upper;
    bool is_settled;
  };

  static int row_key(Boxes open, bool yatzy_scored) {
    return static_cast<int>(open >> kFaces) * 2 + (yatzy_scored ? 1 : 0);
  }
  void number_rows();
  void number_states(Boxes open_upper, std::vector<Example>& examples);
  void link_block(const Example* examples);
  int state_after(const Example& example, int face, int hits) const;

  std::shared_ptr<const Rules> rules_;
  Boxes scope_;
  int lanes_;
  std::vector<std::vector<Row>> layers_;
  std::vector<int> row_numbers_;
  std::vector<Block> blocks_;
  std::array<std::array<std::uint16_t, kMostUpper + 1>, kUpperBoxes + 1> states_{};
  std::array<std::uint16_t, kUpperBoxes + 1> settled_{};
  std::vector<std::uint16_t> after_upper_;
};

}  // namespace yatzy::sheet
