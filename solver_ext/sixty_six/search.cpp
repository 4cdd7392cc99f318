#include "sixty_six/search.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace yatzy::sixty_six {
namespace {

constexpr int kDeclarer = 0;
constexpr int kDefence = 1;
constexpr int kHandSize = kDeckSize / kPlayers;
constexpr int kTableBits = 15;
// A key has 24 bits of cards, 2 of turn, 3 of tricks and twice 8 of points, below its stamp.
constexpr int kStampShift = 45;
constexpr std::uint64_t kStamps = std::uint64_t{1} << (64 - kStampShift);
constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

constexpr int next_player(int player) { return player == kPlayers - 1 ? 0 : player + 1; }

}  // namespace

struct Search::Entry {
  std::uint64_t key;
  Bounds bounds;
};

// One a thread. Each search stamps its keys, so that the table need not be cleared between them.
struct Search::Table {
  std::vector<Entry> entries{std::size_t{1} << kTableBits};
  std::uint64_t searches = 0;

  static Table& of_this_thread() {
    thread_local Table table;
    return table;
  }

  std::uint64_t fresh_stamp() {
    if (++searches == kStamps) {
      std::ranges::fill(entries, Entry{});
      searches = 1;
    }
    return searches << kStampShift;
  }

  Entry& slot(std::uint64_t key) { return entries[key * kGoldenRatio >> (64 - kTableBits)]; }
};

Search::Search(const Rules& rules, const Standing& standing, const Hands& hands, int subject)
    : rules_(rules), hands_(hands), table_(Table::of_this_thread()), stamp_(table_.fresh_stamp()) {
  for (int player = 0; player < kPlayers; ++player) {
    const int two_sided = player == standing.declarer ? kDeclarer : kDefence;
    const int side = side_[player] = rules.aim == Aim::kAvoidMostPoints ? player : two_sided;
    root_.unplayed |= hands[player];
    root_.points[side] += standing.points[player];
    root_.sides_with_trick |= (standing.tricks[player] > 0) << side;
  }
  subject_side_ = side_[subject];
  root_.turn = standing.leader;
  for (const int card : standing.table) {
    if (card != kNoCard) put_on_table(root_, card);
  }
  root_.points_left = root_.trick_points;
  for (Cards rest = root_.unplayed; rest != 0; rest &= rest - 1) {
    root_.points_left += rules.points[std::countr_zero(rest)];
  }
}

Cards Search::playable(const Node& node) const {
  const Cards hand = hands_[node.turn] & node.unplayed;
  if (node.on_table == 0) return hand;
  Cards bound = hand & suit_of(node.led);
  if (bound == 0) bound = hand & rules_.forced_trumps;
  if (bound == 0) return hand;
  const Cards winning = bound & rules_.beating[node.best];
  return rules_.must_beat && winning != 0 ? winning : bound;
}

void Search::put_on_table(Node& node, int card) const {
  if (node.on_table == 0) node.led = card;
  if (node.on_table == 0 || (rules_.beating[node.best] & bit(card)) != 0) {
    node.best = card;
    node.best_player = node.turn;
  }
  node.trick_points += rules_.points[card];
  node.turn = next_player(node.turn);
  ++node.on_table;
}

Search::Node Search::after(Node node, int card) const {
  if (node.on_table == 0 && (rules_.spouse[card] & hands_[node.turn] & node.unplayed) != 0) {
    node.points[side_[node.turn]] += rules_.marriage[card];
  }
  node.unplayed &= ~bit(card);
  put_on_table(node, card);
  if (node.on_table == kPlayers) {
    const int side = side_[node.best_player];
    node.points[side] += node.trick_points;
    node.points_left -= node.trick_points;
    node.sides_with_trick |= 1 << side;
    node.turn = node.best_player;
    node.on_table = node.trick_points = 0;
  }
  return node;
}

int Search::grade(const Node& node, int losing_side) const {
  if ((node.sides_with_trick >> losing_side & 1) == 0) return rules_.grades[2];
  return rules_.grades[node.points[losing_side] >= rules_.woda_points ? 0 : 1];
}

Search::Bounds Search::declarers_bounds(const Node& node) const {
  const auto has_trick = [&](int side) { return (node.sides_with_trick >> side & 1) != 0; };
  if (rules_.aim != Aim::kRace) {
    if (has_trick(rules_.aim == Aim::kNoTrick ? kDeclarer : kDefence)) return {-1, -1};
    return {node.unplayed == 0 ? 1 : -1, 1};
  }
  // A side's grade only falls as the deal goes on.
  const int won = grade(node, kDefence);
  const int lost = -grade(node, kDeclarer);
  if (has_trick(kDeclarer) && node.points[kDeclarer] >= rules_.target) return {won, won};
  if (has_trick(kDefence) && node.points[kDefence] >= rules_.target) return {lost, lost};
  if (node.unplayed != 0) return {lost, won};
  return side_[node.turn] == kDeclarer ? Bounds{won, won} : Bounds{lost, lost};
}

