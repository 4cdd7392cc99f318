// The walks over the lattice, for a number or a vector of numbers at each node.
//
// Everything here is static: each file that includes it is compiled for its own instruction set,
// and the linker must not swap one copy for another.
#pragma once

#include "sheet/lattice.hpp"

// Unrolled, every index is a constant. Under the sanitizers that would take minutes to compile.
#ifdef YATZY_SANITIZE
#define YATZY_UNROLL
#define YATZY_NEIGHBOURS kMostNodes
#else
#define YATZY_UNROLL _Pragma("GCC unroll 1024")
#define YATZY_NEIGHBOURS 32
#endif

namespace yatzy::sheet {

inline constexpr int kNeighbours = YATZY_NEIGHBOURS;

template <class Value>
[[gnu::always_inline]] static inline Value larger(Value a, Value b) {
  return a > b ? a : b;
}

// Neighbours share many of their nodes, which can stay in registers. But left alone, the compiler
// keeps hundreds "in registers", which means on the stack. So it must forget them after each run.
template <int First, int End, class Visit>
[[gnu::always_inline]] static inline void for_each_node(Visit visit) {
  constexpr int kRunEnd = End - First > kNeighbours ? First + kNeighbours : End;
  YATZY_UNROLL
  for (int node = First; node < kRunEnd; ++node) visit(node);
  asm volatile("" ::: "memory");
  if constexpr (kRunEnd < End) for_each_node<kRunEnd, End>(visit);
}

template <int Dice, class Value>
[[gnu::always_inline]] static inline Value best_with_children(const Value* nodes, int node,
                                                              Value best) {
  constexpr const Lattice& lattice = kLattice<Dice>;
  YATZY_UNROLL
  for (int child = 0; child < Dice; ++child) {
    // No `if`: unrolled, that is thousands of branches, which clang takes half a minute to fold.
    // A child that is missing reads as node 0.
    const Value raised = larger(best, nodes[lattice.children[node][child]]);
    best = child < lattice.child_count[node] ? raised : best;
  }
  return best;
}

// Down: each hold becomes the expected value of the hand that rolling the other dice gives.
template <int Dice, class Real, class Value>
[[gnu::noinline]] static void average_holds(Value* nodes) {
  constexpr const Lattice& lattice = kLattice<Dice>;
  for_each_node<0, lattice.holds>([&](int done) __attribute__((always_inline)) {
    const int hold = lattice.holds - 1 - done;
    const auto& up = lattice.parents[hold];
    nodes[hold] = ((nodes[up[0]] + nodes[up[1]]) + (nodes[up[2]] + nodes[up[3]]) +
                   (nodes[up[4]] + nodes[up[5]])) *
                  (Real{1} / kFaces);
  });
}

// Up, first part: each hold becomes the best of itself and the holds within it.
template <int Dice, class Value>
[[gnu::noinline]] static void maximise_holds(Value* nodes) {
  for_each_node<1, kLattice<Dice>.holds>([&](int hold) __attribute__((always_inline)) {
    nodes[hold] = best_with_children<Dice>(nodes, hold, nodes[hold]);
  });
}

// Up, second part: each hand becomes the best of itself and its holds.
template <int Dice, class Value>
[[gnu::noinline]] static void maximise_hands(Value* nodes) {
  constexpr const Lattice& lattice = kLattice<Dice>;
  for_each_node<lattice.holds, lattice.nodes>([&](int hand) __attribute__((always_inline)) {
    nodes[hand] = best_with_children<Dice>(nodes, hand, nodes[hand]);
  });
}

// The same, but each hand forgets its value and starts from the one for its sum of pips.
template <int Dice, class Value>
[[gnu::noinline]] static void maximise_hands_afresh(Value* nodes, const Value* by_pips) {
  constexpr const Lattice& lattice = kLattice<Dice>;
  for_each_node<lattice.holds, lattice.nodes>([&](int hand) __attribute__((always_inline)) {
    nodes[hand] = best_with_children<Dice>(nodes, hand, by_pips[lattice.pips[hand]]);
  });
}

// What `maximise_hands` and then `average_hands` give, without storing the hands.
template <int Dice, class Real, class Value>
[[gnu::noinline]] static Value average_best_hands(const Value* nodes) {
  constexpr const Lattice& lattice = kLattice<Dice>;
  Value sums[kFaces] = {};
  for_each_node<lattice.holds, lattice.nodes>([&](int hand) __attribute__((always_inline)) {
    sums[(hand - lattice.holds) % kFaces] += best_with_children<Dice>(nodes, hand, nodes[hand]) *
                                             static_cast<Real>(lattice.chance[hand]);
  });
  return (sums[0] + sums[1]) + (sums[2] + sums[3]) + (sums[4] + sums[5]);
}

// From the hands' values after the last roll, the whole turn's.
template <int Dice, class Real, class Value>
static Value play_three_rolls(Value* nodes) {
  average_holds<Dice, Real>(nodes);
  maximise_holds<Dice>(nodes);
  maximise_hands<Dice>(nodes);
  average_holds<Dice, Real>(nodes);
  maximise_holds<Dice>(nodes);
  return average_best_hands<Dice, Real>(nodes);
}

// The expected value of the hand that rolling all the dice gives.
template <int Dice, class Real, class Value>
[[gnu::noinline]] static Value average_hands(const Value* nodes) {
  constexpr const Lattice& lattice = kLattice<Dice>;
  static_assert((lattice.nodes - lattice.holds) % kFaces == 0);
  // Separate sums, so that no addition waits for the one before.
  Value sums[kFaces] = {};
  for (int hand = lattice.holds; hand < lattice.nodes; hand += kFaces) {
    YATZY_UNROLL
    for (int i = 0; i < kFaces; ++i) {
      sums[i] += nodes[hand + i] * static_cast<Real>(lattice.chance[hand + i]);
    }
  }
  return (sums[0] + sums[1]) + (sums[2] + sums[3]) + (sums[4] + sums[5]);
}

}  // namespace yatzy::sheet
