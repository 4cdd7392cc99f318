// The part of yatzy._solver.sheet that plays for a target or for the win.
#include <tuple>

#include "factory_class.hpp"
#include "sheet/aims/aimed_turn.hpp"
#include "sheet/aims/duel.hpp"
#include "sheet/builds.hpp"
#include "sheet/python.hpp"

namespace yatzy::sheet {
namespace {

constexpr int kHighestTotal = 100'000;

// Open boxes, upper sum, whether the Yatzy box holds points, total, saved rolls, table for points.
using StandingRow =
    std::tuple<std::int64_t, std::int64_t, bool, int, int, std::shared_ptr<const Evaluator>>;

Contest read_contest(const Rules& rules, const std::vector<StandingRow>& rows,
                     std::optional<int> target) {
  const auto is_total = [](int total) { return total >= 0 && total <= kHighestTotal; };
  require(target ? rows.size() == 1 : rows.size() >= 2 && rows.size() <= kMostPlayers,
          "a target is for one player, and the win for 2 to 6");
  require(is_total(target.value_or(0)), "a total is 0 to 100,000");
  Contest contest{{}, target};
  for (const auto& [open, upper, scored, total, saved, points] : rows) {
    const Sheet sheet = read_sheet(rules, open, upper, scored);
    require(is_total(total), "a total is 0 to 100,000");
    require(saved >= 0 && saved <= rules.most_saved(open_count(sheet)),
            "a player cannot have that many saved rolls");
    require(points && static_cast<const RulesSpec&>(points->rules()) == rules,
            "each player needs a table for these rules");
    require(
        contest.players.empty() || (open_count(sheet) <= open_count(contest.players.back().sheet) &&
                                    open_count(sheet) >= open_count(contest.mover().sheet) - 1),
        "the players must have had their turns in order");
    contest.players.push_back({sheet, total, saved, points.get()});
  }
  require(contest.mover().sheet.open != 0, "the sheet is full");
  return contest;
}

// A turn with the tables that it consults.
struct PlannedTurn {
  std::vector<StandingRow> rows;
  AimedTurn turn;

  int read_hand(std::int64_t dice, int rolls_left) const {
    const Position position{turn.mover().sheet, turn.rules().node_of(dice), rolls_left};
    turn.rules().check(position);
    require(rolls_left <= kRerolls + turn.mover().saved, "the turn was planned for fewer rolls");
    return position.hand;
  }

