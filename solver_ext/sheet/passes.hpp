// A vector of values at each node of the lattice, and the passes over them.
//
// A pass goes pyramid by pyramid, and carries each floor to the next in registers. Unrolling the
// whole lattice is slower, since the processor then waits for its instructions.
#pragma once

#include <utility>

#include "sheet/floors.hpp"
#include "sheet/limits.hpp"

namespace yatzy::sheet {
namespace {

template <int Dice, class Real, int VectorBytes>
class Passes {
 public:
  // NOLINTNEXTLINE(modernize-use-using): GCC drops the attribute from a dependent alias.
  typedef Real Vector __attribute__((vector_size(VectorBytes)));

  Vector& operator[](int node) { return *at(kCut.places[node]); }
  void raise(int node, Vector value) { (*this)[node] = larger(value, (*this)[node]); }

  void fill_holds(Vector value) {
    YATZY_UNROLL
    for (int hold = 0; hold < kNodes.holds; ++hold) (*this)[hold] = value;
  }

  // The holds with only low dice or only high ones: the apexes, and the first pyramid.
  void fill_unmixed_holds(Vector value) {
    constexpr int kHolds = floor_start(Dice);
    YATZY_UNROLL
    for (int spot = 0; spot < kHolds; ++spot) values_[spot] = value;
    for (int i = 1; i < kCut.first_of_shape[Pyramids::shape(Dice, 0)]; ++i)
      *at(kCut.by_shape[i].apex) = value;
  }

  // Down: each hold becomes the expected value of the hand that rolling the other dice gives.
  void average_holds() { average_pyramids<Dice - 1>(); }

  // Up: each node becomes the best of itself and the holds within it.
  void maximise() { maximise_pyramids<Start::kOwnValue>(values_); }

  // The same, but each hand forgets its value. With `by_pips`, it starts from that of its pips.
  void maximise_afresh(const Vector* by_pips) {
    by_pips ? maximise_pyramids<Start::kByPips>(by_pips)
            : maximise_pyramids<Start::kNothing>(values_);
  }

  // Gives the hands the same in fewer steps, where only unmixed holds have values.
  [[gnu::noinline]] void maximise_unmixed(const Vector* by_pips) {
    maximise_floors<Start::kNothing, 0>(values_, nullptr, nullptr, Floors<Dice>{});
    join_floor<Dice>(values_, values_[0], values_, by_pips);
    join_low_and_high<1>(by_pips);
  }

  // The expected value of the hand that rolling all the dice gives.
  [[gnu::noinline]] Vector average_hands() {
    static_assert((kNodes.nodes - kNodes.holds) % kFaces == 0);
    // Separate sums, so that no addition waits for the one before.
    Vector sums[kFaces] = {};
    for (int hand = kNodes.holds; hand < kNodes.nodes; hand += kFaces) {
      YATZY_UNROLL
      for (int i = 0; i < kFaces; ++i) {
        sums[i] += (*this)[hand + i] * static_cast<Real>(kNodes.chance[hand + i]);
      }
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]) + (sums[4] + sums[5]);
  }

  // From the hands' values after the last roll, the whole turn's.
  Vector play_three_rolls() {
    for (int reroll = 0; reroll < kRerolls; ++reroll) {
      average_holds();
      maximise();
    }
    return average_hands();
  }

 private:
  static constexpr const Lattice& kNodes = kLattice<Dice>;
  static constexpr const Pyramids& kCut = kPyramids<Dice, VectorBytes>;

  template <int Count>
  using Floors = std::make_integer_sequence<int, Count>;

  Vector* at(int place) {
    return reinterpret_cast<Vector*>(reinterpret_cast<char*>(values_) + place);
  }

  // The compiler must not see through the sum, or it spends a register on every offset from it.
  template <class Value>
  [[gnu::always_inline]] static Value* opaque(Value* pointer) {
    asm("" : "+r"(pointer));
    return pointer;
  }

