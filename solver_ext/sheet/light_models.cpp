#include "sheet/light_models.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "sheet/turn.hpp"

namespace yatzy::sheet {
namespace {

using HitChances = std::array<double, kMostDice + 1>;

// Of so many hits among `dice`, when each is rolled until it shows the face or the rolls run out.
HitChances hit_chances(int dice, int rolls) {
  double miss = 1;
  for (int roll = 0; roll < rolls; ++roll) miss *= (kFaces - 1.0) / kFaces;
  HitChances chances{1};
  for (int die = 1; die <= dice; ++die) {
    for (int hits = die; hits > 0; --hits) {
      chances[hits] = chances[hits] * miss + chances[hits - 1] * (1 - miss);
    }
    chances[0] *= miss;
  }
  return chances;
}

}  // namespace

template <class Payoff>
LightModels::HoldValues LightModels::play_for(Payoff payoff, int rolls) const {
  const Lattice& lattice = rules_->lattice;
  NodeValues nodes{};
  for (int hand = lattice.holds; hand < lattice.nodes; ++hand) nodes[hand] = payoff(hand);
  HoldValues values;
  values.reserve(rolls);
  for (int roll = 0; roll < rolls; ++roll) {
    if (roll > 0) take_best_holds(lattice, nodes);
    value_holds(lattice, nodes);
    values.push_back(nodes);
  }
  return values;
}

LightModels::LightModels(std::shared_ptr<const Rules> rules)
    : rules_(std::move(rules)), cheapest_first_(rules_->boxes) {
  const HitChances in_a_turn = hit_chances(rules_->dice, kRerolls + 1);
  for (Boxes open = 1; open <= kUpperBoxes; ++open) {
    const int face = std::countr_zero(open);
    for (int upper = 0; upper < rules_->threshold; ++upper) {
      for (int hits = 0; hits <= rules_->dice; ++hits) {
        bonus_chances_[open][upper] +=
            in_a_turn[hits] * bonus_chance(without(open, face), upper + (face + 1) * hits);
      }
    }
  }
  for (int box = 0; box < rules_->boxes; ++box) {
    plain_.push_back(play_for([&](int hand) { return rules_->score(box, hand); },
                              kRerolls + 1 + rules_->most_saved(1)));
  }
  std::iota(cheapest_first_.begin(), cheapest_first_.end(), 0);
  std::ranges::stable_sort(cheapest_first_, {},
                           [&](int box) { return opening_expectation(box, kRerolls + 1); });
}

// A forced joker can bar a hand from the box, which then gets nothing from it.
int LightModels::legal_points(const Sheet& sheet, int box, int hand) const {
  return has(rules_->legal_boxes(sheet.open, hand), box) ? rules_->points(box, hand, sheet.open)
                                                         : 0;
}

bool LightModels::jokers_change(const Sheet& sheet, int box) const {
  return rules_->has_further_yatzy_rules(sheet) &&
         std::ranges::any_of(rules_->lattice.alike, [&](const auto& alike) {
           const int hand = alike[rules_->dice];
           return legal_points(sheet, box, hand) != rules_->score(box, hand);
         });
}

std::vector<BoxPlan> LightModels::plans(const Position& position) const {
  const Boxes candidates = position.rolls_left > 0
                               ? rules_->boxes_in_order(position.sheet.open)
                               : rules_->legal_boxes(position.sheet.open, position.hand);
  std::array<BoxPlan, kMostBoxes> by_box{};
  std::vector<ValuedMove> ranking;
  ranking.reserve(rules_->boxes);
  for (const int box : cheapest_first_) {
    if (!has(candidates, box)) continue;
    by_box[box] = plan(position, box);
    ranking.push_back({box, by_box[box].with_bonus});
  }
  rank(ranking);
  std::vector<BoxPlan> ranked;
  ranked.reserve(ranking.size());
  for (const auto& [box, value] : ranking) {
    ranked.push_back(by_box[box]);
    ranked.back().with_bonus = value;
  }
  return ranked;
}

BoxPlan LightModels::plan(const Position& position, int box) const {
  const auto& [sheet, hand, rolls_left] = position;
  BoxPlan best{.box = box, .move = box, .expectation = kNever<double>, .with_bonus = 0};
  if (has(rules_->legal_boxes(sheet.open, hand), box)) {
    best.expectation = rules_->points(box, hand, sheet.open);
  }
  if (rolls_left > 0) {
    HoldValues with_jokers;
    if (jokers_change(sheet, box)) {
      with_jokers =
          play_for([&](int end) { return legal_points(position.sheet, box, end); }, rolls_left);
    }
    const NodeValues& values = (with_jokers.empty() ? plain_[box] : with_jokers)[rolls_left - 1];
    for (const int hold : rules_->holds_in(hand)) {
      if (values[hold] > best.expectation + kTie) {
        best.move = rules_->boxes + hold;
        best.expectation = values[hold];
      }
    }
  }
  best.with_bonus = best.expectation + bonus_term_after(position, box);
  return best;
}

// A bonus that this very entry earns counts in full.
double LightModels::bonus_term_after(const Position& position, int box) const {
  const Sheet& sheet = position.sheet;
  if (box >= kFaces || sheet.upper >= rules_->threshold) return bonus_term(sheet.open, sheet.upper);
  const int held = rules_->lattice.counts[position.hand][box];
  const HitChances chances = hit_chances(rules_->dice - held, position.rolls_left);
  double chance = 0;
  for (int hits = 0; held + hits <= rules_->dice; ++hits) {
    const int upper = sheet.upper + (box + 1) * (held + hits);
    chance += chances[hits] * bonus_chance(without(sheet.open, box), upper);
  }
  return rules_->bonus * chance;
}

Entry LightModels::worst_case(const Sheet& sheet, int hold, int& worst_hand) const {
  const Lattice& lattice = rules_->lattice;
  Entry worst;
  worst_hand = 0;
  for (int hand = lattice.holds; hand < lattice.nodes; ++hand) {
    if (!lattice.contains(hand, hold)) continue;
    const Entry entry = rules_->highest_entry(sheet, hand);
    if (worst_hand == 0 || entry.points + entry.extra < worst.points + worst.extra) {
      worst = entry;
      worst_hand = hand;
    }
  }
  return worst;
}

double LightModels::chance_of_making(const Position& position, int hold, int box) const {
  // Three of each face make the usual threshold with five dice, and four with six.
  const int enough = box < kFaces ? (rules_->dice - 2) * (box + 1) : 1;
  const auto is_made = [&](int hand) {
    return legal_points(position.sheet, box, hand) >= enough ? 1.0 : 0.0;
  };
  if (hold == position.hand) return is_made(hold);
  return play_for(is_made, position.rolls_left).back()[hold];
}

}  // namespace yatzy::sheet
