// The kernel that finds the best move for every hand, and then follows the dice through them.
// Of tied moves it takes the one that `Turn::best_move` takes.
#pragma once

#include "sheet/kernel.hpp"
#include "sheet/vectors.hpp"

namespace yatzy::sheet {
namespace {

template <int VectorBytes>
class EndingsKernel {
 public:
  static void solve(const EndingsJob& job) {
    for (int lane = 0; lane < job.sheets; lane += kWidth) {
      EndingsKernel kernel(job, lane);
      kernel.choose_entries();
      for (int rolls_left = 1; rolls_left <= kRerolls; ++rolls_left) kernel.choose(rolls_left);
      kernel.follow_dice();
    }
  }

 private:
  // NOLINTNEXTLINE(modernize-use-using): GCC drops the attribute from a dependent alias.
  typedef double Vector __attribute__((vector_size(VectorBytes)));
  static constexpr int kWidth = VectorBytes / sizeof(double);
  static constexpr int kDice = 5;
  static constexpr const Lattice& kNodes = kLattice<kDice>;
  static constexpr int kHands = kNodes.nodes - kNodes.holds;

  EndingsKernel(const EndingsJob& job, int lane) : job_(job), lane_(lane) {}

  void choose_entries() {
    for (int hand = 0; hand < kHands; ++hand) entries_[hand] = Vector{} + kNever<double>;
    for (int box = 0; box < job_.boxes; ++box) {
      const std::uint16_t* outcomes = job_.outcomes_by_box[box];
      for (int hand = 0; hand < kHands; ++hand) {
        Vector value;
        __builtin_memcpy(&value, job_.values + place_of(outcomes[hand]), VectorBytes);
        const Vector move = Vector{} + static_cast<double>(kNodes.nodes + outcomes[hand]);
        moves_[0][hand] =
            box == 0 ? move : (value > entries_[hand] + kTie ? move : moves_[0][hand]);
        entries_[hand] = larger(entries_[hand], value);
      }
    }
    for (int hand = 0; hand < kHands; ++hand) nodes_[kNodes.holds + hand] = entries_[hand];
  }

  void choose(int rolls_left) {
    average_holds();
    best_holds_[0] = Vector{};
    for (int hold = 1; hold < kNodes.holds; ++hold) {
      best_holds_[hold] = take_best(hold, nodes_[hold], hold);
    }
    for (int hand = 0; hand < kHands; ++hand) {
      const Vector hold = take_best(kNodes.holds + hand, entries_[hand], 0);
      const auto enters = entries_[hand] >= nodes_[kNodes.holds + hand] - kTie;
      moves_[rolls_left][hand] = enters ? moves_[0][hand] : hold;
    }
  }

  void average_holds() {
    for (int hold = kNodes.holds - 1; hold >= 0; --hold) {
      const auto& up = kNodes.parents[hold];
      nodes_[hold] = ((nodes_[up[0]] + nodes_[up[1]]) + (nodes_[up[2]] + nodes_[up[3]]) +
                      (nodes_[up[4]] + nodes_[up[5]])) *
                     (1.0 / kFaces);
    }
  }

  // The node becomes the best of `own` and its children. Gives the last of the holds worth that.
  [[gnu::always_inline]] Vector take_best(int node, Vector own, double own_hold) {
    // A child that is missing reads as node 0, which changes nothing, and spares a branch.
    const auto& children = kNodes.children[node];
    Vector best = own;
    YATZY_UNROLL
    for (int i = 0; i < kDice; ++i) best = larger(best, nodes_[children[i]]);
    const Vector least = best - kTie;
    Vector hold = own >= least ? Vector{} + own_hold : Vector{};
    YATZY_UNROLL
    for (int i = 0; i < kDice; ++i) {
      hold = larger(hold, nodes_[children[i]] >= least ? best_holds_[children[i]] : Vector{});
    }
    nodes_[node] = best;
    return hold;
  }

  // Each node, and after them each outcome, becomes the chance of coming to it.
  void follow_dice() {
    for (int hand = kNodes.holds; hand < kNodes.nodes; ++hand) {
      nodes_[hand] = Vector{} + kNodes.chance[hand];
    }
    for (int i = 0; i < job_.outcomes; ++i) nodes_[kNodes.nodes + i] = Vector{};
    for (int rolls_left = kRerolls; rolls_left >= 0; --rolls_left) {
      for (int hold = 0; hold < kNodes.holds; ++hold) nodes_[hold] = Vector{};
      for (int hand = 0; hand < kHands; ++hand) {
        for (int lane = 0; lane < kWidth; ++lane) {
          const int move = static_cast<int>(moves_[rolls_left][hand][lane]);
          nodes_[move][lane] += nodes_[kNodes.holds + hand][lane];
        }
      }
      if (rolls_left > 0) roll_the_others();
    }
    for (int i = 0; i < job_.outcomes; ++i) {
      __builtin_memcpy(job_.chances + place_of(i), &nodes_[kNodes.nodes + i], VectorBytes);
    }
  }

  void roll_the_others() {
    for (int hand = kNodes.holds; hand < kNodes.nodes; ++hand) nodes_[hand] = Vector{};
    for (int hold = 0; hold < kNodes.holds; ++hold) {
      const Vector sixth = nodes_[hold] * (1.0 / kFaces);
      for (const int parent : kNodes.parents[hold]) nodes_[parent] += sixth;
    }
  }

  int place_of(int outcome) const { return outcome * kLanes<double> + lane_; }

  Vector nodes_[kNodes.nodes + kMostOutcomes];
  Vector entries_[kHands];
  Vector best_holds_[kNodes.holds];
  // By rolls left and hand: a place in `nodes_`.
  Vector moves_[kRerolls + 1][kHands];
  const EndingsJob& job_;
  const int lane_;
};

}  // namespace
}  // namespace yatzy::sheet
