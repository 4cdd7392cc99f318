// The dice of one simulated game.
#pragma once

#include <cstdint>

#include "sheet/lattice.hpp"

namespace yatzy::sheet {

// SplitMix64. The standard library's distributions differ between platforms, and this does not.
class SeededDice {
 public:
  SeededDice(std::uint64_t seed, std::uint64_t game) : state_(mix(mix(seed + kStep) + game)) {}

  int roll_onto(const Lattice& lattice, int hold) {
    while (hold < lattice.holds) hold = lattice.parents[hold][mix(state_ += kStep) % kFaces];
    return hold;
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

}  // namespace yatzy::sheet
