#include "ten_thousand/duel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "widest_vectors.hpp"

namespace yatzy::ten_thousand {
namespace {

// One turn overtakes a lead of 75,000 points with a chance too small to matter.
constexpr int kHopelessLead = 1500;
// The iteration stops after a step this short. The error left is a small part of that step.
constexpr double kLastStep = 1e-8;
constexpr double kAsGoodAsWon = 1 - 1e-10;

constexpr int kLanes = 8;
using Values = TurnTable<kLanes>::Values;

// Nearly all the time goes here.
YATZY_WIDEST_VECTORS Values solve_turns(TurnTable<kLanes>& table, const Values& bust) {
  return table.start(bust);
}

double distance(const Values& one, const Values& other) {
  double longest = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    longest = std::max(longest, std::abs(one[lane] - other[lane]));
  }
  return longest;
}

double result(int mine, int theirs) {
  return mine == theirs ? 0.5 : static_cast<double>(mine > theirs);
}

}  // namespace

// A bust hands the same two totals to the other player, so each pair of totals has two values
// that depend on each other: x = f(1 - y) and y = g(1 - x). Banking leads only to pairs with a
// higher sum. Pairs with equal sums are therefore independent, and are solved side by side in
// lanes, each by secants on f and g.
class Duel::Solver {
 public:
  explicit Solver(Duel& duel)
      : duel_(duel),
        sides_{Side(*duel.rolls_), Side(*duel.rolls_)},
        slopes_(duel.values_.size(), kFirstSlope) {}

  void solve_pairs_with_sum(int sum) {
    const int target = duel_.contest_.target();
    const int lowest = std::max(0, sum - target + 1);
    // Unless the round is finished the seats are alike, and half the pairs give the others.
    const bool seats_differ = duel_.contest_.ending() == Ending::kFinishRound;
    const int highest = seats_differ ? sum - lowest : sum / 2;
    for (int first = lowest; first <= highest; first += kLanes) {
      for (int lane = 0; lane < kLanes; ++lane) {
        const int total = std::min(first + lane, highest);
        sides_[0].standings[lane] = {0, total, sum - total};
        sides_[1].standings[lane] = {1, sum - total, total};
      }
      solve_lanes();
    }
  }

 private:
  static constexpr double kFirstSlope = 0.3;

  // One player's turn in each lane, with a straight line for its value as a function of the bust.
  struct Side {
    explicit Side(const Rolls& rolls) : table(rolls) {}

    TurnTable<kLanes> table;
    std::array<Standing, kLanes> standings{};
    int cap = 0;
    Values estimate{};
    Values bust{};
    Values value{};
    Values slope{};
  };

  void solve_lanes() {
    guess();
    // The caps depend on the answer. In the rare case that they were too low, solve again.
    while (raise_caps()) settle();
    for (const Side& side : sides_) {
      for (int lane = 0; lane < kLanes; ++lane) {
        duel_.values_[duel_.index(side.standings[lane])] = side.estimate[lane];
        slopes_[duel_.index(side.standings[lane])] = side.slope[lane];
      }
    }
  }

  void settle() {
    // Secants can circle round a kink. Without slopes, the iteration always contracts.
    constexpr int kMostSecants = 20;
    bool settled = false;
    for (int pass = 0; !settled; ++pass) {
      settled = true;
      for (int seat = 0; seat < 2; ++seat) {
        const Values bust = bust_of(seat);
        if (pass > 0 && distance(bust, sides_[seat].bust) < kLastStep) continue;
        evaluate(sides_[seat], bust, pass > 0);
        if (pass >= kMostSecants) sides_[0].slope = sides_[1].slope = Values{};
        intersect_lines();
        settled = false;
      }
    }
  }

  void guess() {
    for (Side& side : sides_) {
      side.cap = 0;
      for (int lane = 0; lane < kLanes; ++lane) {
        side.estimate[lane] = extrapolated_value(side.standings[lane]);
        side.slope[lane] = nearby_slope(side.standings[lane]);
      }
    }
    for (int seat = 0; seat < 2; ++seat) {
      sides_[seat].bust = bust_of(seat);
      sides_[seat].value = sides_[seat].estimate;
    }
  }

