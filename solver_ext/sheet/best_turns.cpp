#include "sheet/best_turns.hpp"

#include <algorithm>

#include "sheet/tally.hpp"

namespace yatzy::sheet {

BestTurns::BestTurns(const Evaluator& points, const Futures& futures, const Kernels& kernels)
    : points_(points), rules_(points.rules()), futures_(futures), kernels_(kernels) {
  const Lattice& lattice = rules_.lattice;
  require(rules_.dice < kMostDice, "whole games are followed exactly for five dice only");
  const bool all_alike_differs = rules_.joker != Joker::kNone || rules_.extra_yatzy > 0;
  for (int box = 0; box < rules_.boxes; ++box) {
    first_outcomes_.push_back(static_cast<int>(outcomes_.size()));
    // By points, and after them by the face of all alike.
    std::vector<int> numbers(rules_.most_points(box) + 1 + kFaces, -1);
    auto& by_hand = outcome_numbers_.emplace_back();
    for (int hand = lattice.holds; hand < lattice.nodes; ++hand) {
      int& number = all_alike_differs && lattice.is_all_alike(hand)
                        ? numbers[rules_.most_points(box) + 1 + lattice.highest_face(hand)]
                        : numbers[rules_.score(box, hand)];
      if (number < 0) {
        number = static_cast<int>(outcomes_.size());
        outcomes_.push_back({box, hand});
      }
      by_hand.push_back(number);
    }
  }
  first_outcomes_.push_back(static_cast<int>(outcomes_.size()));
  require(outcomes_.size() <= kMostOutcomes, "the boxes give too many different scores");
  values_.resize(outcomes_.size() * kSheets);
  chances_.resize(values_.size());
  steps_.resize(values_.size());
}

void BestTurns::play(const Futures::Group& group, std::span<const int> members,
                     const Visit& visit) {
  const Boxes legal = rules_.boxes_in_order(group.open);
  std::array<const std::uint16_t*, kMostBoxes> by_box{};
  EndingsJob job{.sheets = 0,
                 .outcomes_by_box = by_box.data(),
                 .boxes = 0,
                 .outcomes = static_cast<int>(outcomes_.size()),
                 .values = values_.data(),
                 .chances = chances_.data()};
  for_each_box(legal, [&](int box) { by_box[job.boxes++] = outcome_numbers_[box].data(); });
  std::array<Step, kMostOutcomes> possible;
  for (; !members.empty(); members = members.subspan(job.sheets)) {
    job.sheets = std::min(kSheets, static_cast<int>(members.size()));
    for (int lane = 0; lane < job.sheets; ++lane) weigh(futures_.sheet(group, members[lane]), lane);
    kernels_.endings(job);
    for (int lane = 0; lane < job.sheets; ++lane) {
      std::size_t count = 0;
      for_each_box(legal, [&](int box) {
        for (int i = first_outcomes_[box]; i < first_outcomes_[box + 1]; ++i) {
          possible[count] = steps_[i * kSheets + lane];
          possible[count].chance = chances_[i * kSheets + lane];
          count += possible[count].chance > 0 ? 1 : 0;
        }
      });
      visit(members[lane], std::span(possible).first(count));
    }
  }
}

void BestTurns::weigh(const Sheet& sheet, int lane) {
  Sheet next = sheet;
  double value = 0;
  int place = 0;
  for_each_box(rules_.boxes_in_order(sheet.open), [&](int box) {
    for (int i = first_outcomes_[box]; i < first_outcomes_[box + 1]; ++i) {
      const int hand = outcomes_[i].hand;
      const Entry entry = rules_.enter(sheet, box, hand);
      if (entry.after != next) {
        next = entry.after;
        points_.evaluate(next, 0, &value);
        place = futures_.place(next);
      }
      const int gain = gain_of(rules_, entry);
      const bool is_legal = has(rules_.legal_boxes(sheet.open, hand), box);
      values_[i * kSheets + lane] = is_legal ? value + gain : kNever<double>;
      steps_[i * kSheets + lane] = {static_cast<std::int16_t>(box),
                                    static_cast<std::int16_t>(entry.points),
                                    static_cast<std::int16_t>(gain),
                                    entry.earns_bonus,
                                    place,
                                    0};
    }
  });
}

}  // namespace yatzy::sheet
