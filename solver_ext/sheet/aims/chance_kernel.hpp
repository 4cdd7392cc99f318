// The kernel for chances. More points never lower a chance, so entries are sown as for points.
#pragma once

#include "sheet/kernel.hpp"
#include "sheet/passes.hpp"

namespace yatzy::sheet {
namespace {

template <int Dice, class Real, int VectorBytes>
class ChanceKernel {
 public:
  static void solve(const ChanceJob<Real>& job) {
    ChanceKernel kernel(job);
    kernel.enter_last_roll();
    kernel.store(job.most_saved, Dice == kMostDice && job.saves_rolls
                                     ? kernel.play_saving_rolls()
                                     : play_three_rolls<Dice, Real>(kernel.nodes_));
  }

 private:
  // NOLINTNEXTLINE(modernize-use-using): GCC drops the attribute from a dependent alias.
  typedef Real Vector __attribute__((vector_size(VectorBytes)));
  static constexpr const Lattice& kNodes = kLattice<Dice>;

  explicit ChanceKernel(const ChanceJob<Real>& job) : job_(job) {}

  void enter_last_roll() {
    // As a loop it becomes a call of memset, which is slow to start.
    YATZY_UNROLL
    for (int hold = 0; hold < kNodes.holds; ++hold) nodes_[hold] = Vector{};
    enter_or_hold(job_.after);
    const Sources& further = job_.further_yatzies;
    for (int i = 0; i < further.count; ++i) nodes_[further.first[i].node] = Vector{};
    sow(job_.after, further);
  }

  Vector play_saving_rolls() {
    for (int rolls_left = 1; rolls_left <= job_.most_saved + kRerolls; ++rolls_left) {
      average_holds<Dice, Real>(nodes_);
      if (rolls_left > kRerolls) store(rolls_left - kRerolls - 1, nodes_[0]);
      enter_or_hold(job_.after + rolls_left * job_.after_stride);
    }
    return average_hands<Dice, Real>(nodes_);
  }

  void enter_or_hold(const Real* after) {
    sow(after, job_.holds);
    maximise_holds<Dice>(nodes_);
    Vector by_pips[kFaces * Dice + 1];
    const int chance = job_.chance_offset;
    YATZY_UNROLL
    for (int pips = Dice; pips <= kFaces * Dice; ++pips) {
      by_pips[pips] = chance < 0 ? Vector{} : load(after + chance + pips);
    }
    maximise_hands_afresh<Dice>(nodes_, by_pips);
    sow(after, job_.hands);
  }

  void sow(const Real* after, Sources sources) {
    for (int i = 0; i < sources.count; ++i) {
      const Source source = sources.first[i];
      nodes_[source.node] = larger(nodes_[source.node], load(after + source.offset));
    }
  }

  static Vector load(const Real* place) {
    Vector loaded;
    __builtin_memcpy(&loaded, place, VectorBytes);
    return loaded;
  }
  void store(int saved, Vector value) {
    __builtin_memcpy(job_.results + saved * job_.result_stride, &value, VectorBytes);
  }

  Vector nodes_[kNodes.nodes];
  const ChanceJob<Real>& job_;
};

}  // namespace
}  // namespace yatzy::sheet
