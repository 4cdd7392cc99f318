// yatzy._solver.sheet. Whatever comes from Python is checked here or in a constructor.
#include <limits>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>

#include "sheet/builds.hpp"
#include "sheet/distribution.hpp"
#include "sheet/endings.hpp"
#include "sheet/python.hpp"
#include "sheet/simulate.hpp"
#include "sheet/solve.hpp"
#include "sheet/turn.hpp"
#include "sheet/yardstick.hpp"

namespace yatzy::sheet {
namespace {

// Open boxes, upper sum, dice as a number, rolls left, whether the Yatzy box holds points.
constexpr int kPositionFields = 5;
using PositionRow = std::array<std::int64_t, kPositionFields>;

Position read_position(const Rules& rules, const PositionRow& row) {
  const Position position{read_sheet(rules, row[0], row[1], row[4] != 0), rules.node_of(row[2]),
                          narrow(row[3])};
  rules.check(position);
  return position;
}

// All the dice stand for no reroll.
int read_hold(const Rules& rules, const Position& position, std::int64_t faces) {
  const int hold = rules.node_of(faces);
  require(rules.lattice.contains(position.hand, hold), "the held dice are not among the dice");
  require(hold == position.hand || position.rolls_left > 0, "there is no roll left");
  return hold;
}

// A table whose layers are Python buffers.
class BufferSolution : public Solution {
 public:
  BufferSolution(std::shared_ptr<const Layout> layout, std::vector<py::buffer_info> buffers)
      : Solution(std::move(layout), bytes_of(buffers)), buffers_(std::move(buffers)) {}

