// Exact values of a deal with open hands: null-window alpha-beta with a transposition table.
#pragma once

#include <cstdint>

#include "sixty_six/rules.h"

namespace yatzy::sixty_six {

// Values are for `subject`, whose side plays for the highest and all others for the lowest:
//   a race: the grade, negative if lost;
//   no trick, every trick: 1 or -1;
//   avoid most points: the highest card points of the other two, less the subject's own.
class Search {
 public:
  Search(const Rules& rules, const Standing& standing, const Hands& hands, int subject);

  [[nodiscard]] Cards playable() const { return playable(root_); }
  int value() { return exact_value(root_); }
  int value_after(int card) { return exact_value(after(root_, card)); }

 private:
  // Small enough to copy at every move, which saves undoing one.
  struct Node {
    Cards unplayed;
    // By side. The declarer's is 0 and the defence's 1, or each player is a side.
    std::array<std::int16_t, kPlayers> points;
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
  [[nodiscard]] Node after(Node node, int card) const;
  [[nodiscard]] Bounds bounds(const Node& node) const;
  [[nodiscard]] Bounds declarers_bounds(const Node& node) const;
  [[nodiscard]] int grade(const Node& node, int losing_side) const;
  [[nodiscard]] int promise(const Node& node, int card) const;
  [[nodiscard]] std::uint64_t key(const Node& node) const;
  void put_on_table(Node& node, int card) const;
  int exact_value(const Node& node);
  int probe(const Node& node, int goal);
  int probe_moves(const Node& node, int goal);

  struct Entry;
  struct Table;

  const Rules& rules_;
  Hands hands_;
  ByPlayer side_{};
  int subject_side_;
  Node root_{};
  Table& table_;
  std::uint64_t stamp_;
};

}  // namespace yatzy::sixty_six
