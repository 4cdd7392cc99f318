// The passes' work on one floor of a pyramid. `own`, `parents` and `children` point to apexes.
//
// Everything here is static, for the reason that vectors.hpp gives.
#pragma once

#include <cstdint>

#include "sheet/pyramids.hpp"
#include "sheet/vectors.hpp"

namespace yatzy::sheet {

// What a node is worth before it is compared with the holds within it.
enum class Start : std::uint8_t { kOwnValue, kNothing, kByPips };

// `more` is the floor with one die more. `means` gets this floor, and may be the same array.
template <int Floor, class Real, class Vector>
YATZY_INLINE static void average_floor(Vector* own, const Vector* const* parents,
                                       const Vector* more, Vector* means) {
  constexpr int kSpots = row_start(Floor + 1);
  constexpr int kFirst = floor_start(Floor);
  YATZY_UNROLL
  for (int spot = 0; spot < kSpots; ++spot) {
    const int place = kFirst + spot;
    const int with_five = spot + kRows[spot] + 1;
    const Vector sum = (parents[0][place] + parents[1][place]) + (parents[2][place] + more[spot]) +
                       (more[with_five] + more[with_five + 1]);
    own[place] = means[spot] = sum * (Real{1} / kFaces);
  }
}

// `bests` has the floor with one die fewer, and gets this one. `by_pips` counts high dice only.
template <int Floor, int Children, Start From, class Vector>
YATZY_INLINE static void maximise_floor(Vector* own, const Vector* const* children,
                                        const Vector* by_pips, Vector* bests) {
  constexpr int kSpots = row_start(Floor + 1);
  constexpr int kFirst = floor_start(Floor);
  YATZY_UNROLL
  for (int spot = kSpots - 1; spot >= 0; --spot) {
    const int place = kFirst + spot;
    const int row = kRows[spot];
    const int column = kColumns[spot];
    Vector best;
    if constexpr (Floor == 0) {
      best = Children > 0 ? children[0][0] : own[0];
    } else {
      // Without a four, a five and a six, as far as the node has them.
      best = bests[row < Floor ? spot : (column < row ? spot - row : spot - row - 1)];
      if (column < row && row < Floor) best = larger(best, bests[spot - row]);
      if (column > 0 && spot != kSpots - 1) best = larger(best, bests[spot - row - 1]);
      if constexpr (Children > 0) best = larger(best, children[0][place]);
    }
    if constexpr (Children > 1) best = larger(best, children[1][place]);
    if constexpr (Children > 2) best = larger(best, children[2][place]);
    if constexpr (From == Start::kOwnValue) best = larger(best, own[place]);
    if constexpr (From == Start::kByPips) best = larger(best, by_pips[4 * Floor + row + column]);
    own[place] = bests[spot] = best;
  }
}

// Each hand becomes the best of `low`, its spot in `high`, and its pips if there is `by_pips`.
template <int Floor, class Vector>
YATZY_INLINE static void join_floor(Vector* own, Vector low, const Vector* high,
                                    const Vector* by_pips) {
  constexpr int kSpots = row_start(Floor + 1);
  constexpr int kFirst = floor_start(Floor);
  if (by_pips == nullptr) {
    YATZY_UNROLL
    for (int place = kFirst; place < kFirst + kSpots; ++place)
      own[place] = larger(low, high[place]);
    return;
  }
  Vector lows[2 * Floor + 1];
  YATZY_UNROLL
  for (int i = 0; i <= 2 * Floor; ++i) lows[i] = larger(low, by_pips[4 * Floor + i]);
  YATZY_UNROLL
  for (int spot = 0; spot < kSpots; ++spot) {
    own[kFirst + spot] = larger(lows[kRows[spot] + kColumns[spot]], high[kFirst + spot]);
  }
}

}  // namespace yatzy::sheet
