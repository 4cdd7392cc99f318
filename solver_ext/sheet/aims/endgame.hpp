// The rest of a game solved exactly: between two players, or for one against a fixed total.
//
// The state is both sheets and the lead. Only the leads that can come about are solved.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "sheet/aims/contest.hpp"
#include "sheet/aims/curve_turn.hpp"
#include "sheet/parallel.hpp"
#include "sheet/turn.hpp"

namespace yatzy::sheet {

// A fixed total is an opponent whose sheet is full.
struct Matchup {
  Standing mover;
  Standing other;
  // What an equal total is worth to the mover.
  double tie;
};

class Endgame {
 public:
  Endgame(std::shared_ptr<const Rules> rules, const Matchup& start);

  // In rolls of five dice played for one lead. It stops counting once it is past `enough`.
  std::int64_t work(std::int64_t enough) const;
  void solve(const Kernels& kernels, const Progress& progress);

  const Rules& rules() const { return *rules_; }
  std::size_t bytes() const;
  // For the start, and any matchup that can follow from it. It must not outlive this.
  std::optional<Payoff> payoff(const Matchup& matchup) const;

 private:
  using Sides = std::array<int, 2>;

  // A sheet that can come about.
  struct State {
    Sheet sheet;
    Bands gains;
    int most_further;
  };

  struct Stretch {
    int first;
    int size;
    std::size_t offset;
  };

  // The states before one turn. Its curves are as the player who moved last sees them.
  struct Ply {
    Sides open;
    int mover;
    std::vector<Stretch> stretches;
    std::vector<double> values;
  };

  int state_count(int side, int open) const {
    return futures_[side].sheets(open) * futures_[side].savings(open);
  }
  // Of the mover's leads.
  Bands window(int mover, const State& own, const State& other) const;
  // Where in a ply a state of `side` and one of the other side lie, each with its saved rolls.
  std::size_t place_in(const Ply& ply, int side, int own, int other) const;
  Curve<double> curve_after(int turn, const Sheet& next, int saved, int other) const;
  void solve_ply(int turn, CurveTurn<double>& played, const Progress& progress);

  std::shared_ptr<const Rules> rules_;
  std::array<Futures, 2> futures_;
  // By side, open boxes and place.
  std::array<std::vector<std::vector<State>>, 2> states_;
  int lead_;
  double tie_;
  // One for each turn. The first is never looked up, and so is left unsolved.
  std::vector<Ply> plies_;
};

}  // namespace yatzy::sheet
