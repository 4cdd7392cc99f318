// A box's column of scores, boiled down to the few nodes from which the kernel's up pass spreads
// it.
#pragma once

#include <vector>

#include "sheet/kernel.hpp"
#include "sheet/rules.hpp"

namespace yatzy::sheet {

struct BoxSeeds {
  // The box gives the sum of all dice, and the kernel needs no seeds for that.
  bool is_chance = false;
  // A hand's score is the highest among the seeds that it contains, or 0. Slots are not yet set.
  std::vector<Seed> seeds;
};

BoxSeeds seeds_of(const Rules& rules, int box);

// The same scores, with each hold that mixes low and high dice replaced by its hands.
std::vector<Seed> unmixed(const Lattice& lattice, const std::vector<Seed>& seeds);

}  // namespace yatzy::sheet
