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
                                     : kernel.nodes_.play_three_rolls());
  }

 private:
  using Vector = typename Passes<Dice, Real, VectorBytes>::Vector;

  explicit ChanceKernel(const ChanceJob<Real>& job) : job_(job) {}

  void enter_last_roll() {
    nodes_.fill_holds(Vector{});
    enter_or_hold(job_.after);
    const Sources& further = job_.further_yatzies;
    for (int i = 0; i < further.count; ++i) nodes_[further.first[i].node] = Vector{};
    sow(job_.after, further);
  }

  Vector play_saving_rolls() {
    for (int rolls_left = 1; rolls_left <= job_.most_saved + kRerolls; ++rolls_left) {
      nodes_.average_holds();
      if (rolls_left > kRerolls) store(rolls_left - kRerolls - 1, nodes_[0]);
      enter_or_hold(job_.after + rolls_left * job_.after_stride);
    }
    return nodes_.average_hands();
  }

  void enter_or_hold(const Real* after) {
    sow(after, job_.holds);
    nodes_.maximise_afresh(chance_entries(after));
    sow(after, job_.hands);
  }

  // By pips. Null if no box gives their sum.
  const Vector* chance_entries(const Real* after) {
    if (job_.chance_offset < 0) return nullptr;
    YATZY_UNROLL
    for (int pips = Dice; pips <= kFaces * Dice; ++pips) {
      chance_entries_[pips] = load(after + job_.chance_offset + pips);
    }
    return chance_entries_;
  }

  void sow(const Real* after, Sources sources) {
    for (int i = 0; i < sources.count; ++i) {
      const Source source = sources.first[i];
      nodes_.raise(source.node, load(after + source.offset));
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

  Passes<Dice, Real, VectorBytes> nodes_;
  Vector chance_entries_[kFaces * Dice + 1];
  const ChanceJob<Real>& job_;
};

}  // namespace
}  // namespace yatzy::sheet