  // What makes the difference of second order in each total 0. Near the target the order is lower.
  [[nodiscard]] double extrapolated_value(Standing at) const {
    constexpr int kOrder = 2;
    constexpr double kDifferences[kOrder + 1][kOrder + 1] = {{1}, {1, -1}, {1, -2, 1}};
    const int last = duel_.contest_.target() - 1;
    const int my_order = std::min(kOrder, last - at.mine);
    const int their_order = std::min(kOrder, last - at.theirs);
    double value = 0;
    for (int mine = 0; mine <= my_order; ++mine) {
      for (int theirs = mine == 0 ? 1 : 0; theirs <= their_order; ++theirs) {
        value -= kDifferences[my_order][mine] * kDifferences[their_order][theirs] *
                 duel_.values_[duel_.index({at.seat, at.mine + mine, at.theirs + theirs})];
      }
    }
    return std::clamp(value, 0.0, 1.0);
  }

  [[nodiscard]] double nearby_slope(Standing at) const {
    const int last = duel_.contest_.target() - 1;
    if (at.theirs < last) {
      ++at.theirs;
    } else if (at.mine < last) {
      ++at.mine;
    }
    return slopes_[duel_.index(at)];
  }

  [[nodiscard]] Values bust_of(int seat) const {
    Values bust;
    for (int lane = 0; lane < kLanes; ++lane) bust[lane] = 1 - sides_[1 - seat].estimate[lane];
    return bust;
  }

  bool raise_caps() {
    constexpr int kMargin = 2;
    bool raised = false;
    for (int seat = 0; seat < 2; ++seat) {
      Side& side = sides_[seat];
      int cap = 0;
      for (int lane = 0; lane < kLanes; ++lane) {
        cap = std::max(cap, duel_.cap(side.standings[lane], 1 - sides_[1 - seat].estimate[lane]));
      }
      if (cap > side.cap) {
        side.cap = cap + kMargin;
        set_banks(side);
        raised = true;
      }
    }
    return raised;
  }

  // How far past the cap forced rolls are followed. The error is what more points could still
  // gain there, times the yet smaller chance of coming so far.
  [[nodiscard]] int tail(const Side& side) const {
    if (!duel_.rolls_->must_roll()) return 0;
    constexpr double kNearlyWon = 1 - 1e-4;
    int points = side.cap;
    for (const Standing& standing : side.standings) {
      while (duel_.after_turn(standing, points) < kNearlyWon) ++points;
    }
    return points - side.cap;
  }

  void set_banks(Side& side) const {
    side.table.set_banks(side.cap, tail(side), [&](int points) {
      Values banks;
      for (int lane = 0; lane < kLanes; ++lane) {
        const Standing& standing = side.standings[lane];
        const bool may_bank = points >= duel_.contest_.least_to_bank(standing.mine);
        banks[lane] = may_bank ? duel_.after_turn(standing, points) : kMayNotBank;
      }
      return banks;
    });
  }

  static void evaluate(Side& side, const Values& bust, bool has_earlier_point) {
    constexpr double kLeastStep = 1e-9;
    constexpr double kSteepest = 0.9999;
    const Values value = solve_turns(side.table, bust);
    for (int lane = 0; has_earlier_point && lane < kLanes; ++lane) {
      const double step = bust[lane] - side.bust[lane];
      if (std::abs(step) > kLeastStep) {
        side.slope[lane] = std::clamp((value[lane] - side.value[lane]) / step, 0.0, kSteepest);
      }
    }
    side.bust = bust;
    side.value = value;
  }

