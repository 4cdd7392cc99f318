#include "sheet/aims/totals.hpp"

#include <array>
#include <cmath>
#include <limits>

namespace yatzy::sheet {

double FurtherPoints::standard_deviation() const {
  double mean = 0;
  double square = 0;
  double place = 0;
  for (const double chance : chances) {
    mean += chance * place;
    square += chance * place * place;
    ++place;
  }
  return std::sqrt(std::max(0.0, square - mean * mean));
}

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
