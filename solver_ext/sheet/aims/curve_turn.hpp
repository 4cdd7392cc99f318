// One turn played for a chance: from the curves of the next sheets, this sheet's.
#pragma once

#include <functional>
#include <vector>

#include "sheet/aims/curve.hpp"
#include "sheet/futures.hpp"
#include "sheet/kernel.hpp"
#include "sheet/seeds.hpp"

namespace yatzy::sheet {

inline constexpr Bands kEveryLead{{-1'000'000, 1'000'000}, 2'000'000};

// For one thread. Rounded curves are worked in floats.
template <class Stored>
class CurveTurn {
 public:
  using Real = std::conditional_t<std::is_integral_v<Stored>, float, double>;
  using NextCurve = std::function<Curve<Stored>(const Sheet& next, int saved)>;

  CurveTurn(const Rules& rules, const Kernels& kernels);

  // For the leads in `window`, and for so many different numbers of saved rolls. The curves say
  // nothing true of other leads.
  void play(const Sheet& sheet, int savings, Bands window, const NextCurve& next_curve);
  // Until the next turn is played.
  Curve<Real> curve(int saved) const;

 private:
  // One next sheet. The entries that lead to it gain from `least_gain` to `most_gain`.
  struct Slot {
    Sheet sheet;
    int least_gain;
    int most_gain;
    int offset;
  };

  void list_slots(const Sheet& sheet);
  Range fetch(int savings_after, Range window, const NextCurve& next_curve);
  void list_sources(const Sheet& sheet);
  int offset_of(int box, int points, int extra) const;
  void scan(ChanceJob<Real> job, Bands window, int middle);

  const Rules& rules_;
  void (*kernel_)(const ChanceJob<Real>&);
  const int width_;
  std::vector<BoxSeeds> seeds_;
  std::vector<Slot> slots_;
  std::array<int, kMostBoxes> first_slots_{};
  // By saved rolls and slot.
  std::vector<Curve<Stored>> next_curves_;
  std::vector<Source> hold_sources_;
  std::vector<Source> hand_sources_;
  std::vector<Source> further_yatzies_;
  int chance_offset_ = -1;
  // The leads that can be neither hopeless nor sure, and those that proved to be neither.
  Range leads_;
  Range uncertain_;
  // Both by saved rolls, and then from the lead `leads_.first - width_` on.
  std::vector<Real> after_;
  std::vector<Real> results_;
  int after_stride_ = 0;
  int result_stride_ = 0;
};

}  // namespace yatzy::sheet
