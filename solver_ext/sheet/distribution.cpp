#include "sheet/distribution.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "sheet/best_turns.hpp"

namespace yatzy::sheet {
namespace {

// So many groups' turns are played side by side, and then added up in their order.
constexpr std::size_t kGroupsAtOnce = 256;
constexpr std::size_t kUsualEndings = 48;

// The chance of coming to a sheet with each score. Empty for a sheet that is never come to.
struct Arrival {
  int lowest = 0;
  std::vector<double> chances;
  double sum = 0;
};

struct PlayedTurns {
  struct Played {
    int place;
    std::size_t steps_end;
  };
  std::vector<Played> turns;
  std::vector<BestTurns::Step> steps;
};

class ForwardPass {
 public:
  ForwardPass(const Solution& solution, const Sheet& start, const Kernels& kernels, int threads)
      : solution_(solution),
        kernels_(kernels),
        threads_(threads),
        futures_(solution.rules(), start),
        tally_(solution.rules().boxes) {}

  Distribution run(const Progress& progress) {
    double all = 0;
    double done = 0;
    for (int open = futures_.rounds(); open > 0; --open) all += futures_.sheets(open);
    next_ = {{0, {1.0}, 1}};
    for (int open = futures_.rounds(); open > 0; --open) {
      arrivals_ = std::exchange(next_, std::vector<Arrival>(futures_.sheets(open - 1)));
      std::vector<PlayedTurns> played;
      for (std::span groups(futures_.groups(open)); !groups.empty();) {
        progress((done + groups.front().first) / all);
        const auto some = groups.first(std::min(kGroupsAtOnce, groups.size()));
        played = play(some, played);
        groups = groups.subspan(some.size());
      }
      play({}, played);
      done += futures_.sheets(open);
    }
    progress(1);
    Arrival end{0, {0.0}};
    for (const Arrival& arrival : next_) add(end, arrival, 0, 1);
    return {std::move(end.chances), std::move(tally_)};
  }

 private:
  // Meanwhile one thread adds up the turns that were played before.
  std::vector<PlayedTurns> play(std::span<const Futures::Group> groups,
                                const std::vector<PlayedTurns>& before) {
    std::vector<PlayedTurns> played(groups.size());
    const auto make_worker = [&]() -> Worker {
      return [&, turns = std::make_shared<BestTurns>(solution_, futures_, kernels_)](auto task) {
        if (task > 0) {
          played[task - 1] = play_group(*turns, groups[task - 1]);
        } else {
          for (const PlayedTurns& each : before) move_on(each);
        }
      };
    };
    run_tasks(std::ssize(groups) + 1, threads_, make_worker, [](double /*share*/) {});
    return played;
  }

  PlayedTurns play_group(BestTurns& turns, const Futures::Group& group) const {
    std::vector<int> reached;
    for (int member = 0; member < group.size; ++member) {
      if (!arrivals_[group.first + member].chances.empty()) reached.push_back(member);
    }
    PlayedTurns played;
    played.steps.reserve(reached.size() * kUsualEndings);
    turns.play(group, reached, [&](int member, auto steps) {
      played.steps.insert(played.steps.end(), steps.begin(), steps.end());
      played.turns.push_back({group.first + member, played.steps.size()});
    });
    return played;
  }

  void move_on(const PlayedTurns& played) {
    std::size_t at = 0;
    for (const auto& [place, steps_end] : played.turns) {
      const Arrival from = std::move(arrivals_[place]);
      for (; at < steps_end; ++at) {
        const BestTurns::Step& step = played.steps[at];
        add(next_[step.place], from, step.gain, step.chance);
        const Entry entry{step.box, step.points, 0, step.earns_bonus, {}};
        tally_.add(entry, from.sum * step.chance);
      }
    }
  }

  void add(Arrival& to, const Arrival& from, int gain, double chance) const {
    const int first = from.lowest + gain;
    const int count = static_cast<int>(from.chances.size());
    if (count == 0) return;
    if (to.chances.empty()) to.lowest = first;
    const int lowest = std::min(to.lowest, first);
    const int end = std::max(to.lowest + static_cast<int>(to.chances.size()), first + count);
    if (end - lowest > std::ssize(to.chances)) {
      std::vector<double> wider(end - lowest);
      std::ranges::copy(to.chances, wider.begin() + (to.lowest - lowest));
      to = {lowest, std::move(wider), to.sum};
    }
    to.sum += from.sum * chance;
    kernels_.add_weighted(&to.chances[first - lowest], from.chances.data(), count, chance);
  }

  const Solution& solution_;
  const Kernels& kernels_;
  const int threads_;
  const Futures futures_;
  // By place in this round, and in the next.
  std::vector<Arrival> arrivals_;
  std::vector<Arrival> next_;
  Tally tally_;
};

}  // namespace

Distribution distribution(const Solution& solution, const Sheet& start, const Kernels& kernels,
                          int threads, const Progress& progress) {
  return ForwardPass(solution, start, kernels, threads).run(progress);
}

}  // namespace yatzy::sheet
