// Exact values of a deal with open hands: null-window alpha-beta with a transposition table.
#pragma once

#include <cstdint>

#include "sixty_six/rules.hpp"

namespace yatzy::sixty_six {

// Values are for `subject`, whose side plays for the highest and all others for the lowest:
//   a race: the grade, negative if lost;
//   no trick, every trick: 1 or -1;
//   fewest points: the subject's card points at the end, negated.
class Search {
 public:
  Search(const Rules& rules, const Standing& standing, const Hands& hands, int subject);

  [[nodiscard]] Cards playable() const { return playable(root_); }
  // Nodes visited so far: a measure of work that is the same on every machine.
  [[nodiscard]] std::int64_t nodes() const { return nodes_; }
  int value() { return exact_value(root_); }
  int value_after(int card) { return exact_value(after(root_, card)); }

  // No exact values: the result when each player in turn makes the move that looks best for
  // them alone, one trick ahead. It shows how a game of each for themselves tends to go.
  [[nodiscard]] int playout() const { return playout_from(root_); }
  [[nodiscard]] int playout_after(int card) const { return playout_from(after(root_, card)); }

 private:
  // Small enough to copy at every move, which saves undoing one.
  struct Node {
    Cards unplayed;
    // By side: 0 is the declarer's, or the subject alone where each plays for themselves.
    std::array<std::int16_t, 2> points;
    std::uint8_t sides_with_trick;
    std::uint8_t turn;
    std::uint8_t on_table;
    std::uint8_t led;
    std::uint8_t best;
    std::uint8_t best_player;
    std::uint8_t trick_points;
    // Of the cards in the hands and on the table.
    std::uint8_t points_left;
  };
  // Equal once the deal is decided.
  struct Bounds {
    int lowest;
    int highest;
  };

  [[nodiscard]] Cards playable(const Node& node) const;
  [[nodiscard]] Cards distinct(const Node& node, Cards cards) const;
  [[nodiscard]] Node after(Node node, int card) const;
  [[nodiscard]] Bounds bounds(const Node& node) const;
  [[nodiscard]] Bounds declarers_bounds(const Node& node) const;
  [[nodiscard]] int leaders_floor(Node node) const;
  [[nodiscard]] int cheapest(Cards hand, int count) const;
  [[nodiscard]] int grade(const Node& node, int losing_side) const;
  [[nodiscard]] Node likely_trick(Node node, int card) const;
  [[nodiscard]] int playout_from(Node node) const;
  [[nodiscard]] int promise(const Node& node, int card) const;
  void put_on_table(Node& node, int card) const;
  int exact_value(const Node& node);
  int probe(const Node& node, int goal);
  int probe_with_table(const Node& node, int goal);
  int probe_moves(const Node& node, int goal);

  struct Entry;
  struct Transpositions;

  const Rules& rules_;
  Hands hands_;
  ByPlayer side_{};
  int subject_side_;
  Node root_{};
  Transpositions& table_;
  std::uint64_t stamp_;
  std::int64_t nodes_ = 0;
  // The card that last refuted a line, by cards unplayed and card led; it is tried first.
  std::array<ByCard<Cards>, kDeckSize + 1> killers_{};
};

}  // namespace yatzy::sixty_six
