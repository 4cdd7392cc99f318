#include "sheet/reroll.hpp"

#include "sheet/vectors.hpp"

namespace yatzy::sheet {
namespace {

#ifdef YATZY_SANITIZE
constexpr int kNeighbours = kMostNodes;
#else
constexpr int kNeighbours = 32;
#endif

// Neighbours share many of their nodes, which can stay in registers. But left alone, the compiler
// keeps hundreds "in registers", which means on the stack. So it must forget them after each run.
template <int First, int End, class Visit>
[[gnu::always_inline]] inline void for_each_node(Visit visit) {
  constexpr int kRunEnd = End - First > kNeighbours ? First + kNeighbours : End;
  YATZY_UNROLL
  for (int node = First; node < kRunEnd; ++node) visit(node);
  asm volatile("" ::: "memory");
  if constexpr (kRunEnd < End) for_each_node<kRunEnd, End>(visit);
}

template <int Dice>
void average_holds(double* nodes) {
  constexpr const Lattice& lattice = kLattice<Dice>;
  for_each_node<0, lattice.holds>([&](int done) __attribute__((always_inline)) {
    const int hold = lattice.holds - 1 - done;
    const auto& up = lattice.parents[hold];
    nodes[hold] = ((nodes[up[0]] + nodes[up[1]]) + (nodes[up[2]] + nodes[up[3]]) +
                   (nodes[up[4]] + nodes[up[5]])) *
                  (1.0 / kFaces);
  });
}

template <int Dice>
void maximise(double* nodes) {
  constexpr const Lattice& lattice = kLattice<Dice>;
  for_each_node<1, lattice.nodes>([&](int node) __attribute__((always_inline)) {
    double best = nodes[node];
    YATZY_UNROLL
    for (int child = 0; child < Dice; ++child) {
      // No `if`: unrolled, that is thousands of branches, which clang takes half a minute to fold.
      // A child that is missing reads as node 0.
      const double raised = larger(best, nodes[lattice.children[node][child]]);
      best = child < lattice.child_count[node] ? raised : best;
    }
    nodes[node] = best;
  });
}

}  // namespace

void value_holds(const Lattice& lattice, NodeValues& nodes) {
  lattice.dice == kMostDice ? average_holds<6>(nodes.data()) : average_holds<5>(nodes.data());
}

void take_best_holds(const Lattice& lattice, NodeValues& nodes) {
  lattice.dice == kMostDice ? maximise<6>(nodes.data()) : maximise<5>(nodes.data());
}

}  // namespace yatzy::sheet