 private:
  std::vector<py::buffer_info> buffers_;
};

template <class Choice>
Choice choice_named(const std::string& name, std::initializer_list<const char*> names) {
  const auto found = std::find(names.begin(), names.end(), name);
  require(found != names.end(), "no such order or joker");
  return static_cast<Choice>(found - names.begin());
}

void bind_rules(py::module_& module) {
  using Scores = std::vector<std::vector<int>>;
  py::classh<Rules>(module, "Rules", py::is_final())
      .def(py::init([](int dice, Scores scores, Scores joker_scores, int yatzy_box, double bonus,
                       int threshold, const std::string& order, const std::string& joker,
                       int extra_yatzy, bool saves_rolls) {
             return Rules({dice, std::move(scores), std::move(joker_scores), yatzy_box, bonus,
                           threshold, choice_named<Order>(order, {"free", "forced", "upper_first"}),
                           choice_named<Joker>(joker, {"none", "free", "forced"}), extra_yatzy,
                           saves_rolls});
           }),
           py::kw_only(), "dice"_a, "scores"_a, "joker_scores"_a, "yatzy_box"_a, "bonus"_a,
           "threshold"_a, "order"_a, "joker"_a, "extra_yatzy"_a, "saves_rolls"_a);

  py::classh<Tally>(module, "Tally", py::is_final())
      .def_readonly("entered", &Tally::entered)
      .def_readonly("scored", &Tally::scored)
      .def_readonly("points", &Tally::points)
      .def_readonly("bonuses", &Tally::bonuses);
}

py::tuple rank_batch(const Evaluator& evaluator,
                     const py::array_t<std::int64_t, py::array::c_style>& given,
                     const py::object& report) {
  require(given.ndim() == 2 && given.shape(1) == kPositionFields, "positions must have 5 columns");
  const Rules& rules = evaluator.rules();
  std::vector<PositionRow> rows(given.shape(0));
  if (!rows.empty()) std::memcpy(rows.data(), given.data(), given.nbytes());
  const py::ssize_t count = std::ssize(rows);
  const py::ssize_t width = rules.boxes + (1 << rules.dice) - 1;
  std::vector<std::int16_t> moves(count * width, -1);
  std::vector<double> values(count * width, std::numeric_limits<double>::quiet_NaN());
  without_gil(report, [&](const Progress& progress) {
    Turn turn(evaluator);
    std::vector<ValuedMove> ranked;
    Worker worker = [&](std::int64_t row) {
      try {
        const Position position = read_position(rules, rows[row]);
        turn.plan(position.sheet, position.rolls_left);
        turn.list_moves(position.hand, position.rolls_left, ranked);
      } catch (const std::invalid_argument& error) {
        throw std::invalid_argument("row " + std::to_string(row) + ": " + error.what());
      }
      rank(ranked);
      for (std::size_t i = 0; i < ranked.size(); ++i) {
        moves[row * width + i] = ranked[i].move;
        values[row * width + i] = ranked[i].value;
      }
    };
    run_tasks(
        count, 1, [&] { return worker; }, progress);
    return true;
  });
  return py::make_tuple(to_array(std::move(moves)).reshape({count, width}),
                        to_array(std::move(values)).reshape({count, width}));
}

std::vector<std::pair<Move, double>> moves_of(const Evaluator& evaluator, const PositionRow& row,
                                              bool ranked) {
  const Position position = read_position(evaluator.rules(), row);
  Turn turn(evaluator);
  turn.plan(position.sheet, position.rolls_left);
  std::vector<ValuedMove> moves;
  turn.list_moves(position.hand, position.rolls_left, moves);
  if (ranked) rank(moves);
  std::vector<std::pair<Move, double>> pairs;
  pairs.reserve(moves.size());
  for (const auto& [move, value] : moves) pairs.emplace_back(move, value);
  return pairs;
}

Tally endings_of(const Evaluator& evaluator, const PositionRow& row, std::int64_t held) {
  const Rules& rules = evaluator.rules();
  const Position position = read_position(rules, row);
  const int hold = read_hold(rules, position, held);
  require(hold != position.hand, "holding all the dice is not a move");
  Turn turn(evaluator);
  turn.plan(position.sheet, position.rolls_left);
  Tally tally(rules.boxes);
  const auto best = [&](int hand, int rolls_left) { return turn.best_move(hand, rolls_left); };
  for (const Ending& ending : endings(rules, position.sheet, hold, position.rolls_left, best)) {
    tally.add(ending.entry, ending.chance);
  }
  return tally;
}

void bind_evaluators(py::module_& module) {
  py::classh<Evaluator>(module, "Evaluator")
      .def(
          "sheet_value",
          [](const Evaluator& self, std::int64_t open, std::int64_t upper, bool scored, int saved) {
            const Sheet sheet = read_sheet(self.rules(), open, upper, scored);
            require(saved >= 0 && saved <= self.rules().most_saved(std::popcount(sheet.open)),
                    "a player cannot have that many saved rolls");
            std::array<double, kMostSaved + 1> values{};
            self.evaluate(sheet, saved, values.data());
            return values[saved];
          })
      .def("moves", &moves_of, "position"_a, "ranked"_a)
      .def("rank_batch", &rank_batch)
      .def("endings", &endings_of);

  py::classh<Layout>(module, "Layout", py::is_final())
      .def(py::init<std::shared_ptr<const Rules>, Boxes>(), "rules"_a.none(false), "scope"_a)
      .def("state_of",
           [](const Layout& self, std::int64_t open, std::int64_t upper) {
             const Sheet sheet = read_sheet(self.rules(), open, upper, false);
             return self.state_of(sheet.open, sheet.upper);
           })
      .def("layer_sizes", [](const Layout& self) {
        std::vector<std::int64_t> sizes(self.layers().size());
        for (int layer = 0; layer < std::ssize(sizes); ++layer)
          sizes[layer] = self.values_in(layer);
        return sizes;
      });

  py::classh<BufferSolution, Evaluator>(module, "Solution", py::is_final())
      .def(
          py::init([](std::shared_ptr<const Layout> layout, const std::vector<py::buffer>& layers) {
            return std::make_unique<BufferSolution>(std::move(layout), request_all(layers));
          }),
          "layout"_a.none(false), "layers"_a)
      .def("solve_next_layer",
           [](const BufferSolution& self, const std::string& build, int threads,
              const py::object& report) {
             auto layer = without_gil(report, [&](const Progress& progress) {
               return solve_next_layer(self, kernels_named(build), threads, progress);
             });
             return to_array(std::move(layer));
           })
      .def("row_values",
           [](const BufferSolution& self, std::int64_t open, bool scored, int saved) {
             const Sheet sheet = read_sheet(self.rules(), open, 0, scored);
             require(saved >= 0, "a player cannot have that many saved rolls");
             return to_array(decode_row(self.layout(), self.row(sheet.open, scored),
                                        Layout::layer_of(sheet.open), saved));
           })
      .def("distribution", [](const BufferSolution& self, const std::string& build, int threads,
                              const py::object& report) {
        const Sheet start = read_sheet(self.rules(), self.layout().scope(), 0, false);
        auto found = without_gil(report, [&](const Progress& progress) {
          return distribution(self, start, kernels_named(build), threads, progress);
        });
        return py::make_tuple(to_array(std::move(found.chances)), std::move(found.tally));
      });

  py::classh<Yardstick, Evaluator>(module, "Yardstick", py::is_final())
      .def(py::init<std::shared_ptr<const LightModels>, std::vector<double>, double>(),
           "models"_a.none(false), "prices"_a, "roll_price"_a);
}

void bind_light_models(py::module_& module) {
  py::classh<LightModels>(module, "LightModels", py::is_final())
      .def(py::init<std::shared_ptr<const Rules>>(), "rules"_a.none(false))
      .def("bonus_term",
           [](const LightModels& self, std::int64_t open, std::int64_t upper) {
             const Sheet sheet = read_sheet(self.rules(), open, upper, false);
             return self.bonus_term(sheet.open, sheet.upper);
           })
      .def("opening_expectations",
           [](const LightModels& self) {
             std::vector<double> by_box(self.rules().boxes);
             for (int box = 0; box < self.rules().boxes; ++box) {
               by_box[box] = self.opening_expectation(box, kRerolls + 1);
             }
             return by_box;
           })
      .def("plans",
           [](const LightModels& self, const PositionRow& row) {
             std::vector<std::tuple<int, Move, double, double>> plans;
             for (const BoxPlan& plan : self.plans(read_position(self.rules(), row))) {
               plans.emplace_back(plan.box, plan.move, plan.expectation, plan.with_bonus);
             }
             return plans;
           })
      .def("worst_case",
           [](const LightModels& self, const PositionRow& row, std::int64_t held) {
             const Position position = read_position(self.rules(), row);
             int hand = 0;
             const Entry entry =
                 self.worst_case(position.sheet, read_hold(self.rules(), position, held), hand);
             return std::tuple(hand - self.rules().lattice.holds, entry.box,
                               entry.points + entry.extra);
           })
      .def("chance_of_making",
           [](const LightModels& self, const PositionRow& row, std::int64_t held, int box) {
             const Position position = read_position(self.rules(), row);
             require(box >= 0 && box < self.rules().boxes, "the sheet has no such box");
             return self.chance_of_making(position, read_hold(self.rules(), position, held), box);
           });
}

void bind_strategies(py::module_& module) {
  py::classh<Strategy>(module, "Strategy", py::is_final())
      .def_static("naive", &naive_strategy, "rules"_a.none(false))
      .def_static("one_step", &one_step_strategy, "models"_a.none(false))
      .def_static("whole_turn", &whole_turn_strategy, "evaluator"_a.none(false))
      .def("choose",
           [](const Strategy& self, const PositionRow& row) {
             const Position position = read_position(*self.rules, row);
             const auto player = self.make_player();
             player->begin_turn(position);
             return player->choose(position);
           })
      .def("simulate", [](const Strategy& self, std::int64_t open, std::int64_t games,
                          std::uint64_t seed, int threads, const Evaluator* judge,
                          const std::vector<double>& marks, const py::object& report) {
        const Sheet start = read_sheet(*self.rules, open, 0, false);
        auto played = without_gil(report, [&](const Progress& progress) {
          return simulate(self, {judge, marks}, start, games, seed, threads, progress);
        });
        return py::make_tuple(to_array(std::move(played.scores)), std::move(played.tally),
                              played.marked, played.loss);
      });
}

}  // namespace

void bind(py::module_& module) {
  module.doc() = "The sheet games.";
  module.def("available_builds", &available_builds);
  module.attr("MOST_GAMES") = kMostGames;
  module.attr("MOST_THREADS") = kMostThreads;
  module.attr("PACKED_STEP") = kPackedStep;
  bind_rules(module);
  bind_light_models(module);
  bind_evaluators(module);
  bind_strategies(module);
  bind_aims(module);
}

}  // namespace yatzy::sheet