  template <int LowDice>
  [[gnu::noinline]] void average_pyramids() {
    constexpr int kFirst = kCut.first_of_shape[Pyramids::shape(LowDice, 0)];
    constexpr int kEnd = kCut.first_of_shape[Pyramids::shape(LowDice + 1, 0)];
    YATZY_KEEP_LOOP
    for (int i = kFirst; i < kEnd; ++i) {
      const Pyramid& pyramid = kCut.by_shape[i];
      const Vector* parents[] = {opaque(at(pyramid.parents[0])), opaque(at(pyramid.parents[1])),
                                 opaque(at(pyramid.parents[2]))};
      average_floors(opaque(at(pyramid.apex)), parents, Floors<Dice - LowDice - 1>{});
    }
    if constexpr (LowDice > 0) average_pyramids<LowDice - 1>();
  }

  // The floor next to the hands, and then the others towards the apex.
  template <int... Done>
  YATZY_INLINE static void average_floors(Vector* own, const Vector* const* parents,
                                          std::integer_sequence<int, Done...> /*others*/) {
    constexpr int kLast = sizeof...(Done);
    Vector means[row_start(kLast + 1)];
    average_floor<kLast, Real>(own, parents, own + floor_start(kLast + 1), means);
    (average_floor<kLast - 1 - Done, Real>(own, parents, means, means), ...);
  }

  template <Start HandsFrom, int LowDice = 0, int Children = 0>
  [[gnu::noinline]] void maximise_pyramids(const Vector* by_pips) {
    constexpr int kFirst = kCut.first_of_shape[Pyramids::shape(LowDice, Children)];
    constexpr int kEnd = kCut.first_of_shape[Pyramids::shape(LowDice, Children) + 1];
    YATZY_KEEP_LOOP
    for (int i = kFirst; i < kEnd; ++i) {
      const Pyramid& pyramid = kCut.by_shape[i];
      const Vector* children[] = {opaque(at(pyramid.children[0])), opaque(at(pyramid.children[1])),
                                  opaque(at(pyramid.children[2]))};
      maximise_floors<HandsFrom, Children>(opaque(at(pyramid.apex)), children,
                                           opaque(by_pips + pyramid.low_pips),
                                           Floors<Dice - LowDice>{});
    }
    if constexpr (Children < kLowFaces && Children < LowDice) {
      maximise_pyramids<HandsFrom, LowDice, Children + 1>(by_pips);
    } else if constexpr (LowDice < Dice) {
      maximise_pyramids<HandsFrom, LowDice + 1, 1>(by_pips);
    }
  }

  template <Start HandsFrom, int Children, int... Floor>
  YATZY_INLINE static void maximise_floors(Vector* own, const Vector* const* children,
                                           const Vector* by_pips,
                                           std::integer_sequence<int, Floor...> /*holds*/) {
    constexpr int kHandsFloor = sizeof...(Floor);
    Vector bests[row_start(kHandsFloor + 1)];
    (maximise_floor<Floor, Children, Start::kOwnValue>(own, children, by_pips, bests), ...);
    maximise_floor<kHandsFloor, Children, HandsFrom>(own, children, by_pips, bests);
  }

  // A hand is the better of its apex, and the node with its high dice in the first pyramid.
  template <int LowDice>
  [[gnu::noinline]] void join_low_and_high(const Vector* by_pips) {
    constexpr int kFirst = kCut.first_of_shape[Pyramids::shape(LowDice, 0)];
    constexpr int kEnd = kCut.first_of_shape[Pyramids::shape(LowDice + 1, 0)];
    YATZY_KEEP_LOOP
    for (int i = kFirst; i < kEnd; ++i) {
      const Pyramid& pyramid = kCut.by_shape[i];
      Vector* own = opaque(at(pyramid.apex));
      // A child that is missing reads as node 0.
      Vector low = larger(larger(*at(pyramid.children[0]), *at(pyramid.children[1])),
                          *at(pyramid.children[2]));
      if constexpr (LowDice < Dice) *own = low = larger(low, *own);
      join_floor<Dice - LowDice>(own, low, values_, by_pips ? by_pips + pyramid.low_pips : nullptr);
    }
    if constexpr (LowDice < Dice) join_low_and_high<LowDice + 1>(by_pips);
  }

  Vector values_[kNodes.nodes];
};

}  // namespace
}  // namespace yatzy::sheet
