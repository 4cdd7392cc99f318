// yatzy._solver.sixty_six. Everything that could send the search out of bounds is refused here.
#include <pybind11/native_enum.h>
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <bit>
#include <memory>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <vector>

#include "factory_class.hpp"
#include "sixty_six/search.hpp"

namespace py = pybind11;
using namespace py::literals;

namespace yatzy::sixty_six {
namespace {

using Deals = py::array_t<Cards, py::array::c_style | py::array::forcecast>;

// The search keeps the deck's points in a byte.
constexpr int kMostPoints = 255;

template <class Aggregate, class... Members>
std::shared_ptr<Aggregate> make(Members... members) {
  return std::make_shared<Aggregate>(Aggregate{members...});
}

void require(bool holds, const char* message) {
  if (!holds) throw std::invalid_argument(message);
}

bool within(int value, int limit) { return 0 <= value && value < limit; }

int checked_sum(const auto& points) {
  require(std::ranges::all_of(points, [](int each) { return within(each, kMostPoints); }),
          "points are from 0 to 254");
  return std::accumulate(points.begin(), points.end(), 0);
}

int cards_on_table(const Standing& standing) {
  return kPlayers - 1 - static_cast<int>(std::ranges::count(standing.table, kNoCard));
}

void check(const Rules& rules, const Standing& standing, int subject) {
  require(checked_sum(rules.points) <= kMostPoints, "the deck holds too many points");
  checked_sum(rules.marriage);
  checked_sum(rules.grades);
  checked_sum(standing.points);
  for (int card = 1; card < kDeckSize; ++card) {
    const int points = rules.points[card];
    require(card < kSuitSize ? points >= rules.points[card - 1]
                             : points == rules.points[card - kSuitSize],
            "points must rise within a suit, and be the same in each");
  }
  for (int card = 0; card < kDeckSize; ++card) {
    for (Cards rest = rules.beating[card] & (bit(kDeckSize) - 1); rest != 0; rest &= rest - 1) {
      const Cards above = rules.beating[std::countr_zero(rest)];
      require((above & bit(card)) == 0 && (above & ~rules.beating[card]) == 0,
              "the cards do not beat each other in an order");
    }
  }
  require(std::ranges::is_sorted(rules.grades), "grades must rise");
  require(within(standing.declarer, kPlayers) && within(standing.leader, kPlayers) &&
              within(subject, kPlayers),
          "a player is 0, 1 or 2");
  for (int place = 0; place < cards_on_table(standing); ++place) {
    require(within(standing.table[place], kDeckSize), "no such card on the table");
  }
}

void check(const Standing& standing, const Hands& hands) {
  const int on_table = cards_on_table(standing);
  const int tricks_left = std::popcount(hands[(standing.leader + on_table) % kPlayers]);
  Cards seen = 0;
  for (int place = 0; place < kPlayers; ++place) {
    const Cards played = place < on_table ? bit(standing.table[place]) : 0;
    const Cards hand = hands[(standing.leader + place) % kPlayers];
    require((hand & played) == 0 && ((hand | played) & seen) == 0, "a card is in two places");
    require(std::popcount(hand | played) == tricks_left, "the hands differ in size");
    seen |= hand | played;
  }
  require(seen < bit(kDeckSize) && tricks_left <= kDeckSize / kPlayers, "no such cards");
}

std::vector<Hands> checked_deals(const Rules& rules, const Standing& standing, const Deals& deals,
                                 int subject) {
  check(rules, standing, subject);
  require(deals.ndim() == 2 && deals.shape(1) == kPlayers, "a deal is three hands");
  std::vector<Hands> checked(deals.shape(0));
  for (py::ssize_t row = 0; row < deals.shape(0); ++row) {
    std::copy_n(deals.data(row), kPlayers, checked[row].begin());
    check(standing, checked[row]);
  }
  return checked;
}

// One value for each of `cards`, or the deal's own if there are none.
void add_row(Search& search, const std::vector<int>& cards, bool exact, std::vector<int>& found) {
  if (cards.empty()) found.push_back(exact ? search.value() : search.playout());
  for (const int card : cards) {
    require(within(card, kDeckSize) && (search.playable() & bit(card)) != 0,
            "that card cannot be played");
    found.push_back(exact ? search.value_after(card) : search.playout_after(card));
  }
}

py::array_t<int> values(const Rules& rules, const Standing& standing, const Deals& deals,
                        int subject, const std::vector<int>& cards, bool exact,
                        std::optional<std::int64_t> most_nodes) {
  const std::vector<Hands> checked = checked_deals(rules, standing, deals, subject);
  std::vector<int> found;
  {
    const py::gil_scoped_release unlocked;
    std::int64_t nodes = 0;
    for (const Hands& hands : checked) {
      Search search(rules, standing, hands, subject);
      add_row(search, cards, exact, found);
      nodes += search.nodes();
      if (most_nodes && nodes >= *most_nodes) break;
    }
  }
  const std::size_t columns = std::max<std::size_t>(cards.size(), 1);
  return py::array_t<int>({found.size() / columns, columns}, found.data());
}

}  // namespace

void bind(py::module_& module) {
  py::native_enum<Aim>(module, "Aim", "enum.Enum")
      .value("RACE", Aim::kRace)
      .value("NO_TRICK", Aim::kNoTrick)
      .value("EVERY_TRICK", Aim::kEveryTrick)
      .value("FEWEST_POINTS", Aim::kFewestPoints)
      .finalize();
  factory_class<Rules>(module, "Rules");
  factory_class<Standing>(module, "Standing");
  module.def("rules",
             make<Rules, Aim, ByCard<Cards>, ByCard<int>, ByCard<Cards>, ByCard<int>, Cards, bool,
                  bool, int, int, std::array<int, 3>>,
             py::kw_only(), "aim"_a, "beating"_a, "points"_a, "spouse"_a, "marriage"_a, "trumps"_a,
             "must_trump"_a, "must_beat"_a, "target"_a, "woda_points"_a, "grades"_a);
  module.def("standing", make<Standing, int, int, std::array<int, 2>, ByPlayer, ByPlayer>,
             py::kw_only(), "declarer"_a, "leader"_a, "table"_a, "tricks"_a, "points"_a);
  module.def("values", values, "rules"_a, "standing"_a, "deals"_a, "subject"_a, "cards"_a,
             py::kw_only(), "exact"_a, "most_nodes"_a = py::none());
}

}  // namespace yatzy::sixty_six
