// The lattice cut into pyramids, so that a few short loops can walk all of it.
//
// A pyramid is the nodes with the same low dice: ones, twos and threes. Its floor n has those with
// n high dice, and its last floor is hands. A floor is a triangle, with a row for each number of
// fives and sixes together, and a column for each number of sixes. So a high die more or less leads
// to the next floor, and a low die to the same spot in another pyramid.
#pragma once

#include <cstdint>

#include "sheet/lattice.hpp"

namespace yatzy::sheet {

inline constexpr int kLowFaces = 3;

// How many spots come before a row of a floor, and before a floor of a pyramid.
constexpr int row_start(int row) { return row * (row + 1) / 2; }
constexpr int floor_start(int floor) { return floor * (floor + 1) * (floor + 2) / 6; }

// By spot within a floor.
inline constexpr int kRows[row_start(kMostDice + 1)] = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4,
                                                        4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6};
inline constexpr int kColumns[row_start(kMostDice + 1)] = {
    0, 0, 1, 0, 1, 2, 0, 1, 2, 3, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, 6};

constexpr int low_dice_in(const Lattice& lattice, int node) {
  return lattice.counts[node][0] + lattice.counts[node][1] + lattice.counts[node][2];
}

constexpr bool mixes_low_and_high(const Lattice& lattice, int node) {
  return low_dice_in(lattice, node) > 0 && lattice.highest_face(node) >= kLowFaces;
}

// Pyramids are named by the place of their apex, which is the node of their low dice alone.
struct Pyramid {
  std::uint16_t apex;
  std::uint16_t parents[kLowFaces];
  std::uint16_t children[kLowFaces];
  std::uint16_t low_pips;
};

// A place for every node, pyramid by pyramid. Places are in bytes, which spares a shift for each.
struct Pyramids {
  // Those of a shape have equally many low dice, and equally many children.
  static constexpr int shape(int low_dice, int children) {
    return low_dice * (kLowFaces + 1) + children;
  }
  static constexpr int kShapes = (kMostDice + 1) * (kLowFaces + 1);

  Pyramid by_shape[floor_start(kMostDice + 1)] = {};
  int first_of_shape[kShapes + 1] = {};
  std::uint16_t places[kMostNodes] = {};

  constexpr Pyramids(const Lattice& lattice, int node_bytes) {
    int apexes[floor_start(kMostDice + 1)] = {};
    int count = 0;
    for (int wanted = 0; wanted < kShapes; ++wanted) {
      for (int node = 0; node < lattice.nodes; ++node) {
        if (shape_at(lattice, node) == wanted) apexes[count++] = node;
      }
      first_of_shape[wanted + 1] = count;
    }
    for (int i = 0, next = 0; i < count; ++i) next = place_floors(lattice, apexes[i], next);
    for (auto& place : places) place *= node_bytes;
    for (int i = 0; i < count; ++i) by_shape[i] = pyramid_at(lattice, apexes[i]);
  }

 private:
  // Negative unless the node is an apex.
  static constexpr int shape_at(const Lattice& lattice, int node) {
    if (lattice.highest_face(node) >= kLowFaces) return -1;
    return shape(low_dice_in(lattice, node), lattice.child_count[node]);
  }

  // A floor's nodes follow each other in the lattice too, from the one with only fours.
  constexpr int place_floors(const Lattice& lattice, int apex, int next) {
    for (int floor = 0, first = apex;; ++floor, first = lattice.parents[first][kLowFaces]) {
      for (int spot = 0; spot < row_start(floor + 1); ++spot) places[first + spot] = next++;
      if (first >= lattice.holds) return next;
    }
  }

  constexpr Pyramid pyramid_at(const Lattice& lattice, int apex) const {
    Pyramid pyramid{places[apex], {}, {}, lattice.pips[apex]};
    for (int i = 0; i < kLowFaces; ++i) {
      pyramid.parents[i] = places[lattice.parents[apex][i]];
      pyramid.children[i] = places[lattice.children[apex][i]];
    }
    return pyramid;
  }
};

template <int Dice, int NodeBytes>
inline constexpr Pyramids kPyramids{kLattice<Dice>, NodeBytes};

}  // namespace yatzy::sheet
