#include "sheet/distribution.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "sheet/turn.hpp"

namespace yatzy::sheet {
namespace {

constexpr std::int64_t kSheetsATask = 256;

// The chance of coming to a sheet with each score. The sheet stands for all of its table state.
struct Arrival {
  Sheet sheet;
  int lowest = 0;
  std::vector<double> chances;

  void add(const Arrival& from, int gain, double chance) {
    const int first = from.lowest + gain;
    if (chances.empty()) lowest = first;
    const int new_lowest = std::min(lowest, first);
    const auto end = std::max(lowest + std::ssize(chances), first + std::ssize(from.chances));
    if (end - new_lowest > std::ssize(chances)) {
      std::vector<double> wider(end - new_lowest);
      std::ranges::copy(chances, wider.begin() + (lowest - new_lowest));
      chances = std::move(wider);
      lowest = new_lowest;
    }
    double* target = &chances[first - lowest];
    for (std::size_t i = 0; i < from.chances.size(); ++i) target[i] += from.chances[i] * chance;
  }
};

// The sheets that optimal play can come to after equally many turns.
class Round {
 public:
  explicit Round(const Layout& layout) : layout_(&layout) {}

  Arrival& at(const Sheet& sheet) {
    const bool scored = sheet.yatzy_scored && layout_->rules().extra_yatzy > 0;
    auto& places = places_[(sheet.open >> kFaces) * 2 + (scored ? 1 : 0)];
    if (places.empty()) places.resize(layout_->states(), -1);
    int& place = places[layout_->state_of(sheet.open, sheet.upper)];
    if (place < 0) {
      place = static_cast<int>(arrivals.size());
      arrivals.push_back({sheet, 0, {}});
    }
    return arrivals[place];
  }

  std::vector<Arrival> arrivals;

 private:
  const Layout* layout_;
  // By row and state.
  std::unordered_map<Boxes, std::vector<int>> places_;
};

void play_turn(const Rules& rules, Turn& turn, const Arrival& from, Round& next, Tally& tally) {
  const double reached = std::accumulate(from.chances.begin(), from.chances.end(), 0.0);
  turn.plan(from.sheet, kRerolls);
  for (const auto& [entry, chance] : turn.endings(0, kRerolls + 1)) {
    next.at(entry.after).add(from, gain_of(rules, entry), chance);
    tally.add(entry, reached * chance);
  }
}

// Round r has about "turns choose r" sheets, so the work done follows the sum of those.
double share_before(int round, int turns) {
  double before = 0;
  double all = 0;
  double sheets = 1;
  for (int each = 0; each < turns; ++each) {
    if (each < round) before += sheets;
    all += sheets;
    sheets *= static_cast<double>(turns - each) / (each + 1);
  }
  return before / all;
}

}  // namespace

Distribution distribution(const Solution& solution, const Sheet& start, const Progress& progress) {
  const Rules& rules = solution.rules();
  require(!rules.saves_rolls, "there is no exact distribution with saved rolls");
  Distribution result{{}, Tally(rules.boxes)};
  Turn turn(solution);
  std::vector<Arrival> arrivals{{start, 0, {1.0}}};
  const int turns = std::popcount(start.open);
  for (int round = 0; round < turns; ++round) {
    Round next(solution.layout());
    const auto count = std::ssize(arrivals);
    Worker worker = [&](std::int64_t task) {
      for (auto i = task * kSheetsATask; i < std::min(count, (task + 1) * kSheetsATask); ++i) {
        const Arrival from = std::move(arrivals[i]);
        play_turn(rules, turn, from, next, result.tally);
      }
    };
    const double first = share_before(round, turns);
    const double last = share_before(round + 1, turns);
    // One thread, so that the sums are always made in the same order.
    run_tasks((count + kSheetsATask - 1) / kSheetsATask, 1, [&] { return worker; },
              [&](double share) { progress(first + share * (last - first)); });
    progress(last);
    arrivals = std::move(next.arrivals);
  }
  Arrival end{.sheet = {}, .lowest = 0, .chances = {0.0}};
  for (const Arrival& arrival : arrivals) end.add(arrival, 0, 1);
  result.chances = std::move(end.chances);
  return result;
}

}  // namespace yatzy::sheet
