// The kernel for points, generic in dice count, number type and vector width.
//
// Entries are not tried hand by hand. "Two sixes give 12 in One Pair" is put on the node 66, and
// the pass that finds each hand's best hold carries it up to every hand with two sixes.
#pragma once

#include "sheet/kernel.hpp"
#include "sheet/passes.hpp"

namespace yatzy::sheet {
namespace {

template <int Dice, class Real, int VectorBytes>
class Kernel {
 public:
  static void solve(const BlockJob<Real>& job) {
    for (int lane = 0; lane < kLanes<Real>; lane += kWidth) {
      Kernel kernel(job, lane);
      job.saves_rolls ? kernel.play_saving_rolls() : kernel.play_without_saving();
    }
  }

 private:
  using Vector = typename Passes<Dice, Real, VectorBytes>::Vector;
  static constexpr int kWidth = VectorBytes / sizeof(Real);
  static constexpr const Lattice& kNodes = kLattice<Dice>;

  // The members are left unset on purpose: clearing them would cost a tenth of the time.
  Kernel(const BlockJob<Real>& job, int lane) : job_(job), lower_(*job.lower), lane_(lane) {}

  void play_without_saving() {
    enter_last_roll();
    store(0, nodes_.play_three_rolls());
  }

  // Stopping with r rolls left leads to the next sheet with r saved, so one run serves all counts.
  void play_saving_rolls() {
    enter_last_roll();
    for (int rolls_left = 1; rolls_left <= job_.most_saved + kRerolls; ++rolls_left) {
      nodes_.average_holds();
      if (rolls_left > kRerolls) store(rolls_left - kRerolls - 1, nodes_[0]);
      enter_or_hold(rolls_left);
    }
    store(job_.most_saved, nodes_.average_hands());
  }

  void enter_last_roll() {
    nodes_.fill_unmixed_holds(never());
    enter_or_hold(0);
    if (lower_.has_further_yatzy_rules) enter_further_yatzies();
  }

  // From the holds' values, each hand's: the best of its holds and its entries.
  [[gnu::noinline]] void enter_or_hold(int saved) {
    const Real* row = job_.row + saved * job_.row_stride;
    const Vector best_strike = larger(strike_upper(row), fetch_lower(saved));
    if (saved == 0) base_ = best_strike;
    for (int slot = 0; slot < lower_.slots; ++slot) after_lower_[slot] -= base_;
    nodes_.raise(0, best_strike - base_);
    sow_upper(row);
    const Sowing& sowing = saved == 0 ? lower_.last_roll : lower_.any_roll;
    sow(sowing.holds);

    const Vector* by_pips = chance_entries();
    saved == 0 ? nodes_.maximise_unmixed(by_pips) : nodes_.maximise_afresh(by_pips);

    for (unsigned faces = job_.faces; faces != 0; faces &= faces - 1) {
      const int face = __builtin_ctz(faces);
      nodes_.raise(kNodes.alike[face][Dice], all_alike_entries_[face]);
    }
    sow(sowing.hands);
  }

  // Gives the best of the strikes.
  Vector strike_upper(const Real* row) {
    Vector best = never();
    for (unsigned faces = job_.faces; faces != 0; faces &= faces - 1) {
      best = larger(best, after_upper(row, __builtin_ctz(faces), 0));
    }
    return best_upper_strike_ = best;
  }

  // Gives the best of the strikes.
  Vector fetch_lower(int saved) {
    Vector best = never();
    for (int slot = 0; slot < lower_.slots; ++slot) {
      const Real* next = job_.after_lower + (slot * (kMostSaved + 1) + saved) * kLanes<Real>;
      __builtin_memcpy(&after_lower_[slot], next + lane_, VectorBytes);
      if (slot < lower_.strikable_slots) best = larger(best, after_lower_[slot]);
    }
    return best;
  }

  void sow_upper(const Real* row) {
    const Vector base = base_;
    for (unsigned faces = job_.faces; faces != 0; faces &= faces - 1) {
      const int face = __builtin_ctz(faces);
      const Vector step = Vector{} + static_cast<Real>(face + 1);
      Vector points = step;
      YATZY_KEEP_LOOP
      for (int hits = 1; hits < Dice; ++hits, points += step) {
        nodes_.raise(kNodes.alike[face][hits], after_upper(row, face, hits) - base + points);
      }
      all_alike_entries_[face] = after_upper(row, face, Dice) - base + points;
    }
  }

  // By pips. Null if no box gives their sum.
  const Vector* chance_entries() {
    if (lower_.chance_slot < 0) return nullptr;
    const Vector chance = after_lower_[lower_.chance_slot];
    YATZY_UNROLL
    for (int pips = Dice; pips <= kFaces * Dice; ++pips) {
      chance_entries_[pips] = chance + static_cast<Real>(pips);
    }
    return chance_entries_;
  }

  void enter_further_yatzies() {
    const Vector upper_strike = best_upper_strike_ - base_;
    for (int face = 0; face < kFaces; ++face) {
      const Vector own_box = is_legal(face) ? all_alike_entries_[face] : never();
      const auto own_box_is_open = own_box > never();
      Vector plain = never();
      Vector joker = never();
      for (int slot = 0; slot < lower_.slots; ++slot) {
        plain = larger(plain, lower_entry(slot, lower_.plain_points[face][slot]));
        joker = larger(joker, lower_entry(slot, lower_.joker_points[face][slot]));
      }
      Vector best;
      if (lower_.joker_is_forced) {
        best = own_box_is_open ? own_box : (lower_.slots > 0 ? joker : upper_strike);
      } else {
        best = larger(larger(own_box, upper_strike), own_box_is_open ? plain : joker);
      }
      nodes_[kNodes.alike[face][Dice]] = best + static_cast<Real>(lower_.extra_yatzy);
    }
  }

  void sow(Seeds seeds) {
    for (const Seed* seed = seeds.first; seed != seeds.first + seeds.count; ++seed) {
      nodes_.raise(seed->node, lower_entry(seed->slot, seed->points));
    }
  }

  [[gnu::always_inline]] Vector after_upper(const Real* row, int face, int hits) const {
    const auto* states = job_.after_upper + (face * (Dice + 1) + hits) * kLanes<Real> + lane_;
    Vector gathered;
    YATZY_UNROLL
    for (int lane = 0; lane < kWidth; ++lane) gathered[lane] = row[states[lane]];
    return gathered;
  }

  Vector lower_entry(int slot, Real points) const { return after_lower_[slot] + points; }
  bool is_legal(int face) const { return (job_.faces >> face & 1U) != 0; }
  static Vector never() { return Vector{} + kNever<Real>; }

  void store(int saved, Vector value) {
    value += base_;
    Real* place = job_.row + saved * job_.row_stride + job_.first_state + lane_;
    __builtin_memcpy(place, &value, VectorBytes);
  }

  Passes<Dice, Real, VectorBytes> nodes_;
  Vector all_alike_entries_[kFaces];
  // Less `base_`.
  Vector after_lower_[kMostSlots];
  Vector chance_entries_[kFaces * Dice + 1];
  Vector best_upper_strike_;
  // Nodes hold their value less this, which keeps them small and their rounding errors too.
  Vector base_;
  const BlockJob<Real>& job_;
  const LowerEntries& lower_;
  const int lane_;
};

}  // namespace
}  // namespace yatzy::sheet
