#include "sheet/reroll.hpp"

#include "sheet/passes.hpp"

namespace yatzy::sheet {

void value_holds(const Lattice& lattice, NodeValues& nodes) {
  if (lattice.dice == kMostDice) {
    average_holds<6, double>(nodes.data());
  } else {
    average_holds<5, double>(nodes.data());
  }
}

void take_best_holds(const Lattice& lattice, NodeValues& nodes) {
  if (lattice.dice == kMostDice) {
    maximise_holds<6>(nodes.data());
    maximise_hands<6>(nodes.data());
  } else {
    maximise_holds<5>(nodes.data());
    maximise_hands<5>(nodes.data());
  }
}

}  // namespace yatzy::sheet
