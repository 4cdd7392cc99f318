#include "sheet/aims/endgame.hpp"

#include <algorithm>
#include <utility>

#include "sheet/tally.hpp"

namespace yatzy::sheet {
namespace {

// What a turn costs besides its leads, counted in leads: the vectors' ends, and the fetching.
constexpr int kTurnOverhead = 8;
constexpr int kSixDiceWorkFactor = 3;

}  // namespace

Endgame::Endgame(std::shared_ptr<const Rules> rules, const Matchup& start)
    : rules_(std::move(rules)),
      futures_{Futures(*rules_, start.mover.sheet, start.mover.saved),
               Futures(*rules_, start.other.sheet, start.other.saved)},
      lead_(start.mover.total - start.other.total),
      tie_(start.tie) {
  for (const int side : {0, 1}) {
    const Futures& futures = futures_[side];
    for (int open = 0; open <= futures.rounds(); ++open) {
      auto& round = states_[side].emplace_back();
      for (const Futures::Group& group : futures.groups(open)) {
        for (int member = 0; member < group.size; ++member) {
          const Sheet sheet = futures.sheet(group, member);
          round.push_back(
              {sheet, futures.gains(group, member), most_further_points(*rules_, sheet)});
        }
      }
    }
  }
  Sides open{futures_[0].rounds(), futures_[1].rounds()};
  for (int mover = 0; open[mover] > 0; mover = open[1 - mover] > 0 ? 1 - mover : mover) {
    plies_.push_back({open, mover, {}, {}});
    --open[mover];
  }
}

Bands Endgame::window(int mover, const State& own, const State& other) const {
  const int lead = mover == 0 ? lead_ : -lead_;
  return {
      {lead + own.gains.first - (other.gains.end - 1), lead + own.gains.end - other.gains.first},
      own.gains.width + other.gains.width - 1};
}

std::int64_t Endgame::work(std::int64_t enough) const {
  std::int64_t work = 0;
  for (const Ply& ply : std::span(plies_).subspan(1)) {
    const int mover = ply.mover;
    const int rolls = kRerolls + futures_[mover].savings(ply.open[mover]);
    const std::int64_t each = rolls * futures_[1 - mover].savings(ply.open[1 - mover]) *
                              (rules_->dice == kMostDice ? kSixDiceWorkFactor : 1);
    for (const State& own : states_[mover][ply.open[mover]]) {
      if (work > enough) return work;
      for (const State& other : states_[1 - mover][ply.open[1 - mover]]) {
        const Bands leads = window(mover, own, other);
        const int uncertain =
            std::min(leads.end, other.most_further + 1) - std::max(leads.first, -own.most_further);
        const int period = std::max(leads.width, rules_->extra_yatzy);
        work += each * (std::max(uncertain, 0) * leads.width / period + kTurnOverhead);
      }
    }
  }
  return work;
}

std::size_t Endgame::place_in(const Ply& ply, int side, int own, int other) const {
  const std::size_t columns = state_count(1, ply.open[1]);
  return side == 0 ? own * columns + other : other * columns + own;
}

Curve<double> Endgame::curve_after(int turn, const Sheet& next, int saved, int other) const {
  if (turn + 1 == std::ssize(plies_)) return {0, std::span(&tie_, 1)};
  const Ply& ply = plies_[turn + 1];
  const int side = plies_[turn].mover;
  const int savings = futures_[side].savings(ply.open[side]);
  const int own = futures_[side].place(next) * savings + std::min(saved, savings - 1);
  const Stretch& stretch = ply.stretches[place_in(ply, side, own, other)];
  return {stretch.first, std::span(ply.values).subspan(stretch.offset, stretch.size)};
}

void Endgame::solve(const Kernels& kernels, const Progress& progress) {
  CurveTurn<double> played(*rules_, kernels);
  const auto turns = static_cast<double>(plies_.size());
  for (int turn = static_cast<int>(plies_.size()) - 1; turn > 0; --turn) {
    solve_ply(turn, played, [&](double share) { progress((turns - turn - 1 + share) / turns); });
  }
}

void Endgame::solve_ply(int turn, CurveTurn<double>& played, const Progress& progress) {
  Ply& ply = plies_[turn];
  const int side = ply.mover;
  const bool is_flipped = plies_[turn - 1].mover != side;
  const int savings = futures_[side].savings(ply.open[side]);
  const int other_savings = futures_[1 - side].savings(ply.open[1 - side]);
  const int others = state_count(1 - side, ply.open[1 - side]);
  const auto& sheets = states_[side][ply.open[side]];
  ply.stretches.resize(sheets.size() * savings * others);

  Worker worker = [&](std::int64_t task) {
    const int own = static_cast<int>(task / others);
    const int other = static_cast<int>(task % others);
    const State& against = states_[1 - side][ply.open[1 - side]][other / other_savings];
    played.play(
        sheets[own].sheet, savings, window(side, sheets[own], against),
        [&](const Sheet& next, int saved) { return curve_after(turn, next, saved, other); });
    for (int saved = 0; saved < savings; ++saved) {
      const Curve<double> curve = played.curve(saved);
      const int size = static_cast<int>(curve.values.size());
      ply.stretches[place_in(ply, side, own * savings + saved, other)] = {
          is_flipped ? 1 - curve.end() : curve.first, size, ply.values.size()};
      for (int i = 0; i < size; ++i) {
        ply.values.push_back(is_flipped ? 1 - curve.values[size - 1 - i] : curve.values[i]);
      }
    }
  };
  run_tasks(
      std::ssize(sheets) * others, 1, [&] { return worker; }, progress);
  ply.values.shrink_to_fit();
}

std::size_t Endgame::bytes() const {
  std::size_t bytes = sizeof(Endgame);
  for (const Ply& ply : plies_) {
    bytes += ply.stretches.size() * (sizeof(Stretch) + sizeof(State));
    bytes += ply.values.size() * sizeof(double);
  }
  return bytes;
}

std::optional<Payoff> Endgame::payoff(const Matchup& matchup) const {
  const auto& [mover, other, tie] = matchup;
  const int own_open = open_count(mover.sheet);
  const int other_open = open_count(other.sheet);
  const auto turn = static_cast<int>(plies_.size()) - own_open - other_open;
  if (tie != tie_ || turn < 0 || plies_[turn].open[plies_[turn].mover] != own_open) return {};
  const int side = plies_[turn].mover;
  const int own_place = futures_[side].place(mover.sheet);
  const int other_place = futures_[1 - side].place(other.sheet);
  const int other_savings = futures_[1 - side].savings(other_open);
  const int other_saved = other_open > 0 ? other.saved : 0;
  if (own_place < 0 || mover.saved >= futures_[side].savings(own_open)) return {};
  if (other_place < 0 || other_saved >= other_savings) return {};
  const int lead = mover.total - other.total;
  const Bands leads =
      window(side, states_[side][own_open][own_place], states_[1 - side][other_open][other_place]);
  if (!leads.contains(lead, rules_->extra_yatzy)) return {};
  const int against = other_place * other_savings + other_saved;
  return [this, turn, lead, against](const Entry& entry, int saved) {
    return curve_after(turn, entry.after, saved, against).at(lead + gain_of(*rules_, entry));
  };
}

}  // namespace yatzy::sheet
