// The best play of one turn, given what its ends are worth. Several turns can ride in lanes.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "ten_thousand/rolls.hpp"

namespace yatzy::ten_thousand {

// What banking is worth where the rules do not allow it.
inline constexpr double kMayNotBank = -1e30;

template <int Lanes>
class TurnTable {
 public:
  struct alignas(Lanes * sizeof(double)) Values : std::array<double, Lanes> {};

  explicit TurnTable(const Rolls& rolls) : rolls_(&rolls) {}

  // `bank(points)` gives the Values of banking; from `cap` points on, banking must be best.
  // Hot dice that must be rolled carry a turn past any cap. They are followed for `tail` more
  // points, and from there on further points are taken to be worth nothing.
  template <class Bank>
  void set_banks(int cap, int tail, const Bank& bank) {
    cap_ = cap;
    horizon_ = cap + (rolls_->must_roll() ? tail : 0);
    const int rows = horizon_ + rolls_->most_points() + 1;
    banks_.resize(horizon_);
    first_rolls_.clear();
    best_.resize(rolls_->most_steps() + place_of(rows, 1));
    for (int points = 0; points < horizon_; ++points) banks_[points] = bank(points);
    for (int points = horizon_; points < rows; ++points) {
      std::fill_n(&best(points, 1), kMostDice, bank(points));
    }
  }

  // Points only rise within a turn, so one pass from the cap down is exact.
  // `note(points, dice, values)` is told the value of each roll on the way.
  template <class Note>
  void solve(const Values& bust, const Note& note) {
    if (rolls_->must_roll()) solve_forced_rolls(bust);
    for (int points = cap_ - 1; points >= 0; --points) {
      for (int dice = 1; dice <= rolls_->dice_count(); ++dice) {
        note(points, dice, roll(points, dice, bust));
        offer_bank(points, dice);
      }
    }
  }

  // The value of rolling `dice` with `points`, at most the cap, set aside. It is put in the table,
  // and the steps write over the places for fewer points, which a pass has yet to reach.
  const Values& roll(int points, int dice, const Values& bust) {
    const RollProgram& program = rolls_->of(dice);
    Values* const places = &best(points, 1);
    Values* result = places;
    // In a plain array and one loop, the sums stay in registers.
    double sums[Lanes] = {};
    for (const RollProgram::Step& step : program.steps) {
      const Values& one = places[step.left];
      const Values& other = places[step.right];
      const double chance = step.chance;
      Values& greater = *--result;
#pragma omp simd
      for (int lane = 0; lane < Lanes; ++lane) {
        const double a = one[lane];
        const double b = other[lane];
        const double value = a > b ? a : b;
        greater[lane] = value;
        sums[lane] += chance * value;
      }
    }
    Values& sum = best(points, dice);
#pragma omp simd
    for (int lane = 0; lane < Lanes; ++lane) {
      sum[lane] = sums[lane] + program.bust_chance * bust[lane];
    }
    return sum;
  }

  // The value of a turn that is about to begin.
  Values start(const Values& bust) {
    first_rolls_.empty() ? solve_and_remember(bust) : solve_again(bust);
    return roll(0, rolls_->dice_count(), bust);
  }

 private:
  void solve_and_remember(const Values& bust) {
    first_bust_ = bust;
    first_rolls_.resize(place_of(cap_, 1));
    solve(bust, [&](int points, int dice, const Values& rolling) {
      copy(first_rolls_[place_of(points, dice)], rolling);
    });
  }

  // No roll gains more than the bust has, so most that lost to a bank need not be tried again.
  void solve_again(const Values& bust) {
    Values gain;
    for (int lane = 0; lane < Lanes; ++lane) {
      gain[lane] = std::max(0.0, bust[lane] - first_bust_[lane]);
    }
    if (rolls_->must_roll()) solve_forced_rolls(bust);
    for (int points = cap_ - 1; points >= 0; --points) {
      for (int dice = 1; dice <= rolls_->dice_count(); ++dice) {
        if (is_forced(dice) || roll_may_win(points, dice, gain)) {
          roll(points, dice, bust);
          offer_bank(points, dice);
        } else {
          copy(best(points, dice), banks_[points]);
        }
      }
    }
  }

  [[nodiscard]] bool roll_may_win(int points, int dice, const Values& gain) const {
    const Values& first = first_rolls_[place_of(points, dice)];
    for (int lane = 0; lane < Lanes; ++lane) {
      if (first[lane] + gain[lane] > banks_[points][lane]) return true;
    }
    return false;
  }

  void offer_bank(int points, int dice) {
    if (!is_forced(dice)) raise(best(points, dice), banks_[points]);
  }

  [[nodiscard]] bool is_forced(int dice) const {
    return rolls_->must_roll() && dice == rolls_->dice_count();
  }

  // From the cap on. There, the place for one die left holds the value of banking.
  void solve_forced_rolls(const Values& bust) {
    const int all = rolls_->dice_count();
    const double risk = rolls_->forced_bust_chance();
    for (int points = horizon_ + rolls_->most_points(); points >= horizon_; --points) {
      Values value{};
      add(value, risk, bust);
      add(value, 1 - risk, best(points, 1));
      copy(best(points, all), value);
    }
    for (int points = horizon_ - 1; points >= cap_; --points) {
      std::fill_n(&best(points, 1), kMostDice, banks_[points]);
      roll(points, all, bust);
    }
  }

  Values& best(int points, int dice) {
    return best_[rolls_->most_steps() + place_of(points, dice)];
  }

  static void copy(Values& to, const Values& from) {
#pragma omp simd
    for (int lane = 0; lane < Lanes; ++lane) to[lane] = from[lane];
  }

  static void add(Values& sum, double weight, const Values& values) {
#pragma omp simd
    for (int lane = 0; lane < Lanes; ++lane) sum[lane] += weight * values[lane];
  }

  static void raise(Values& result, const Values& other) {
#pragma omp simd
    for (int lane = 0; lane < Lanes; ++lane) {
      const double a = result[lane];
      const double b = other[lane];
      result[lane] = a > b ? a : b;
    }
  }

  const Rolls* rolls_;
  int cap_ = 0;
  int horizon_ = 0;
  std::vector<Values> banks_;
  // By points set aside and dice left: the better of banking and rolling. Room for a roll's steps
  // comes first.
  std::vector<Values> best_;
  // From the first `start` with these banks.
  std::vector<Values> first_rolls_;
  Values first_bust_{};
};

}  // namespace yatzy::ten_thousand
