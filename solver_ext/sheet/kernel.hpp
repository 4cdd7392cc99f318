// The solver's inner loops, as the rest of the code sees them: each plays one turn in many lanes.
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

struct Seeds {
  const Seed* first = nullptr;
  int count = 0;
};

struct Sowing {
  Seeds holds;
  Seeds hands;
};

// The legal lower boxes of a row, each in a slot.
struct LowerEntries {
  int slots = 0;
  // The slots from here on cannot be struck out with 0.
  int strikable_slots = 0;
  // The box that gives the sum of all dice, if any. It has no seeds.
  int chance_slot = -1;
  Sowing any_roll;
  // With no hold that mixes low and high dice.
  Sowing last_roll;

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

// Every hand that contains `node` has an entry whose chances are at `offset`.
struct Source {
  int node;
  int offset;
};

struct Sources {
  const Source* first = nullptr;
  int count = 0;
};

// One sheet played for a chance, with a lead in each lane of one vector. Entering points is a
// shifted load.
template <class Real>
struct ChanceJob {
  // The chances after the entries: [saved rolls][after_stride].
  const Real* after;
  int after_stride;
  Sources holds;
  Sources hands;
  // The only entries for the hands of all alike, where those have rules of their own.
  Sources further_yatzies;
  // Of 0 points in the box that gives the sum of all dice. Negative if that is not legal.
  int chance_offset;
  bool saves_rolls;
  int most_saved;
  // [saved rolls][result_stride]
  Real* results;
  int result_stride;
};

// A box with what it gives, each numbered.
inline constexpr int kMostOutcomes = 512;

// How a turn of five dice ends when it is played for points, with a sheet in each lane.
struct EndingsJob {
  int sheets;
  // For each legal box, the outcome of every hand.
  const std::uint16_t* const* outcomes_by_box;
  int boxes;
  int outcomes;
  // Both are [outcome][kLanes].
  const double* values;
  double* chances;
};

struct Kernels {
  int vector_bytes;
  void (*five_dice)(const BlockJob<double>&);
  void (*six_dice)(const BlockJob<float>&);
  // By the number of dice, less five.
  void (*exact_chances[2])(const ChanceJob<double>&);
  void (*rough_chances[2])(const ChanceJob<float>&);
  void (*endings)(const EndingsJob&);
  // sums[i] += terms[i] * weight
  void (*add_weighted)(double* sums, const double* terms, int count, double weight);
};

extern const Kernels kPortableKernels;
#ifdef __x86_64__
extern const Kernels kAvx2Kernels;
extern const Kernels kAvx512Kernels;
#endif

}  // namespace yatzy::sheet
