#include "sheet/aims/rough_spread.hpp"

#include <array>
#include <cmath>

namespace yatzy::sheet {
namespace {

// Fitted to the exact variances of the sheets in seeded games of Yatzy and Yahtzee: an upper box's
// hits, how they go together with the bonus, and the lower boxes.
constexpr double kHitsVariance = 1.1;
constexpr double kBonusCovariance = 0.7;
constexpr double kLowerVariance = 0.85;
// Playing for the bonus costs other points, so it comes more often than its worth says.
constexpr double kBonusEffort = 0.8;
// After a first Yatzy, about this much of the game is left for more.
constexpr double kLeftAfterYatzy = 0.55;
constexpr int kMostFurtherYatzys = 4;

struct Lump {
  int points;
  double chance;
};

double value_of(const Evaluator& points, const Sheet& sheet, int saved) {
  std::array<double, kMostSaved + 1> values;
  points.evaluate(sheet, saved, values.data());
  return values[saved];
}

// What a box gives when it gives anything.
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

// A first Yatzy, and further ones by Poisson's law.
std::vector<Lump> yatzys(Lump first, int extra, double further) {
  std::vector<Lump> lumps{{0, 1}};
  double rest = 0;
  for (int count = 0; count <= (extra > 0 ? kMostFurtherYatzys : 0); ++count) {
    const double weight = count == 0 ? 1 : lumps.back().chance * further / count;
    rest += lumps.emplace_back(Lump{first.points + count * extra, weight}).chance;
  }
  for (Lump& lump : lumps) lump.chance *= first.chance / rest;
  lumps.front().chance = 1 - first.chance;
  return lumps;
}

// `settled` has no bonus to play for, and is worth `value`.
std::vector<Lump> yatzys_of(const Evaluator& points, const Sheet& settled, int saved,
                            double value) {
  const Rules& rules = points.rules();
  const int extra = rules.extra_yatzy;
  const Sheet struck{without(settled.open, rules.yatzy_box), settled.upper, false};
  const double worth = std::max(0.0, value - value_of(points, struck, saved));
  if (!has(settled.open, rules.yatzy_box)) return yatzys({0, 1}, extra, worth / std::max(extra, 1));
  // worth = size * chance + extra * kLeftAfterYatzy * chance²
  const int size = std::max(rules.most_points(rules.yatzy_box), 1);
  const double root = std::sqrt(size * size + 4 * extra * kLeftAfterYatzy * worth);
  const double chance = std::min(2 * worth / (size + root), 1.0);
  return yatzys({size, chance}, extra, kLeftAfterYatzy * chance);
}

// (1 - z²/35)^16 is close to the normal curve, has its variance, and needs no exp(), whose last
// bits differ between platforms.
FurtherPoints bell(double mean, double variance) {
  const double half_width = std::sqrt(35 * std::max(variance, 1.0));
  FurtherPoints bell{static_cast<int>(std::ceil(mean - half_width)), {}};
  double sum = 0;
  for (int further = bell.lowest; further < mean + half_width; ++further) {
    const double off = (further - mean) / half_width;
    double height = 1 - off * off;
    for (int squaring = 0; squaring < 4; ++squaring) height *= height;
    sum += bell.chances.emplace_back(height);
  }
  for (double& chance : bell.chances) chance /= sum;
  return bell;
}

FurtherPoints with_lumps(const FurtherPoints& rest, const std::vector<Lump>& lumps) {
  FurtherPoints all;
  for (const auto& [points, chance] : lumps) {
    if (chance > 0) all.add(rest, points, chance);
  }
  return all;
}

}  // namespace

FurtherPoints rough_spread(const Evaluator& points, const Sheet& sheet, int saved) {
  if (sheet.open == 0) return {0, {1.0}};
  const Rules& rules = points.rules();
  const Sheet settled{sheet.open, rules.threshold, sheet.yatzy_scored};
  const double value = value_of(points, sheet, saved);
  const double settled_value = value_of(points, settled, saved);

  const int bonus = static_cast<int>(rules.bonus);
  const double worth = std::clamp((value - settled_value) / std::max(bonus, 1), 0.0, 1.0);
  const double bonus_chance = worth + kBonusEffort * worth * (1 - worth);
  const std::vector<Lump> bonuses{{0, 1 - bonus_chance}, {bonus, bonus_chance}};
  const std::vector<Lump> yatzy = yatzys_of(points, settled, saved, settled_value);
  double mean = value - bonus * bonus_chance;
  for (const Lump& lump : yatzy) mean -= lump.points * lump.chance;

  double upper = 0;
  double lower = 0;
  for_each_box(without(sheet.open, rules.yatzy_box), [&](int box) {
    if (box < kFaces) {
      upper += (box + 1) * (box + 1);
      return;
    }
    const Sheet struck{without(sheet.open, box), settled.upper, sheet.yatzy_scored};
    const double yield = settled_value - value_of(points, struck, saved);
    lower += std::max(0.0, yield * std::max(typical_score(rules, box) - yield, 1.0));
  });
  const double together = bonus * std::sqrt(bonus_chance * (1 - bonus_chance) * upper);
  const double variance =
      kHitsVariance * upper + kBonusCovariance * together + kLowerVariance * lower;
  constexpr double kBeyondAnyScore = kMostBoxes * kMostPoints;
  require(std::abs(mean) < kBeyondAnyScore && variance < kBeyondAnyScore * kMostPoints,
          "the table is damaged");
  return with_lumps(with_lumps(bell(mean, variance), bonuses), yatzy);
}

}  // namespace yatzy::sheet
