#include "sheet/aims/strategist.hpp"

#include <cstdlib>
#include <utility>

#include "sheet/tally.hpp"

namespace yatzy::sheet {
namespace {
double knob(const char* name, double usual) {
  const char* v = std::getenv(name);
  return v ? std::atof(v) : usual;
}

// Up to here five dice are solved whatever it costs.
constexpr int kTargetBoxes = 8;
constexpr int kDuelBoxes = 3;
// Beyond them, each of these is about a quarter of a second with AVX2, but for the first, which is
// a second. They count `Endgame::work`, or sheets.
constexpr std::int64_t kTargetSheets = 30'000;
const std::int64_t kEndgameWork = knob("K_END", 1'500'000);
const std::int64_t kSpreadSheets = knob("K_SPREAD", 50'000);
const std::int64_t kReachSheets = knob("K_REACH", 8'000);
// No endgame with more pairs of sheets is within kEndgameWork.
constexpr std::int64_t kEndgamePairs = 200'000;

// Play for points ignores the standings, and `reach` knows the others' totals beforehand. The truth
// lies between, and the later a player finishes, the more they get to know.
const double kFirstReachWeight = knob("K_W0", 0.75);
const double kLastReachWeight = knob("K_W1", 0.75);

// Below this, rounded tables tell nothing apart.
constexpr double kRoughTie = 1e-6;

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

// Empty unless the mover has at most one opponent who is still playing, and no other.
std::optional<Matchup> matchup_of(const Contest& contest) {
  if (contest.target) return Matchup{contest.mover(), {{}, *contest.target}, 1};
  const auto others = std::span(contest.players).subspan(1);
  const auto is_playing = [](const Standing& each) { return each.sheet.open != 0; };
  if (others.size() > 1 && std::ranges::any_of(others, is_playing)) return {};
  const Standing best = std::ranges::max(others, {}, &Standing::total);
  const auto leaders = std::ranges::count(others, best.total, &Standing::total);
  return Matchup{contest.mover(), best, 1.0 / static_cast<double>(leaders + 1)};
}

}  // namespace

FurtherPoints Outlook::further(const Sheet& sheet, int saved) const {
  if (!spread && !reach) return bell_curve(*points, sheet, saved);
  FurtherPoints mixed;
  if (spread) mixed.add(spread->curve(sheet, saved), 1 - reach_weight);
  if (reach) mixed.add(reach->curve(sheet, saved), spread ? reach_weight : 1);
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

bool Strategist::is_far(const Rules& rules, const Sheet& sheet) {
  return rules.dice < kMostDice && Futures::count(rules, sheet) > kTargetSheets;
}

Prospects Strategist::prospects(const Contest& contest, const Progress& progress) const {
  const Standing& mover = contest.mover();
  if (contest.target && open_count(mover.sheet) > kTargetBoxes) {
    const auto reach = is_far(*rules_, mover.sheet) ? curves(Play::kReach, mover, progress)
                                                    : whole_game(Play::kReach, mover);
    const auto payoff = [reach, lead = mover.total - *contest.target](const Entry& entry,
                                                                      int saved) {
      return reach->curve(entry.after, saved).at(lead + gain_of(reach->rules(), entry));
    };
    if (reach) return {payoff, kRoughTie, {}};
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
  return {payoff, kRoughTie, all};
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
  if (cost > kReachSheets) return all;
  const auto count = std::ssize(players);
  const auto yet_to_move = std::ranges::count_if(players, [&](const Standing& each) {
    return open_count(each.sheet) == open_count(contest.mover().sheet);
  });
  for (int i = 0; i < count; ++i) {
    const auto finishing_before = (i + count - yet_to_move) % count;
    const double lateness = count == 1 ? 1 : static_cast<double>(finishing_before) / (count - 1);
    all[i].reach = curves(Play::kReach, players[i], progress);
    all[i].reach_weight = kFirstReachWeight + (kLastReachWeight - kFirstReachWeight) * lateness;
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