  std::vector<Ending> endings_after(std::int64_t dice, int rolls_left, Move move) const {
    const int hand = read_hand(dice, rolls_left);
    const auto legal = turn.ranked_moves(hand, rolls_left);
    require(std::ranges::count(legal, move, &ValuedMove::move) > 0, "that is no legal move");
    return turn.endings_after(move, hand, rolls_left);
  }
};

void bind_planned_turn(py::module_& module) {
  factory_class<PlannedTurn>(module, "AimedTurn")
      .def_property_readonly("exact", [](const PlannedTurn& self) { return self.turn.is_exact(); })
      .def("moves",
           [](const PlannedTurn& self, std::int64_t dice, int rolls_left) {
             std::vector<std::pair<Move, double>> pairs;
             const int hand = self.read_hand(dice, rolls_left);
             for (const auto& [move, chance] : self.turn.ranked_moves(hand, rolls_left)) {
               pairs.emplace_back(move, chance);
             }
             return pairs;
           })
      .def("chances_before_rolling",
           [](const PlannedTurn& self) {
             return self.turn.chances_of_all(self.turn.endings_of_turn());
           })
      .def("chances_after",
           [](const PlannedTurn& self, std::int64_t dice, int rolls_left, Move move) {
             return self.turn.chances_of_all(self.endings_after(dice, rolls_left, move));
           })
      .def("scoring_after",
           [](const PlannedTurn& self, std::int64_t dice, int rolls_left, Move move) {
             std::vector<std::pair<double, double>> by_box(self.turn.rules().boxes);
             for (const Ending& ending : self.endings_after(dice, rolls_left, move)) {
               if (ending.entry.points == 0) continue;
               by_box[ending.entry.box].first += ending.chance;
               by_box[ending.entry.box].second += ending.chance * self.turn.chance_after(ending);
             }
             return by_box;
           });
}

// Whose layers may be Python's.
struct WholeGame {
  std::vector<py::buffer_info> buffers;
  ScoreCurves curves;
};

std::shared_ptr<WholeGame> whole_game(const std::shared_ptr<const Rules>& rules,
                                      ScoreCurves::Play play, std::int64_t open,
                                      std::vector<py::buffer_info> buffers = {}) {
  require(rules->dice < kMostDice, "whole games are followed exactly for five dice only");
  auto layers = bytes_of(buffers);
  const Sheet start = read_sheet(*rules, open, 0, false);
  return std::make_shared<WholeGame>(
      WholeGame{std::move(buffers), ScoreCurves(rules, play, start, 0, std::move(layers))});
}

void bind_whole_games(py::module_& module) {
  using Play = ScoreCurves::Play;
  factory_class<WholeGame>(module, "ScoreCurves")
      .def_static(
          "solve",
          [](const std::shared_ptr<const Rules>& rules, std::int64_t open, const Evaluator* points,
             const std::string& build, int threads, const py::object& report) {
            require(points == nullptr || static_cast<const RulesSpec&>(points->rules()) == *rules,
                    "the table follows other rules");
            auto table = whole_game(rules, points ? Play::kSpread : Play::kReach, open);
            return without_gil(report, [&](const Progress& progress) {
              table->curves.solve(points, kernels_named(build), threads, progress);
              return table;
            });
          },
          "rules"_a.none(false), "open_boxes"_a, "played_by"_a, "build"_a, "threads"_a,
          "progress"_a)
      .def_static(
          "stored_reach",
          [](const std::shared_ptr<const Rules>& rules, std::int64_t open,
             const std::vector<py::buffer>& layers) {
            require(!layers.empty(), "the table is damaged");
            return whole_game(rules, Play::kReach, open, request_all(layers));
          },
          "rules"_a.none(false), "open_boxes"_a, "layers"_a)
      .def("layers",
           [](const py::object& self) {
             std::vector<py::array_t<std::uint8_t>> arrays;
             for (const Bytes layer : self.cast<const WholeGame&>().curves.layers()) {
               arrays.emplace_back(std::ssize(layer), layer.data(), self);
               arrays.back().attr("setflags")("write"_a = false);
             }
             return arrays;
           })
      .def("at_least", [](const WholeGame& self, std::int64_t open, std::int64_t upper, bool scored,
                          int further) {
        const Sheet sheet = read_sheet(self.curves.rules(), open, upper, scored);
        require(self.curves.covers(sheet, 0), "the table was not solved for these open boxes");
        return self.curves.curve(sheet, 0).at(-std::max(further, 0));
      });
}

void bind_strategist(py::module_& module) {
  using Rows = std::vector<StandingRow>;
  py::classh<Shelf>(module, "Shelf", py::is_final())
      .def(py::init<std::size_t>(), "most_bytes"_a)
      .def_property_readonly("nbytes", [](Shelf& self) { return self.bytes(); });

  py::classh<Strategist>(module, "Strategist", py::is_final())
      .def(py::init([](std::shared_ptr<const Rules> rules, std::shared_ptr<Shelf> shelf,
                       const std::string& build,
                       const std::vector<std::shared_ptr<WholeGame>>& given) {
             Strategist::WholeGames tables;
             for (const auto& each : given) {
               require(each != nullptr, "a table cannot be None");
               tables.emplace_back(each, &each->curves);
             }
             return Strategist(std::move(rules), std::move(shelf), kernels_named(build), tables);
           }),
           "rules"_a.none(false), "shelf"_a.none(false), "build"_a, "whole_games"_a)
      .def_static(
          "is_far",
          [](const Rules& rules, std::int64_t open, std::int64_t upper, bool scored, int lacking) {
            return Strategist::is_far(rules, read_sheet(rules, open, upper, scored), lacking);
          })
      .def("plan",
           [](const Strategist& self, const Rows& rows, std::optional<int> target, bool may_solve,
              const py::object& report) {
             const Contest contest = read_contest(self.rules(), rows, target);
             AimedTurn turn = without_gil(report, [&](const Progress& progress) {
               return AimedTurn(contest, may_solve ? self.prospects(contest, progress)
                                                   : self.estimate(contest, progress));
             });
             return std::make_shared<PlannedTurn>(PlannedTurn{rows, std::move(turn)});
           })
      .def("duel",
           [](const Strategist& self, const Evaluator& points,
              const std::vector<const Strategy*>& players, std::int64_t open, std::int64_t games,
              std::uint64_t seed, int threads, const py::object& report) {
             const Sheet start = read_sheet(self.rules(), open, 0, false);
             auto wins = without_gil(report, [&](const Progress& progress) {
               return duel(self, points, players, start, games, seed, threads, progress);
             });
             return py::make_tuple(to_array(std::move(wins.counted)),
                                   to_array(std::move(wins.without_luck)));
           });
}

}  // namespace

void bind_aims(py::module_& module) {
  bind_planned_turn(module);
  bind_whole_games(module);
  bind_strategist(module);
}

}  // namespace yatzy::sheet
