#include "ten_thousand/rolls.hpp"

#include <algorithm>
#include <bitset>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>

namespace yatzy::ten_thousand {
namespace {

constexpr std::size_t kMostChoices = 256;
using ChoiceSet = std::bitset<kMostChoices>;
using ChanceByChoices = std::map<std::set<Choice>, double>;

int size_of(const Counts& counts) { return std::accumulate(counts.begin(), counts.end(), 0); }

std::map<Counts, double> with_one_more_die(const std::map<Counts, double>& rolls) {
  std::map<Counts, double> larger;
  for (const auto& [counts, chance] : rolls) {
    for (int face = 0; face < kFaces; ++face) {
      Counts next = counts;
      ++next[face];
      larger[next] += chance / kFaces;
    }
  }
  return larger;
}

std::set<Choice> choices_in(const Counts& roll, const std::vector<Combination>& combinations,
                            int dice_count) {
  std::set<Choice> choices;
  for (const auto& [counts, points] : combinations) {
    if (std::equal(counts.begin(), counts.end(), roll.begin(), std::less_equal<>())) {
      const int left = size_of(roll) - size_of(counts);
      choices.insert({points, left == 0 ? dice_count : left});
    }
  }
  return choices;
}

// A place that holds the best of some choices.
struct Known {
  ChoiceSet choices;
  int place;
};

// Adds steps that end in the best of `wanted`, from the known places that cover the most of it.
void add_steps(const ChoiceSet& wanted, std::vector<Known>& known, RollProgram& program) {
  const auto most_helpful = [&](const ChoiceSet& covered) {
    return *std::ranges::max_element(known, {}, [&](const Known& part) {
      return (part.choices & ~wanted).any() ? 0 : (part.choices & ~covered).count();
    });
  };
  Known best = most_helpful({});
  do {
    const Known part = best.choices == wanted ? best : most_helpful(best.choices);
    program.steps.push_back({best.place, part.place, 0});
    best = {best.choices | part.choices, -static_cast<int>(program.steps.size())};
    known.push_back(best);
  } while (best.choices != wanted);
}

// Reorders the steps so that none has to wait for a result that was only just stored.
void sort_by_depth(std::vector<RollProgram::Step>& steps) {
  std::vector<int> depths;
  const auto depth_at = [&](int place) { return place < 0 ? depths[-1 - place] : 0; };
  for (const auto& step : steps) {
    depths.push_back(1 + std::max(depth_at(step.left), depth_at(step.right)));
  }
  std::vector<int> order(steps.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int step) { return depths[step]; });

  std::vector<RollProgram::Step> sorted;
  std::vector<int> new_places(steps.size());
  const auto moved = [&](int place) { return place < 0 ? new_places[-1 - place] : place; };
  for (const int step : order) {
    sorted.push_back({moved(steps[step].left), moved(steps[step].right), steps[step].chance});
    new_places[step] = -static_cast<int>(sorted.size());
  }
  steps = sorted;
}

RollProgram compile(const ChanceByChoices& rolls) {
  std::map<Choice, ChoiceSet> bits;
  std::vector<Known> known;
  for (const auto& roll : rolls) {
    for (const Choice& choice : roll.first) {
      if (bits.contains(choice)) continue;
      if (known.size() == kMostChoices) throw std::invalid_argument("too many different scores");
      known.push_back({bits[choice].set(known.size()), place_of(choice.points, choice.dice_left)});
    }
  }

  RollProgram program;
  std::vector<std::pair<std::set<Choice>, double>> smallest_first(rolls.begin(), rolls.end());
  std::ranges::stable_sort(smallest_first, {}, [](const auto& roll) { return roll.first.size(); });
  for (const auto& [choices, chance] : smallest_first) {
    if (choices.empty()) {
      program.bust_chance = chance;
      continue;
    }
    ChoiceSet wanted;
    for (const Choice& choice : choices) wanted |= bits[choice];
    add_steps(wanted, known, program);
    program.steps.back().chance = chance;
    program.mean_points += chance * choices.rbegin()->points;
  }
  sort_by_depth(program.steps);
  return program;
}

// Of a roll of all the dice after which they can only be set aside together.
double chance_of_hot_dice_only(const ChanceByChoices& rolls, int dice_count) {
  double sum = 0;
  for (const auto& [choices, chance] : rolls) {
    const auto is_hot = [&](const Choice& choice) { return choice.dice_left == dice_count; };
    if (!choices.empty() && std::ranges::all_of(choices, is_hot)) sum += chance;
  }
  return sum;
}

void require_valid(const Combination& combination, int dice_count) {
  const auto is_count = [&](int count) { return count >= 0 && count <= dice_count; };
  if (!std::ranges::all_of(combination.counts, is_count) || size_of(combination.counts) == 0 ||
      combination.points < 1 || combination.points > kMostPointsARoll) {
    throw std::invalid_argument("a combination needs dice, and from 1 to 400 steps of points");
  }
}

}  // namespace

Rolls::Rolls(int dice_count, const std::vector<Combination>& combinations, bool must_roll)
    : must_roll_(must_roll) {
  if (dice_count < 1 || dice_count > kMostDice) throw std::invalid_argument("1 to 6 dice");
  for (const Combination& combination : combinations) {
    require_valid(combination, dice_count);
    most_points_ = std::max(most_points_, combination.points);
  }
  std::map<Counts, double> rolls{{Counts{}, 1.0}};
  for (int dice = 1; dice <= dice_count; ++dice) {
    rolls = with_one_more_die(rolls);
    ChanceByChoices by_choices;
    for (const auto& [roll, chance] : rolls) {
      by_choices[choices_in(roll, combinations, dice_count)] += chance;
    }
    const RollProgram& program = programs_.emplace_back(compile(by_choices));
    // A turn that cannot bust would go on for ever, and one that cannot score never banks.
    constexpr double kLeastBustChance = 0.005;
    if (program.bust_chance < kLeastBustChance || program.steps.empty()) {
      throw std::invalid_argument("every roll must be able to score and to bust");
    }
    most_steps_ = std::max(most_steps_, static_cast<int>(program.steps.size()));
    least_bust_chance_ = std::min(least_bust_chance_, program.bust_chance);
    if (dice == dice_count) {
      forced_bust_chance_ = program.bust_chance / (1 - chance_of_hot_dice_only(by_choices, dice));
    }
  }
  constexpr double kAlways = 1 - 1e-9;
  if (must_roll && forced_bust_chance_ > kAlways) {
    throw std::invalid_argument("some roll must allow a bank");
  }
}

}  // namespace yatzy::ten_thousand
