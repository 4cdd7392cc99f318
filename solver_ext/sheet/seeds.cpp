#include "sheet/seeds.hpp"

#include <algorithm>

#include "sheet/pyramids.hpp"

namespace yatzy::sheet {

BoxSeeds seeds_of(const Rules& rules, int box) {
  const Lattice& lattice = rules.lattice;
  BoxSeeds found;
  found.is_chance = box != rules.yatzy_box;

  // The points that holding a node makes sure of.
  std::vector<int> sure(lattice.nodes);
  for (int hand = lattice.holds; hand < lattice.nodes; ++hand) {
    sure[hand] = rules.score(box, hand);
    found.is_chance = found.is_chance && sure[hand] == lattice.pips[hand];
  }
  for (int hold = lattice.holds - 1; hold >= 0; --hold) {
    sure[hold] = kMostPoints;
    for (const int parent : lattice.parents[hold]) sure[hold] = std::min(sure[hold], sure[parent]);
  }

  // A node needs a seed where it makes sure of more than any node within it.
  for (int node = 0; node < lattice.nodes; ++node) {
    int inherited = 0;
    for (int child = 0; child < lattice.child_count[node]; ++child) {
      inherited = std::max(inherited, sure[lattice.children[node][child]]);
    }
    if (sure[node] > inherited) {
      found.seeds.push_back({static_cast<std::uint16_t>(node), 0, static_cast<float>(sure[node])});
    }
  }
  return found;
}

std::vector<Seed> unmixed(const Lattice& lattice, const std::vector<Seed>& seeds) {
  std::vector<Seed> found;
  for (const Seed& seed : seeds) {
    if (!mixes_low_and_high(lattice, seed.node)) {
      found.push_back(seed);
      continue;
    }
    for (int hand = lattice.holds; hand < lattice.nodes; ++hand) {
      if (!lattice.contains(hand, seed.node)) continue;
      found.push_back({static_cast<std::uint16_t>(hand), 0, seed.points});
    }
  }
  return found;
}

}  // namespace yatzy::sheet
