#include "sheet/aims/aimed_turn.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "sheet/tally.hpp"

namespace yatzy::sheet {

AimedTurn::AimedTurn(Contest contest, Prospects prospects)
    : rules_(contest.mover().points->rules()),
      contest_(std::move(contest)),
      outlooks_(std::move(prospects.outlooks)),
      tie_(prospects.tie),
      chances_(*mover().points),
      points_(*mover().points) {
  chances_.plan(mover().sheet, kRerolls + mover().saved, prospects.payoff);
  points_.plan(mover().sheet, kRerolls + mover().saved);
}

std::vector<ValuedMove> AimedTurn::ranked_moves(int hand, int rolls_left) const {
  std::vector<ValuedMove> moves;
  points_.list_moves(hand, rolls_left, moves);
  rank(moves);
  for (auto& [move, value] : moves) {
    value = std::clamp(chances_.value_of(move, hand, rolls_left), 0.0, 1.0);
  }
  rank(moves, tie_);
  return moves;
}

Move AimedTurn::best_move(int hand, int rolls_left) const {
  const auto for_each_move = [&](auto visit) {
    for_each_box(rules_.legal_boxes(mover().sheet.open, hand), visit);
    if (rolls_left == 0) return;
    for (const int hold : rules_.holds_in(hand)) visit(rules_.boxes + hold);
  };
  const auto chance_of = [&](Move move) { return chances_.value_of(move, hand, rolls_left); };
  double best_chance = 0;
  for_each_move([&](Move move) { best_chance = std::max(best_chance, chance_of(move)); });
  ValuedMove best{-1, kNever<double>};
  for_each_move([&](Move move) {
    if (chance_of(move) < best_chance - tie_) return;
    const double points = points_.value_of(move, hand, rolls_left);
    if (best.move < 0 || points > best.value + kTie) best = {move, points};
  });
  return best.move;
}

std::vector<Ending> AimedTurn::endings_of_turn() const {
  return endings_after(rules_.boxes, 0, kRerolls + 1 + mover().saved);
}

std::vector<Ending> AimedTurn::endings_after(Move move, int hand, int rolls_left) const {
  if (move < rules_.boxes) {
    return {
        {rules_.enter(mover().sheet, move, hand), hand, rules_.saves_rolls ? rolls_left : 0, 1}};
  }
  return endings(rules_, mover().sheet, move - rules_.boxes, rolls_left,
                 [this](int rolled, int left) { return best_move(rolled, left); });
}

std::vector<double> AimedTurn::chances_of_all(std::span<const Ending> endings) const {
  double won = 0;
  double all = 0;
  for (const Ending& ending : endings) {
    won += ending.chance * chance_after(ending);
    all += ending.chance;
  }
  std::vector<double> chances{std::clamp(won / all, 0.0, 1.0)};
  const std::vector<double> weights = rivals_weights(endings);
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (const double weight : weights) chances.push_back((1 - chances.front()) * weight / sum);
  return chances;
}

// In proportion to their chances.
std::vector<double> AimedTurn::rivals_weights(std::span<const Ending> endings) const {
  const auto rivals = std::span(contest_.players).subspan(1);
  std::vector<double> weights;
  if (is_exact()) {
    // There is just one, or they have all finished.
    for (const Standing& rival : rivals) {
      weights.push_back(rival.total == std::ranges::max(rivals, {}, &Standing::total).total ? 1
                                                                                            : 0);
    }
    return weights;
  }
  auto totals = final_totals(contest_, outlooks_);
  totals.front().further = {};
  for (const Ending& ending : endings) {
    totals.front().further.add(outlooks_.front().further(ending.entry.after, ending.saved),
                               gain_of(rules_, ending.entry), ending.chance);
  }
  for (int i = 0; i < std::ssize(rivals); ++i) {
    const auto& [so_far, further] = totals[i + 1];
    // The second term keeps the sum above 0 when the mover is sure to win.
    weights.push_back(prize_of(i + 1, totals).expected(so_far, further) +
                      kTie * prize_of(i, std::span(totals).subspan(1)).expected(so_far, further));
  }
  return weights;
}

}  // namespace yatzy::sheet
