#include "sheet/aims/score_curves.hpp"

#include <numeric>
#include <utility>

#include "sheet/aims/curve_turn.hpp"
#include "sheet/best_turns.hpp"

namespace yatzy::sheet {

// The curves of one group of sheets.
struct ScoreCurves::Part {
  std::vector<Stretch> stretches;
  std::vector<Rounded> values;

  // Without what rounds to 0 at its start and to 1 at its end.
  template <class Real>
  void add(Curve<Real> curve) {
    const auto rounded = [](Real chance) {
      constexpr auto kSteps = static_cast<Real>(kCertain<Rounded>);
      return static_cast<Rounded>(std::min(chance * kSteps + Real{0.5}, kSteps));
    };
    auto& [first, chances] = curve;
    for (; !chances.empty() && rounded(chances.front()) == 0; ++first) chances = chances.subspan(1);
    while (!chances.empty() && rounded(chances.back()) == kCertain<Rounded>) {
      chances = chances.first(chances.size() - 1);
    }
    stretches.push_back({static_cast<std::uint32_t>(values.size()), first});
    values.resize(values.size() + chances.size());
    std::ranges::transform(chances, values.end() - std::ssize(chances), rounded);
  }
};

ScoreCurves::ScoreCurves(std::shared_ptr<const Rules> rules, Play play, const Sheet& start,
                         int saved, std::vector<Bytes> layers)
    : rules_(std::move(rules)),
      play_(play),
      futures_(*rules_, start, saved),
      layers_(std::move(layers)) {
  require(layers_.empty() || std::ssize(layers_) == futures_.rounds() + 1, "the table is damaged");
  for (const Bytes layer : layers_) {
    require(reinterpret_cast<std::uintptr_t>(layer.data()) % sizeof(Rounded) == 0,
            "a layer must start at an even address");
  }
}

std::size_t ScoreCurves::bytes() const {
  std::size_t bytes = sizeof(ScoreCurves);
  for (const auto& layer : owned_layers_) bytes += layer.size();
  return bytes;
}

bool ScoreCurves::covers(const Sheet& sheet, int saved) const {
  return futures_.place(sheet) >= 0 &&
         (sheet.open == 0 || saved < futures_.savings(open_count(sheet)));
}

Curve<Rounded> ScoreCurves::curve(const Sheet& sheet, int saved) const {
  const int savings = futures_.savings(open_count(sheet));
  return curve_at(open_count(sheet),
                  futures_.place(sheet) * savings + std::min(saved, savings - 1));
}

// One more stretch than there are curves says where the last one ends.
Curve<Rounded> ScoreCurves::curve_at(int open, std::size_t state) const {
  const auto [own, next] = read_at<std::array<Stretch, 2>>(layers_[open], state * sizeof(Stretch));
  const Bytes values = slice(layers_[open], own.offset * sizeof(Rounded),
                             (next.offset - own.offset) * sizeof(Rounded));
  return {std::clamp(own.first, kEveryLead.first, kEveryLead.end),
          {reinterpret_cast<const Rounded*>(values.data()), values.size() / sizeof(Rounded)}};
}

void ScoreCurves::solve(const Evaluator* points, const Kernels& kernels, int threads,
                        const Progress& progress) {
  // More open boxes give more uncertain leads.
  const auto work_of = [&](int open) { return static_cast<double>(futures_.sheets(open)) * open; };
  double all = 0;
  double done = 0;
  for (int open = 1; open <= futures_.rounds(); ++open) all += work_of(open);

  std::vector<Part> full_sheets(1);
  full_sheets[0].stretches.resize(futures_.sheets(0));
  add_layer(std::move(full_sheets));
  for (int open = 1; open <= futures_.rounds(); done += work_of(open++)) {
    std::vector<Part> parts(futures_.groups(open).size());
    const auto make_worker = [&] {
      return play_ == Play::kReach ? reach_worker(open, kernels, parts)
                                   : spread_worker(open, *points, kernels, parts);
    };
    run_tasks(std::ssize(parts), threads, make_worker,
              [&](double share) { progress((done + share * work_of(open)) / all); });
    add_layer(std::move(parts));
  }
}

Worker ScoreCurves::reach_worker(int open, const Kernels& kernels, std::vector<Part>& parts) const {
  const auto turn = std::make_shared<CurveTurn<Rounded>>(*rules_, kernels);
  return [this, open, turn, &parts](std::int64_t task) {
    const Futures::Group& group = futures_.groups(open)[task];
    const int savings = futures_.savings(open);
    for (int member = 0; member < group.size; ++member) {
      turn->play(futures_.sheet(group, member), savings, kEveryLead,
                 [this](const Sheet& next, int saved) { return curve(next, saved); });
      for (int saved = 0; saved < savings; ++saved) parts[task].add(turn->curve(saved));
    }
    parts[task].values.shrink_to_fit();
  };
}

Worker ScoreCurves::spread_worker(int open, const Evaluator& points, const Kernels& kernels,
                                  std::vector<Part>& parts) const {
  const auto turns = std::make_shared<BestTurns>(points, futures_, kernels);
  return [this, open, turns, &kernels, &parts](std::int64_t task) {
    const Futures::Group& group = futures_.groups(open)[task];
    std::vector<int> members(group.size);
    std::iota(members.begin(), members.end(), 0);
    std::vector<double> sums;
    std::vector<double> unpacked;
    turns->play(group, members, [&](int /*member*/, std::span<const BestTurns::Step> steps) {
      Range leads{kEveryLead.end, kEveryLead.first};
      int most_gain = 0;
      for (const auto& step : steps) {
        const Curve<Rounded> next = curve_at(open - 1, step.place);
        leads = {std::min(leads.first, next.first - step.gain),
                 std::max(leads.end, next.end() - step.gain)};
        most_gain = std::max<int>(most_gain, step.gain);
      }
      const int count = leads.end - leads.first;
      sums.assign(count, 0);
      unpacked.resize(count + most_gain);
      int place = -1;
      for (const auto& step : steps) {
        if (std::exchange(place, step.place) != step.place) {
          curve_at(open - 1, place).unpack(leads.first, std::span(unpacked));
        }
        kernels.add_weighted(sums.data(), unpacked.data() + step.gain, count, step.chance);
      }
      parts[task].add(Curve<double>{leads.first, sums});
    });
    parts[task].values.shrink_to_fit();
  };
}

void ScoreCurves::add_layer(std::vector<Part> parts) {
  std::size_t curves = 0;
  for (const Part& part : parts) curves += part.stretches.size();
  std::vector<Stretch> stretches;
  stretches.reserve(curves + 1);
  std::size_t offset = (curves + 1) * sizeof(Stretch) / sizeof(Rounded);
  for (const Part& part : parts) {
    for (const Stretch& each : part.stretches) {
      stretches.push_back({static_cast<std::uint32_t>(offset + each.offset), each.first});
    }
    offset += part.values.size();
  }
  stretches.push_back({static_cast<std::uint32_t>(offset), 0});
  auto& layer = owned_layers_.emplace_back();
  layer.reserve(offset * sizeof(Rounded));
  append(layer, std::span(stretches));
  for (const Part& part : parts) {
    if (!part.values.empty()) append(layer, std::span(part.values));
  }
  layers_.emplace_back(layer);
}

}  // namespace yatzy::sheet
