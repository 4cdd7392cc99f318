#include "sheet/endings.hpp"

#include <algorithm>
#include <array>

#include "sheet/reroll.hpp"

namespace yatzy::sheet {
namespace {

// Only the last ones can have equally many rolls saved.
void add_ending(std::vector<Ending>& in_box, const Ending& added) {
  for (auto it = in_box.rbegin(); it != in_box.rend() && it->saved == added.saved; ++it) {
    if (it->entry.points == added.entry.points && it->entry.extra == added.entry.extra) {
      it->chance += added.chance;
      return;
    }
  }
  in_box.push_back(added);
}

}  // namespace

std::vector<Ending> endings(const Rules& rules, const Sheet& sheet, int hold, int rolls_left,
                            const Chooser& choose) {
  const Lattice& lattice = rules.lattice;
  std::array<std::vector<Ending>, kMostBoxes> by_box;
  NodeValues chances{};
  chances[hold] = 1;
  while (rolls_left-- > 0) {
    for (int held = 0; held < lattice.holds; ++held) {
      if (chances[held] == 0) continue;
      for (const int parent : lattice.parents[held]) chances[parent] += chances[held] / kFaces;
      chances[held] = 0;
    }
    for (int hand = lattice.holds; hand < lattice.nodes; ++hand) {
      if (chances[hand] == 0) continue;
      if (const Move move = choose(hand, rolls_left); move < rules.boxes) {
        const int saved = rules.saves_rolls ? rolls_left : 0;
        add_ending(by_box[move], {rules.enter(sheet, move, hand), hand, saved, chances[hand]});
      } else {
        chances[move - rules.boxes] += chances[hand];
      }
      chances[hand] = 0;
    }
  }
  std::vector<Ending> all;
  for (const auto& in_box : by_box) all.insert(all.end(), in_box.begin(), in_box.end());
  return all;
}

}  // namespace yatzy::sheet
