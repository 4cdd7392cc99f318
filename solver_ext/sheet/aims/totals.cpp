#include "sheet/aims/totals.hpp"

#include <array>
#include <cmath>

#include "sheet/futures.hpp"

namespace yatzy::sheet {
namespace {

// The variance of an upper box's hits, and what the boxes' bearing on each other multiplies the sum
// by. Both are fitted to the exact variances of sheets in seeded games of Yatzy.
constexpr double kHitsVariance = 1.0;
constexpr double kVarianceScale = 1.1;

// A lower box is taken to give a typical score or nothing, as often as its worth implies.
double typical_score(const Rules& rules, int box) {
  double sum = 0;
  double squares = 0;
  for (int i = 0; i < rules.hands(); ++i) {
    const double weighted = rules.column(box)[i] * rules.lattice.chance[rules.lattice.holds + i];
    sum += weighted;
    squares += weighted * rules.column(box)[i];
  }
  return sum > 0 ? squares / sum : 0;
}

double value_of(const Evaluator& points, const Sheet& sheet, int saved) {
  std::array<double, kMostSaved + 1> values;
  points.evaluate(sheet, saved, values.data());
  return values[saved];
}

double rough_variance(const Evaluator& points, const Sheet& sheet, int saved, double mean) {
  const Rules& rules = points.rules();
  const auto all_or_nothing = [](double size, double worth) {
    return std::max(0.0, worth * (size - worth));
  };
  Sheet settled{sheet.open, rules.threshold, sheet.yatzy_scored};
  const double without_bonus = value_of(points, settled, saved);
  double variance = all_or_nothing(rules.bonus, mean - without_bonus);
  for_each_box(sheet.open, [&](int box) {
    if (box < kFaces) {
      variance += kHitsVariance * (box + 1) * (box + 1);
      return;
    }
    const Sheet struck{without(sheet.open, box), rules.threshold, sheet.yatzy_scored};
    const double worth = without_bonus - value_of(points, struck, saved);
    const double further_yatzies = box == rules.yatzy_box ? rules.extra_yatzy / 3.0 : 0;
    variance += std::max(all_or_nothing(typical_score(rules, box) + further_yatzies, worth), worth);
  });
  if (sheet.yatzy_scored) {
    settled.yatzy_scored = false;
    variance += rules.extra_yatzy * std::max(0.0, without_bonus - value_of(points, settled, saved));
  }
  return kVarianceScale * variance;
}

}  // namespace

void FurtherPoints::widen(int first, int end) {
  if (chances.empty()) lowest = first;
  chances.insert(chances.begin(), std::max(0, lowest - first), 0.0);
  lowest = std::min(lowest, first);
  chances.resize(std::max(this->end(), end) - lowest);
}

void FurtherPoints::add(const FurtherPoints& after, int gain, double weight) {
  widen(after.lowest + gain, after.end() + gain);
  int at = after.lowest + gain - lowest;
  for (const double chance : after.chances) chances[at++] += weight * chance;
}

void FurtherPoints::add(const Curve<Rounded>& at_least, double weight) {
  widen(-at_least.end(), 1 - at_least.first);
  for (int points = -at_least.end(); points <= -at_least.first; ++points) {
    chances[points - lowest] += weight * (at_least.at(-points) - at_least.at(-points - 1));
  }
}

// (1 - z²/35)^16 is close to the normal curve, has its variance, and needs no exp(), whose last
// bits differ between platforms.
FurtherPoints bell_curve(const Evaluator& points, const Sheet& sheet, int saved) {
  if (sheet.open == 0) return {0, {1.0}};
  const double mean = value_of(points, sheet, saved);
  require(mean >= 0 && mean <= most_further_points(points.rules(), sheet), "the table is damaged");
  const double variance = std::max(1.0, rough_variance(points, sheet, saved, mean));
  const double reach = std::min<double>(std::sqrt(35 * variance), kMostBoxes * kMostPoints);
  FurtherPoints bell{static_cast<int>(std::ceil(mean - reach)), {}};
  double sum = 0;
  for (int further = bell.lowest; further < mean + reach; ++further) {
    double height = 1 - (further - mean) * (further - mean) / (reach * reach);
    for (int squaring = 0; squaring < 4; ++squaring) height *= height;
    sum += bell.chances.emplace_back(height);
  }
  for (double& chance : bell.chances) chance /= sum;
  return bell;
}

Prize::Prize(std::span<const FinalTotal* const> opponents) {
  first_ = std::numeric_limits<int>::min();
  int end = first_;
  for (const FinalTotal* each : opponents) {
    first_ = std::max(first_, each->so_far + each->further.lowest);
    end = std::max(end, each->so_far + each->further.end());
  }
  const auto chance_of = [](const FinalTotal& of, int total) {
    const int at = total - of.so_far - of.further.lowest;
    return at < std::ssize(of.further.chances) ? of.further.chances[at] : 0;
  };
  std::array<double, kMostPlayers> below{};
  for (std::size_t i = 0; i < opponents.size(); ++i) {
    const auto& [so_far, further] = *opponents[i];
    const int last = std::min(first_, so_far + further.end());
    for (int total = so_far + further.lowest; total < last; ++total) {
      below[i] += chance_of(*opponents[i], total);
    }
  }
  for (int total = first_; total < end; ++total) {
    // That nobody has more, by how many have just as much.
    std::array<double, kMostPlayers> by_ties{1};
    for (std::size_t i = 0; i < opponents.size(); ++i) {
      const double equal = chance_of(*opponents[i], total);
      for (std::size_t ties = i + 1; ties > 0; --ties) {
        by_ties[ties] = by_ties[ties] * below[i] + by_ties[ties - 1] * equal;
      }
      by_ties[0] *= below[i];
      below[i] += equal;
    }
    double share = 0;
    for (std::size_t ties = 0; ties <= opponents.size(); ++ties) {
      share += by_ties[ties] / static_cast<double>(ties + 1);
    }
    shares_.push_back(share);
  }
}

double Prize::expected(int so_far, const FurtherPoints& further) const {
  const Curve<double> shares{first_, shares_};
  double sum = 0;
  int total = so_far + further.lowest;
  for (const double chance : further.chances) sum += chance * shares.at(total++);
  return std::clamp(sum, 0.0, 1.0);
}

Prize prize_of(int player, std::span<const FinalTotal> players) {
  std::vector<const FinalTotal*> others;
  for (const FinalTotal& each : players) {
    if (&each != &players[player]) others.push_back(&each);
  }
  return Prize(others);
}

}  // namespace yatzy::sheet
