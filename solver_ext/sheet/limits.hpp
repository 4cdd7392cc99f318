// The largest sheet that the solver takes.
#pragma once

#include <limits>

#include "sheet/lattice.hpp"

namespace yatzy::sheet {

inline constexpr int kMostBoxes = 20;
inline constexpr int kMostLowerBoxes = kMostBoxes - kFaces;
inline constexpr int kMostUpper = 21 * kMostDice;
// For one entry, and for the bonus.
inline constexpr int kMostPoints = 2000;
inline constexpr int kRerolls = 2;
inline constexpr int kMostSaved = kRerolls * kMostBoxes;

// The value of a move that is not allowed.
template <class Real>
inline constexpr Real kNever = -std::numeric_limits<Real>::infinity();

// Moves whose values are closer than this differ only by rounding.
inline constexpr double kTie = 1e-10;

}  // namespace yatzy::sheet
