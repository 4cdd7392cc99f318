#include "sheet/aims/strategist.hpp"

#include <utility>

#include "sheet/aims/rough_spread.hpp"
#include "sheet/tally.hpp"

namespace yatzy::sheet {
namespace {

// Up to here five dice are solved whatever it costs.
constexpr int kTargetBoxes = 8;
constexpr int kDuelBoxes = 3;
// Beyond them, each of these is about a quarter of a second with AVX2, but for the first, which is
// a second. They count `Endgame::work`, or sheets.
constexpr std::int64_t kTargetSheets = 30'000;
constexpr std::int64_t kEndgameWork = 1'500'000;
constexpr std::int64_t kSpreadSheets = 50'000;
constexpr std::int64_t kReachSheets = 8'000;
// No endgame with more pairs of sheets is within kEndgameWork.
constexpr std::int64_t kEndgamePairs = 200'000;

// Play for points ignores the standings, and `reach` knows the others' totals beforehand. The truth
// lies between, and the later a player finishes, the more they get to know. These are for two
// players. The best of several totals is easier to foresee, which brings the weights nearer to 1.
constexpr double kFirstReachWeight = 0.62;
constexpr double kLastReachWeight = 0.7;

// Where `reach` takes too long, it is taken for the spread moved up by so many deviations.
constexpr double kReachInDeviations = 0.22;

// Below these, a rounded table and an estimate tell nothing apart.
constexpr double kRoundedTie = 1e-6;
constexpr double kEstimatedTie = 1e-4;

// The sheets ahead, weighted by what a curve costs under these rules against under plain ones.
std::int64_t cost_of(const Rules& rules, const Standing& player) {
  constexpr int kPlainLength = 150;
  const bool has_extra = player.sheet.yatzy_scored || has(player.sheet.open, rules.yatzy_box);
  const int length = 100 + static_cast<int>(rules.bonus) + (has_extra ? 2 * rules.extra_yatzy : 0);
  const int rolls =
      kRerolls + 1 + (rules.saves_rolls ? player.saved + open_count(player.sheet) : 0);
  const int dice_factor = rules.dice == kMostDice ? rolls : 1;
  return Futures::count(rules, player.sheet) * dice_factor * length / kPlainLength;
}

// Empty if there are several opponents, and any of them is still playing.
std::optional<Matchup> matchup_of(const Contest& contest) {
  if (contest.target) return Matchup{contest.mover(), {{}, *contest.target}, 1};
  const auto others = std::span(contest.players).subspan(1);
  const auto is_playing = [](const Standing& each) { return each.sheet.open != 0; };
  if (others.size() > 1 && std::ranges::any_of(others, is_playing)) return {};
  const Standing best = std::ranges::max(others, {}, &Standing::total);
  const auto leaders = std::ranges::count(others, best.total, &Standing::total);
  return Matchup{contest.mover(), best, 1.0 / static_cast<double>(leaders + 1)};
}

bool is_settled(const Rules& rules, const Sheet& sheet, int lacking) {
  return lacking <= 0 || lacking > most_further_points(rules, sheet);
}

// Rounding must not make a chance look hopeless or sure.
Payoff payoff_by(const std::shared_ptr<const ScoreCurves>& reach, int lacking) {
  static constexpr double kSlightest = 1e-9;
  return [reach, lacking](const Entry& entry, int saved) {
    const int further = lacking - gain_of(reach->rules(), entry);
    if (is_settled(reach->rules(), entry.after, further)) return further <= 0 ? 1.0 : 0.0;
    return std::clamp(reach->curve(entry.after, saved).at(-further), kSlightest, 1 - kSlightest);
  };
}

}  // namespace

FurtherPoints Outlook::further(const Sheet& sheet, int saved) const {
  FurtherPoints mixed;
  if (reach) {
    if (spread) mixed.add(spread->curve(sheet, saved), 1 - reach_weight);
    mixed.add(reach->curve(sheet, saved), spread ? reach_weight : 1);
    return mixed;
  }
  FurtherPoints for_points;
  if (spread) {
    for_points.add(spread->curve(sheet, saved), 1);
  } else {
    for_points = rough_spread(*points, sheet, saved);
  }
  const double gain = reach_weight * kReachInDeviations * for_points.standard_deviation();
  const int whole = static_cast<int>(gain);
  mixed.add(for_points, whole, whole + 1 - gain);
  if (gain > whole) mixed.add(for_points, whole + 1, gain - whole);
  return mixed;
}

std::vector<FinalTotal> final_totals(const Contest& contest, const std::vector<Outlook>& outlooks) {
  std::vector<FinalTotal> totals;
  for (const Standing& player : contest.players) {
    totals.push_back({player.total, outlooks[totals.size()].further(player.sheet, player.saved)});
  }
  return totals;
}

Strategist::Strategist(std::shared_ptr<const Rules> rules, std::shared_ptr<Shelf> shelf,
                       const Kernels& kernels, WholeGames whole_games)
    : rules_(std::move(rules)),
      shelf_(std::move(shelf)),
      kernels_(kernels),
      whole_games_(std::move(whole_games)) {
  for (const auto& table : whole_games_) {
    require(table && static_cast<const RulesSpec&>(table->rules()) == *rules_,
            "a table follows other rules");
  }
}

bool Strategist::is_far(const Rules& rules, const Sheet& sheet, int lacking) {
  return rules.dice < kMostDice && !is_settled(rules, sheet, lacking) &&
         Futures::count(rules, sheet) > kTargetSheets;
}

Prospects Strategist::prospects(const Contest& contest, const Progress& progress) const {
  const Standing& mover = contest.mover();
  const int lacking = contest.target.value_or(0) - mover.total;
  if (contest.target && is_settled(*rules_, mover.sheet, lacking)) {
    return {[lacking](const Entry& /*entry*/, int /*saved*/) { return lacking <= 0 ? 1.0 : 0.0; },
            kTie,
            {}};
  }
  if (contest.target && open_count(mover.sheet) > kTargetBoxes) {
    const auto reach = is_far(*rules_, mover.sheet, lacking) ? curves(Play::kReach, mover, progress)
                                                             : whole_game(Play::kReach, mover);
    if (reach) return {payoff_by(reach, lacking), kRoundedTie, {}};
  }
  const auto exact = solved(contest, progress);
  return exact ? *exact : estimate(contest, progress);
}

std::optional<Prospects> Strategist::solved(const Contest& contest,
                                            const Progress& progress) const {
  const auto matchup = matchup_of(contest);
  if (!matchup) return {};
  const Sheet& own = matchup->mover.sheet;
  const Sheet& other = matchup->other.sheet;
  const bool is_due =
      rules_->dice < kMostDice && (other.open == 0 || open_count(own) <= kDuelBoxes);
  if (!is_due && Futures::count(*rules_, own) * Futures::count(*rules_, other) > kEndgamePairs) {
    return {};
  }
  std::shared_ptr<Endgame> fresh;
  if (!is_due) {
    fresh = std::make_shared<Endgame>(rules_, *matchup);
    if (fresh->work(kEndgameWork) > kEndgameWork) return {};
  }
  std::optional<Payoff> payoff;
  auto endgame = shelf_->find<Endgame>(
      *rules_, [&](const Endgame& each) { return (payoff = each.payoff(*matchup)).has_value(); });
  if (!endgame) {
    if (!fresh) fresh = std::make_shared<Endgame>(rules_, *matchup);
    fresh->solve(kernels_, progress);
    shelf_->keep(endgame = fresh);
    payoff = endgame->payoff(*matchup);
  }
  const auto keeping_its_table = [endgame, payoff](const Entry& entry, int saved) {
    return payoff.value()(entry, saved);
  };
  return Prospects{keeping_its_table, kTie, {}};
}

Prospects Strategist::estimate(const Contest& contest, const Progress& progress) const {
  const auto all = outlooks(contest, progress);
  const Prize prize =
      contest.target ? Prize(*contest.target) : prize_of(0, final_totals(contest, all));
  // Entries come box by box, and most in a box lead to the same sheet.
  auto payoff = [prize, own = all.front(), total = contest.mover().total,
                 last = std::pair(contest.mover().sheet, 0),
                 further = FurtherPoints()](const Entry& entry, int saved) mutable {
    if (const std::pair next(entry.after, saved); std::exchange(last, next) != next) {
      further = own.further(entry.after, saved);
    }
    return prize.expected(total + gain_of(own.points->rules(), entry), further);
  };
  return {payoff, kEstimatedTie, all};
}

std::vector<Outlook> Strategist::points_outlooks(const Contest& contest,
                                                 const Progress& progress) const {
  std::vector<Outlook> all;
  for (const Standing& player : contest.players) {
    Outlook& outlook = all.emplace_back(Outlook{player.points, nullptr, nullptr});
    if (rules_->dice < kMostDice &&
        cost_of(*rules_, player) <= kSpreadSheets / std::ssize(contest.players)) {
      outlook.spread = curves(Play::kSpread, player, progress);
    }
  }
  return all;
}

// `reach` flatters, so all the players get it or none.
std::vector<Outlook> Strategist::outlooks(const Contest& contest, const Progress& progress) const {
  auto all = points_outlooks(contest, progress);
  const auto& players = contest.players;
  std::int64_t cost = 0;
  for (const Standing& player : players) cost += cost_of(*rules_, player);
  const auto count = std::ssize(players);
  const auto opponents = static_cast<double>(std::max<std::ptrdiff_t>(count - 1, 1));
  const auto yet_to_move = std::ranges::count_if(players, [&](const Standing& each) {
    return open_count(each.sheet) == open_count(contest.mover().sheet);
  });
  for (int i = 0; i < count; ++i) {
    const auto finishing_before = (i + count - yet_to_move) % count;
    const double lateness = static_cast<double>(finishing_before) / opponents;
    if (cost <= kReachSheets) all[i].reach = curves(Play::kReach, players[i], progress);
    const double weight = kFirstReachWeight + (kLastReachWeight - kFirstReachWeight) * lateness;
    all[i].reach_weight = contest.target ? 1 : 1 - (1 - weight) / opponents;
  }
  return all;
}

std::shared_ptr<const ScoreCurves> Strategist::whole_game(Play play, const Standing& player) const {
  for (const auto& table : whole_games_) {
    if (table->play() == play && table->covers(player.sheet, player.saved)) return table;
  }
  return nullptr;
}

std::shared_ptr<const ScoreCurves> Strategist::curves(Play play, const Standing& player,
                                                      const Progress& progress) const {
  if (auto whole = whole_game(play, player)) return whole;
  auto table = shelf_->find<ScoreCurves>(*rules_, [&](const ScoreCurves& each) {
    return each.play() == play && each.covers(player.sheet, player.saved);
  });
  if (table) return table;
  const auto fresh = std::make_shared<ScoreCurves>(rules_, play, player.sheet, player.saved);
  fresh->solve(player.points, kernels_, 1, progress);
  shelf_->keep(table = fresh);
  return table;
}

}  // namespace yatzy::sheet
