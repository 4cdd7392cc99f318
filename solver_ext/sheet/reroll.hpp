// The lattice passes for a single sheet, in doubles.
#pragma once

#include <array>

#include "sheet/lattice.hpp"

namespace yatzy::sheet {

using NodeValues = std::array<double, kMostNodes>;

// From the hands' values, each hold's: what rolling the other dice gives on average.
void value_holds(const Lattice& lattice, NodeValues& nodes);

// Each hand becomes the best of itself and its holds. The holds' own values are lost.
void take_best_holds(const Lattice& lattice, NodeValues& nodes);

}  // namespace yatzy::sheet
