// The play of one contract as data. The referee's rulings arrive here as masks and figures.
#pragma once

#include <array>
#include <cstdint>

namespace yatzy::sixty_six {

inline constexpr int kPlayers = 3;
inline constexpr int kSuitSize = 6;
inline constexpr int kDeckSize = 24;
inline constexpr int kNoCard = -1;

// One bit a card; a suit is six neighbouring bits.
using Cards = std::uint32_t;
using Hands = std::array<Cards, kPlayers>;
using ByPlayer = std::array<int, kPlayers>;
template <typename T>
using ByCard = std::array<T, kDeckSize>;

constexpr Cards bit(int card) { return Cards{1} << card; }
constexpr Cards suit_of(int card) { return (bit(kSuitSize) - 1) << (card - card % kSuitSize); }

enum class Aim : std::uint8_t { kRace, kNoTrick, kEveryTrick, kFewestPoints };

struct Rules {
  Aim aim;
  // The cards that take a trick from each card.
  ByCard<Cards> beating;
  // The same in each suit, and rising with the card's number.
  ByCard<int> points;
  // Leading a card while holding its spouse scores its marriage points.
  ByCard<Cards> spouse;
  ByCard<int> marriage;
  Cards trumps;
  bool must_trump;
  bool must_beat;
  int target;
  // A race is worth grades[0] if the losers reach woda_points, grades[1] if they have a trick,
  // and else grades[2].
  int woda_points;
  std::array<int, 3> grades;
};

// All that is public in a deal. The hands come apart, since many may fit one standing.
struct Standing {
  int declarer;
  int leader;
  // The cards of the trick so far, then kNoCard.
  std::array<int, kPlayers - 1> table;
  ByPlayer tricks;
  // Card points and marriages, also those that do not count yet.
  ByPlayer points;
};

}  // namespace yatzy::sixty_six
