// The solver's inner loop, as the rest of the code sees it: one turn for one block of sheets.
//
// Only plain data crosses this line, since the other side is compiled for other instruction sets.
#pragma once

#include <cstdint>
#include <type_traits>

#include "sheet/limits.hpp"

namespace yatzy::sheet {

// Five dice are solved to the last digit. Six have a thousand times the values, and floats.
template <int Dice>
using RealFor = std::conditional_t<Dice == kMostDice, float, double>;

// A block is the sheets that fill the widest vector. Narrower builds take it in parts.
inline constexpr int kBlockBytes = 64;
template <class Real>
inline constexpr int kLanes = kBlockBytes / sizeof(Real);

// The open lower boxes, and the Yatzy box once more for when it gets its points.
inline constexpr int kMostSlots = kMostLowerBoxes + 1;

// Every hand that contains `node` gives at least `points` in the box of `slot`.
struct Seed {
  std::uint16_t node;
  std::uint16_t slot;
  float points;
};

// The legal lower boxes of a row, each in a slot.
struct LowerEntries {
  int slots = 0;
  // The slots from here on cannot be struck out with 0.
  int strikable_slots = 0;
  // The box that gives the sum of all dice, if any. It has no seeds.
  int chance_slot = -1;
  const Seed* hold_seeds = nullptr;
  int hold_seed_count = 0;
  const Seed* hand_seeds = nullptr;
  int hand_seed_count = 0;

  // The rest is for hands of all alike, when the Yatzy box is filled.
  bool has_further_yatzy_rules = false;
  bool joker_is_forced = false;
  float extra_yatzy = 0;
  float plain_points[kFaces][kMostSlots] = {};
  float joker_points[kFaces][kMostSlots] = {};
};

template <class Real>
struct BlockJob {
  const LowerEntries* lower;
  // The sheets after a lower entry: [slot][saved rolls, up to kMostSaved][lane].
  const Real* after_lower;
  // The sheets with the same lower boxes: [saved rolls][row_stride].
  Real* row;
  int row_stride;
  // Where in `row` the results go.
  int first_state;
  // Where in `row` an upper entry leads: [face][hits][lane].
  const std::uint16_t* after_upper;
  // The upper boxes that are legal in at least one lane.
  unsigned faces;
  bool saves_rolls;
  int most_saved;
};

struct Kernels {
  void (*five_dice)(const BlockJob<double>&);
  void (*six_dice)(const BlockJob<float>&);
};

extern const Kernels kPortableKernels;
#ifdef __x86_64__
extern const Kernels kAvx2Kernels;
extern const Kernels kAvx512Kernels;
#endif

}  // namespace yatzy::sheet
