#include "sheet/layout.hpp"

#include <utility>

#include "sheet/kernel.hpp"

namespace yatzy::sheet {

Layout::Layout(std::shared_ptr<const Rules> rules, Boxes scope)
    : rules_(std::move(rules)),
      scope_(scope),
      lanes_(rules_->dice == kMostDice ? kLanes<RealFor<6>> : kLanes<RealFor<5>>) {
  require(scope <= rules_->all_boxes(), "open names a box that the sheet does not have");
  number_rows();

  std::vector<Example> examples;
  for (int count = 0; count <= std::popcount(scope & kUpperBoxes); ++count) {
    for (Boxes open = 0; open <= kUpperBoxes; ++open) {
      if (std::popcount(open) == count && (open & ~scope) == 0) number_states(open, examples);
    }
    while (examples.size() % lanes_ != 0) examples.push_back(examples.back());
    blocks_.resize(examples.size() / lanes_, {.open_upper_count = count, .legal_faces = 0});
  }
  for (std::size_t state = 0; state < examples.size(); ++state) {
    blocks_[state / lanes_].legal_faces |= rules_->boxes_in_order(examples[state].open);
  }
  for (std::size_t first = 0; first < examples.size(); first += lanes_) {
    link_block(&examples[first]);
  }
}

std::int64_t Layout::values_in(int layer) const {
  std::int64_t in_a_row = 0;
  for (const Block& block : blocks_) in_a_row += (most_saved(layer, block) + 1) * lanes_;
  return in_a_row * std::ssize(layers_[layer]);
}

void Layout::number_rows() {
  layers_.resize(layer_of(scope_) + 1);
  row_numbers_.resize(row_key(scope_, true) + 1);
  for (Boxes open = 0; open <= scope_; open += kUpperBoxes + 1) {
    if ((open & ~scope_) != 0) continue;
    auto& layer = layers_[layer_of(open)];
    for (const bool scored : {false, true}) {
      if (scored && (rules_->extra_yatzy == 0 || has(open, rules_->yatzy_box))) continue;
      row_numbers_[row_key(open, scored)] = static_cast<int>(layer.size());
      layer.push_back({.open_lower = open, .yatzy_scored = scored});
    }
  }
}

void Layout::number_states(Boxes open_upper, std::vector<Example>& examples) {
  settled_[open_upper] = examples.size();
  states_[open_upper].fill(settled_[open_upper]);
  examples.push_back({.open = open_upper, .upper = 0, .is_settled = true});

  int last_goal = 0;
  for (int upper = 0; upper < rules_->threshold; ++upper) {
    if (!rules_->can_sum_to(~open_upper, upper)) continue;
    const int goal = rules_->bonus_goal(open_upper, upper);
    if (goal == 0) continue;
    if (goal != last_goal) examples.push_back({open_upper, upper, false});
    last_goal = goal;
    states_[open_upper][upper] = examples.size() - 1;
  }
}

void Layout::link_block(const Example* examples) {
  for (int face = 0; face < kFaces; ++face) {
    for (int hits = 0; hits <= rules_->dice; ++hits) {
      for (int lane = 0; lane < lanes_; ++lane) {
        after_upper_.push_back(state_after(examples[lane], face, hits));
      }
    }
  }
}

int Layout::state_after(const Example& example, int face, int hits) const {
  if (!has(rules_->boxes_in_order(example.open), face)) return illegal_state();
  const Boxes open = without(example.open, face);
  if (example.is_settled) return settled_state(open);
  const int upper = example.upper + (face + 1) * hits;
  return upper >= rules_->threshold ? bonus_state(open) : state_of(open, upper);
}

}  // namespace yatzy::sheet
