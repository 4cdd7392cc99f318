// What the boxes and the bonus gave, summed over games or weighted by chance.
#pragma once

#include <vector>

#include "sheet/rules.hpp"

namespace yatzy::sheet {

struct Tally {
  explicit Tally(int boxes) : entered(boxes), scored(boxes), points(boxes) {}

  void add(const Entry& entry, double weight) {
    entered[entry.box] += weight;
    if (entry.points > 0) scored[entry.box] += weight;
    points[entry.box] += weight * entry.points;
    if (entry.earns_bonus) bonuses += weight;
  }

  void add(const Tally& other) {
    for (std::size_t box = 0; box < entered.size(); ++box) {
      entered[box] += other.entered[box];
      scored[box] += other.scored[box];
      points[box] += other.points[box];
    }
    bonuses += other.bonuses;
  }

  // By box: how often it was entered, how often for more than 0, and its points.
  std::vector<double> entered;
  std::vector<double> scored;
  std::vector<double> points;
  double bonuses = 0;
};

// All that an entry adds to the total.
inline int gain_of(const Rules& rules, const Entry& entry) {
  return entry.points + entry.extra + (entry.earns_bonus ? static_cast<int>(rules.bonus) : 0);
}

}  // namespace yatzy::sheet