  // Moves the estimates to where the two lines agree.
  void intersect_lines() {
    auto& [one, other] = sides_;
    for (int lane = 0; lane < kLanes; ++lane) {
      // x = a - s y and y = b - t x.
      const double s = one.slope[lane];
      const double t = other.slope[lane];
      const double a = one.value[lane] + s * (1 - one.bust[lane]);
      const double b = other.value[lane] + t * (1 - other.bust[lane]);
      const double x = (a - s * b) / (1 - s * t);
      one.estimate[lane] = x;
      other.estimate[lane] = b - t * x;
    }
  }

  Duel& duel_;
  std::array<Side, 2> sides_;
  std::vector<double> slopes_;
};

Duel::Duel(std::shared_ptr<const Rolls> rolls, Contest contest,
           const std::function<void(double)>& report)
    : rolls_(std::move(rolls)),
      contest_(contest),
      values_(std::size_t{2} * contest.target() * contest.target(), 0.5),
      overtaking_(kHopelessLead + 1) {
  const int dice = rolls_->dice_count();
  const Turn from_far_behind = Turn::to_overtake(rolls_, 0, kHopelessLead);
  for (int lead = 1; lead < kHopelessLead; ++lead) {
    overtaking_[lead] = from_far_behind.roll(kHopelessLead - lead, dice);
  }
  for (const int total : {0, 1}) {
    const int least = contest_.least_to_bank(total);
    const Stakes any_bank{[](int) { return 1.0; }, 0, least, least};
    banking_at_all_[total] = Turn(rolls_, any_bank).start();
  }
  Solver solver(*this);
  const int sums = 2 * contest_.target() - 1;
  for (int done = 0; done < sums; ++done) {
    solver.solve_pairs_with_sum(sums - 1 - done);
    const double share = (done + 1.0) / sums;
    report(share * share);
  }
}

Turn Duel::turn(Standing standing, int penalty) const {
  checked_points(standing.seat, 0, 1);
  checked_points(standing.mine);
  checked_points(standing.theirs);
  const double bust = after_turn(standing, -checked_points(penalty, 0, standing.mine));
  return {rolls_,
          {.bank = [duel = shared_from_this(),
                    standing](int points) { return duel->after_turn(standing, points); },
           .bust = bust,
           .least_to_bank = contest_.least_to_bank(standing.mine),
           .cap = cap(standing, bust),
           .keeps_rising = true}};
}

double Duel::after_turn(Standing standing, int points) const {
  standing.mine += points;
  const int target = contest_.target();
  const bool reached = std::max(standing.mine, standing.theirs) >= target;
  const bool is_over = contest_.ending() == Ending::kLastTurn
                           ? standing.theirs >= target
                           : reached && (contest_.ending() == Ending::kFirst || standing.seat == 1);
  if (is_over) return result(standing.mine, standing.theirs);
  const Standing next = standing.for_the_other();
  return 1 - (reached ? before_last_turn(next) : values_[index(next)]);
}

double Duel::before_last_turn(Standing standing) const {
  const int lead = standing.theirs - standing.mine;
  if (lead < 0) return 1;
  if (lead >= contest_.least_to_bank(standing.mine)) {
    return overtaking_[std::min(lead, kHopelessLead)];
  }
  // Any bank wins, and a bust leaves things as they stand.
  const double banking = banking_at_all_[std::min(standing.mine, 1)];
  return banking + (1 - banking) * result(0, lead);
}

int Duel::cap(Standing standing, double bust) const {
  // Past the target more points never hurt, and a roll at best wins unless it busts.
  const double best_roll = 1 - rolls_->least_bust_chance() * (1 - bust);
  int points = std::max({contest_.target() - standing.mine, standing.theirs - standing.mine + 1,
                         contest_.least_to_bank(standing.mine)});
  while (after_turn(standing, points) < std::min(best_roll, kAsGoodAsWon)) ++points;
  return points;
}

std::size_t Duel::index(Standing standing) const {
  const std::size_t target = contest_.target();
  const std::size_t seat = contest_.ending() == Ending::kFinishRound ? standing.seat : 0;
  return (seat * target + standing.mine) * target + standing.theirs;
}

}  // namespace yatzy::ten_thousand
