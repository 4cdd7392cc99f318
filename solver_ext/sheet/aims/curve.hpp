// A chance for every lead. The lead is a player's total so far, less the total to be reached.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>

namespace yatzy::sheet {

// Chances are doubles, or else whole steps of 1/65535.
using Rounded = std::uint16_t;
template <class Stored>
inline constexpr double kCertain = std::is_integral_v<Stored> ? std::numeric_limits<Stored>::max()
                                                              : 1;

// The chance is 0 below `first`, and 1 after the last of the values.
template <class Stored>
struct Curve {
  int first = 0;
  std::span<const Stored> values;

  int end() const { return first + static_cast<int>(values.size()); }

  double at(int lead) const {
    if (lead < first) return 0;
    return lead < end() ? values[lead - first] * (1 / kCertain<Stored>) : 1;
  }

  // The chances from the lead `from` on.
  template <class Real>
  void unpack(int from, std::span<Real> into) const {
    const int count = static_cast<int>(into.size());
    const int zeros = std::clamp(first - from, 0, count);
    const int ones_from = std::clamp(end() - from, 0, count);
    const Stored* stored = values.data();
    Real* unpacked = into.data();
    std::fill_n(unpacked, zeros, Real{0});
#pragma omp simd
    for (int i = zeros; i < ones_from; ++i) {
      unpacked[i] = stored[i + from - first] * static_cast<Real>(1 / kCertain<Stored>);
    }
    std::fill(unpacked + ones_from, unpacked + count, Real{1});
  }
};

}  // namespace yatzy::sheet
