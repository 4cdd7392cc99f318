#include "sheet/aims/duel.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "sheet/aims/aimed_turn.hpp"
#include "sheet/endings.hpp"
#include "sheet/seeded_dice.hpp"
#include "sheet/simulate.hpp"
#include "sheet/tally.hpp"

namespace yatzy::sheet {
namespace {

void unreported(double /*share*/) {}

// Plays games on one thread.
class Referee {
 public:
  Referee(const Strategist& strategist, const std::vector<const Strategy*>& strategies)
      : strategist_(strategist), rules_(strategist.rules()) {
    for (const Strategy* each : strategies) {
      players_.push_back(each == nullptr ? nullptr : each->make_player());
    }
  }

  // The first player's share of the win, and their luck.
  std::pair<double, double> play_game(const Standing& start, int mover, SeededDice dice) {
    const int count = static_cast<int>(players_.size());
    Contest contest{std::vector(count, start), {}};
    const auto first_player = [&] { return (count - mover) % count; };
    double luck = 0;
    for (; contest.mover().sheet.open != 0; mover = (mover + 1) % count) {
      luck += play_turn(contest, players_[mover].get(), first_player(), dice);
      std::rotate(contest.players.begin(), contest.players.begin() + 1, contest.players.end());
    }
    const int best = std::ranges::max(contest.players, {}, &Standing::total).total;
    const auto winners = std::ranges::count(contest.players, best, &Standing::total);
    const bool has_won = contest.players[first_player()].total == best;
    return {has_won ? 1 / static_cast<double>(winners) : 0, luck};
  }

 private:
  // Gives how much better the turn ended for the player `judged` than was to be expected.
  double play_turn(Contest& contest, Player* player, int judged, SeededDice& dice) {
    Standing& mover = contest.players.front();
    Position position{mover.sheet, dice.roll_onto(rules_.lattice, 0), kRerolls + mover.saved};
    std::optional<AimedTurn> aimed;
    if (player == nullptr) {
      aimed.emplace(contest, strategist_.prospects(contest, unreported));
    } else {
      player->begin_turn(position);
    }
    const Chooser choose = [&](int hand, int rolls_left) {
      return aimed ? aimed->best_move(hand, rolls_left)
                   : player->choose({mover.sheet, hand, rolls_left});
    };

    const auto outlooks = strategist_.points_outlooks(contest, unreported);
    auto totals = final_totals(contest, outlooks);
    Prize prize = prize_of(judged, totals);
    const auto chance_after = [&](const Entry& entry, int saved) {
      totals[0] = {mover.total + gain_of(rules_, entry), outlooks[0].further(entry.after, saved)};
      if (judged != 0) prize = prize_of(judged, totals);
      return prize.expected(totals[judged].so_far, totals[judged].further);
    };
    double expected = 0;
    for (const Ending& ending : endings(rules_, mover.sheet, 0, position.rolls_left + 1, choose)) {
      expected += ending.chance * chance_after(ending.entry, ending.saved);
    }

    Move move = 0;
    while ((move = choose(position.hand, position.rolls_left)) >= rules_.boxes) {
      position.hand = dice.roll_onto(rules_.lattice, move - rules_.boxes);
      --position.rolls_left;
    }
    const Entry entry = rules_.enter(mover.sheet, move, position.hand);
    const int saved = rules_.saves_rolls ? position.rolls_left : 0;
    const double luck = chance_after(entry, saved) - expected;
    mover = {entry.after, mover.total + gain_of(rules_, entry), saved, mover.points};
    return luck;
  }

  const Strategist& strategist_;
  const Rules& rules_;
  std::vector<std::unique_ptr<Player>> players_;
};

}  // namespace

Wins duel(const Strategist& strategist, const Evaluator& points,
          const std::vector<const Strategy*>& players, const Sheet& start, std::int64_t games,
          std::uint64_t seed, int threads, const Progress& progress) {
  const RulesSpec& rules = strategist.rules();
  require(games >= 1 && games <= kMostGames, "games must be 1 to 100,000,000");
  require(players.size() >= 2 && players.size() <= kMostPlayers, "a duel has 2 to 6 players");
  require(rules == points.rules(), "the table follows other rules");
  for (const Strategy* each : players) {
    require(each == nullptr || rules == *each->rules, "a player follows other rules");
  }
  Wins wins{std::vector<double>(games), std::vector<double>(games)};
  const auto make_worker = [&]() -> Worker {
    return [&, referee = std::make_shared<Referee>(strategist, players)](std::int64_t game) {
      const int first = static_cast<int>(game % std::ssize(players));
      const auto [share, luck] = referee->play_game({start, 0, 0, &points}, first,
                                                    {seed, static_cast<std::uint64_t>(game)});
      wins.counted[game] = share;
      wins.without_luck[game] = share - luck;
    };
  };
  run_tasks(games, threads, make_worker, progress);
  return wins;
}

}  // namespace yatzy::sheet