Search::Bounds Search::bounds(const Node& node) const {
  if (rules_.aim == Aim::kAvoidMostPoints) {
    const int left = next_player(subject_side_);
    const int margin =
        std::max(node.points[left], node.points[next_player(left)]) - node.points[subject_side_];
    return {margin - node.points_left, margin + node.points_left};
  }
  const Bounds declarers = declarers_bounds(node);
  return subject_side_ == kDeclarer ? declarers : Bounds{-declarers.highest, -declarers.lowest};
}

// Cards that promise more are tried first. This changes the time alone, never a value.
int Search::promise(const Node& node, int card) const {
  const int points = rules_.points[card];
  const int side = side_[node.turn];
  const bool wants_tricks = rules_.aim == Aim::kRace || rules_.aim == Aim::kEveryTrick;
  // Play the trick out with each later player's highest card, to see where it is likely to go.
  Node trick = node;
  put_on_table(trick, card);
  while (trick.on_table < kPlayers) put_on_table(trick, std::bit_width(playable(trick)) - 1);
  const int taker = side_[trick.best_player];
  if (!wants_tricks) {
    const int victim = rules_.aim == Aim::kNoTrick ? kDeclarer : subject_side_;
    const int load = taker == victim ? 40 + trick.trick_points : -trick.trick_points;
    return side == victim ? -load : load;
  }
  const bool marries = node.on_table == 0 && (rules_.spouse[card] & playable(node)) != 0;
  return (marries ? rules_.marriage[card] : 0) + (taker == side ? 30 + trick.trick_points : -points);
}

std::uint64_t Search::key(const Node& node) const {
  // A third side's points follow from the rest. No trick and every trick ignore points.
  const bool counts = rules_.aim == Aim::kRace || rules_.aim == Aim::kAvoidMostPoints;
  const std::uint64_t points = counts ? node.points[0] << 8 | node.points[1] : 0;
  const std::uint64_t tricks = rules_.aim == Aim::kRace ? node.sides_with_trick : 0;
  return stamp_ | points << 29 | tricks << 26 | std::uint64_t{node.turn} << 24 | node.unplayed;
}

int Search::exact_value(const Node& node) {
  auto [lowest, highest] = bounds(node);
  while (lowest < highest) {
    const int goal = lowest + (highest - lowest + 1) / 2;
    const int found = probe(node, goal);
    (found >= goal ? lowest : highest) = found;
  }
  return lowest;
}

// A lower bound of `goal` or more if the subject can reach it; else an upper bound below it.
int Search::probe(const Node& node, int goal) {
  Bounds known = bounds(node);
  if (known.lowest >= goal) return known.lowest;
  if (known.highest < goal) return known.highest;
  if (node.on_table != 0 || std::popcount(node.unplayed) == kPlayers) {
    return probe_moves(node, goal);
  }
  const std::uint64_t wanted = key(node);
  Entry& entry = table_.slot(wanted);
  if (entry.key == wanted) {
    known = entry.bounds;
    if (known.lowest >= goal) return known.lowest;
    if (known.highest < goal) return known.highest;
  }
  const int found = probe_moves(node, goal);
  (found >= goal ? known.lowest : known.highest) = found;
  entry = {wanted, known};
  return found;
}

int Search::probe_moves(const Node& node, int goal) {
  const Cards cards = playable(node);
  if (std::has_single_bit(cards)) return probe(after(node, std::countr_zero(cards)), goal);

  // A card's number rides in the low bits of its promise.
  constexpr int kCardBits = 5;
  std::array<int, kHandSize> ranked{};
  int count = 0;
  for (Cards rest = cards; rest != 0; rest &= rest - 1) {
    const int card = std::countr_zero(rest);
    ranked[count++] = promise(node, card) * (1 << kCardBits) + card;
  }

  const bool maximises = side_[node.turn] == subject_side_;
  int best = 0;
  for (int tried = 0; tried < count; ++tried) {
    std::swap(ranked[tried], *std::max_element(&ranked[tried], ranked.data() + count));
    const int found = probe(after(node, ranked[tried] & ((1 << kCardBits) - 1)), goal);
    if ((found >= goal) == maximises) return found;
    if (tried == 0 || (found > best) == maximises) best = found;
  }
  return best;
}

}  // namespace yatzy::sixty_six
