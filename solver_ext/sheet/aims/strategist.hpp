// What an entry is worth in a contest: exactly where that is quick enough, and else as estimated.
//
// The choice between the two follows from the contest alone, never from what is solved already.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sheet/aims/shelf.hpp"
#include "sheet/aims/totals.hpp"

namespace yatzy::sheet {

// How one player's further points may fall, from the present sheet or one that follows.
struct Outlook {
  const Evaluator* points;
  std::shared_ptr<const ScoreCurves> spread;
  std::shared_ptr<const ScoreCurves> reach;
  double reach_weight = 0;

  FurtherPoints further(const Sheet& sheet, int saved) const;
};

struct Prospects {
  Payoff payoff;
  // Chances closer than this count as equal.
  double tie;
  // What an estimate rests on, by player. Empty if the payoff is exact.
  std::vector<Outlook> outlooks;
};

// Safe for many threads.
class Strategist {
 public:
  // Whole games' tables, which save solving their parts. A far target needs the reach.
  using WholeGames = std::vector<std::shared_ptr<const ScoreCurves>>;

  Strategist(std::shared_ptr<const Rules> rules, std::shared_ptr<Shelf> shelf,
             const Kernels& kernels, WholeGames whole_games);

  const Rules& rules() const { return *rules_; }
  // Whether a target of so many further points takes too long without the whole game's reach.
  static bool is_far(const Rules& rules, const Sheet& sheet, int lacking);

  Prospects prospects(const Contest& contest, const Progress& progress) const;
  Prospects estimate(const Contest& contest, const Progress& progress) const;
  // Each player's, if all played for points.
  std::vector<Outlook> points_outlooks(const Contest& contest, const Progress& progress) const;

 private:
  using Play = ScoreCurves::Play;

  std::optional<Prospects> solved(const Contest& contest, const Progress& progress) const;
  std::vector<Outlook> outlooks(const Contest& contest, const Progress& progress) const;
  std::shared_ptr<const ScoreCurves> whole_game(Play play, const Standing& player) const;
  std::shared_ptr<const ScoreCurves> curves(Play play, const Standing& player,
                                            const Progress& progress) const;

  std::shared_ptr<const Rules> rules_;
  std::shared_ptr<Shelf> shelf_;
  const Kernels& kernels_;
  WholeGames whole_games_;
};

std::vector<FinalTotal> final_totals(const Contest& contest, const std::vector<Outlook>& outlooks);

}  // namespace yatzy::sheet
