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
  // NOLINTNEXTLINE(modernize-use-using): GCC drops the attribute from a dependent alias.
  typedef Real Vector __attribute__((vector_size(VectorBytes)));
  static constexpr int kWidth = VectorBytes / sizeof(Real);
  static constexpr const Lattice& kNodes = kLattice<Dice>;

  // The members are left unset on purpose: clearing them would cost a tenth of the time.
  Kernel(const BlockJob<Real>& job, int lane) : job_(job), lower_(*job.lower), lane_(lane) {}

  void play_without_saving() {
    enter_last_roll();
    store(0, play_three_rolls<Dice, Real>(nodes_));
  }

  // Stopping with r rolls left leads to the next sheet with r saved, so one run serves all counts.
  void play_saving_rolls() {
    enter_last_roll();
    for (int rolls_left = 1; rolls_left <= job_.most_saved + kRerolls; ++rolls_left) {
      average_holds<Dice, Real>(nodes_);
      if (rolls_left > kRerolls) store(rolls_left - kRerolls - 1, nodes_[0]);
      fetch_next_sheets(rolls_left);
      enter_or_hold();
    }
    store(job_.most_saved, average_hands<Dice, Real>(nodes_));
  }

  void enter_last_roll() {
    fetch_next_sheets(0);
    base_ = best_strike_;
    for (int hold = 0; hold < kNodes.holds; ++hold) nodes_[hold] = never();
    enter_or_hold();
    if (lower_.has_further_yatzy_rules) enter_further_yatzies();
  }

  void fetch_next_sheets(int saved) {
    const Real* row = job_.row + saved * job_.row_stride;
    best_upper_strike_ = never();
    for (int face = 0; face < kFaces; ++face) {
      if (!is_legal(face)) continue;
      const std::uint16_t* states = job_.after_upper + face * (Dice + 1) * kLanes<Real> + lane_;
      for (int hits = 0; hits <= Dice; ++hits, states += kLanes<Real>) {
        Vector gathered;
        YATZY_UNROLL
        for (int lane = 0; lane < kWidth; ++lane) gathered[lane] = row[states[lane]];
        after_upper_[face][hits] = gathered;
      }
      best_upper_strike_ = larger(best_upper_strike_, after_upper_[face][0]);
    }
    best_strike_ = best_upper_strike_;
    for (int slot = 0; slot < lower_.slots; ++slot) {
      const Real* next = job_.after_lower + (slot * (kMostSaved + 1) + saved) * kLanes<Real>;
      __builtin_memcpy(&after_lower_[slot], next + lane_, VectorBytes);
      if (slot < lower_.strikable_slots) best_strike_ = larger(best_strike_, after_lower_[slot]);
    }
  }

  // From the holds' values, each hand's: the best of its holds and its entries.
  void enter_or_hold() {
    raise(0, best_strike_ - base_);
    for (int face = 0; face < kFaces; ++face) {
      if (!is_legal(face)) continue;
      for (int hits = 1; hits < Dice; ++hits) {
        raise(kNodes.alike[face][hits], upper_entry(face, hits));
      }
    }
    sow(lower_.hold_seeds, lower_.hold_seed_count);
    maximise_holds<Dice>(nodes_);

    Vector by_pips[kFaces * Dice + 1];
    const Vector chance = lower_.chance_slot < 0 ? never() : lower_entry(lower_.chance_slot, 0);
    YATZY_UNROLL
    for (int pips = Dice; pips <= kFaces * Dice; ++pips) {
      by_pips[pips] = chance + static_cast<Real>(pips);
    }
    maximise_hands_afresh<Dice>(nodes_, by_pips);
    for (int face = 0; face < kFaces; ++face) {
      if (is_legal(face)) raise(kNodes.alike[face][Dice], upper_entry(face, Dice));
    }
    sow(lower_.hand_seeds, lower_.hand_seed_count);
  }

  void enter_further_yatzies() {
    const Vector upper_strike = best_upper_strike_ - base_;
    for (int face = 0; face < kFaces; ++face) {
      const Vector own_box = is_legal(face) ? upper_entry(face, Dice) : never();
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

  void sow(const Seed* seeds, int count) {
    for (int i = 0; i < count; ++i)
      raise(seeds[i].node, lower_entry(seeds[i].slot, seeds[i].points));
  }

  Vector upper_entry(int face, int hits) const {
    return after_upper_[face][hits] - base_ + static_cast<Real>((face + 1) * hits);
  }
  Vector lower_entry(int slot, Real points) const { return after_lower_[slot] - base_ + points; }
  void raise(int node, Vector value) { nodes_[node] = larger(nodes_[node], value); }
  bool is_legal(int face) const { return (job_.faces >> face & 1U) != 0; }
  static Vector never() { return Vector{} + kNever<Real>; }

  void store(int saved, Vector value) {
    value += base_;
    Real* place = job_.row + saved * job_.row_stride + job_.first_state + lane_;
    __builtin_memcpy(place, &value, VectorBytes);
  }

  Vector nodes_[kNodes.nodes];
  Vector after_upper_[kFaces][Dice + 1];
  Vector after_lower_[kMostSlots];
  Vector best_upper_strike_;
  Vector best_strike_;
  // Nodes hold their value less this, which keeps them small and their rounding errors too.
  Vector base_;
  const BlockJob<Real>& job_;
  const LowerEntries& lower_;
  const int lane_;
};

}  // namespace
}  // namespace yatzy::sheet
