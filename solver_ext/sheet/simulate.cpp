#include "sheet/simulate.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <optional>

#include "sheet/seeded_dice.hpp"
#include "sheet/turn.hpp"

namespace yatzy::sheet {
namespace {

constexpr std::int64_t kGamesATask = 32;

// Plays games on one thread, and counts what happens in them.
class Seat {
 public:
  Seat(const Strategy& strategy, const Judge& judge)
      : tally(strategy.rules->boxes),
        rules_(*strategy.rules),
        marks_(judge.marks),
        player_(strategy.make_player()) {
    if (judge.evaluator != nullptr) judged_turn_.emplace(*judge.evaluator);
  }

  void clear_counts() {
    tally = Tally(rules_.boxes);
    marked.assign(marks_.size(), 0);
    loss = 0;
  }

  int play_game(Sheet sheet, SeededDice dice) {
    int total = 0;
    int saved = 0;
    while (sheet.open != 0) {
      Position position{sheet, dice.roll_onto(rules_.lattice, 0), kRerolls + saved};
      player_->begin_turn(position);
      if (judged_turn_) judged_turn_->plan(sheet, position.rolls_left);
      Move move = choose(position);
      for (; move >= rules_.boxes; move = choose(position)) {
        position.hand = dice.roll_onto(rules_.lattice, move - rules_.boxes);
        --position.rolls_left;
      }
      const Entry entry = rules_.enter(sheet, move, position.hand);
      tally.add(entry, 1);
      total += gain_of(rules_, entry);
      sheet = entry.after;
      if (rules_.saves_rolls) saved = position.rolls_left;
    }
    return total;
  }

  Tally tally;
  std::vector<std::int64_t> marked;
  double loss = 0;

 private:
  Move choose(const Position& position) {
    const Move move = player_->choose(position);
    if (judged_turn_) {
      judged_turn_->list_moves(position.hand, position.rolls_left, moves_);
      rank(moves_);
      for (const ValuedMove& listed : moves_) {
        if (listed.move == move) count_loss(moves_.front().value - listed.value);
      }
    }
    return move;
  }

  void count_loss(double lost) {
    loss += lost;
    for (std::size_t mark = 0; mark < marks_.size(); ++mark) {
      if (lost >= marks_[mark] - kTie) ++marked[mark];
    }
  }

  const Rules& rules_;
  const std::vector<double>& marks_;
  std::unique_ptr<Player> player_;
  std::optional<Turn> judged_turn_;
  std::vector<ValuedMove> moves_;
};

}  // namespace

Simulation simulate(const Strategy& strategy, const Judge& judge, const Sheet& start,
                    std::int64_t games, std::uint64_t seed, int threads, const Progress& progress) {
  require(games >= 1 && games <= kMostGames, "games must be 1 to 100,000,000");
  require(judge.evaluator == nullptr ||
              static_cast<const RulesSpec&>(judge.evaluator->rules()) == *strategy.rules,
          "the judge follows other rules");
  Simulation result{std::vector<std::int32_t>(games), Tally(strategy.rules->boxes),
                    std::vector<std::int64_t>(judge.marks.size())};
  std::vector<double> loss_by_task((games + kGamesATask - 1) / kGamesATask);
  std::mutex result_lock;
  const auto make_worker = [&]() -> Worker {
    return [&, seat = std::make_shared<Seat>(strategy, judge)](std::int64_t task) {
      seat->clear_counts();
      const auto end = std::min(games, (task + 1) * kGamesATask);
      for (auto game = task * kGamesATask; game < end; ++game) {
        result.scores[game] = seat->play_game(start, SeededDice(seed, game));
      }
      loss_by_task[task] = seat->loss;
      // These sums are whole numbers, and so exact in any order.
      const std::lock_guard lock(result_lock);
      result.tally.add(seat->tally);
      std::ranges::transform(result.marked, seat->marked, result.marked.begin(), std::plus());
    };
  };
  run_tasks(std::ssize(loss_by_task), threads, make_worker, progress);
  result.loss = std::accumulate(loss_by_task.begin(), loss_by_task.end(), 0.0);
  return result;
}

}  // namespace yatzy::sheet
