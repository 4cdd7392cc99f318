#include "sixty_six/search.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace yatzy::sixty_six {
namespace {

constexpr int kDeclarer = 0;
constexpr int kDefence = 1;
constexpr int kHandSize = kDeckSize / kPlayers;
constexpr int kTableBits = 15;
constexpr int kUnknown = 1000;
// A key has 24 bits of cards, 2 of turn and 2 of tricks, below its stamp.
constexpr int kStampShift = 28;
constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

constexpr int next_player(int player) { return player == kPlayers - 1 ? 0 : player + 1; }

}  // namespace

struct Search::Entry {
  // A bound that was proved with these points. It also holds where the points are more in its
  // favour, since no side is ever worse off for having more points, or for the other having fewer.
  struct Proof {
    std::int16_t bound;
    std::int16_t ours;
    std::int16_t theirs;
  };

  std::uint64_t key;
  Proof lowest;
  Proof highest;
};

// One a thread. Each search stamps its keys, so that the table need not be cleared between them.
struct Search::Transpositions {
  std::vector<Entry> entries{std::size_t{1} << kTableBits};
  std::uint64_t searches = 0;

  static Transpositions& of_this_thread() {
    thread_local Transpositions table;
    return table;
  }

  std::uint64_t fresh_stamp() { return ++searches << kStampShift; }

  // Without the stamp, so that a search takes the same steps whatever came before it.
  Entry& slot(std::uint64_t key) {
    const std::uint64_t position = key & ((std::uint64_t{1} << kStampShift) - 1);
    return entries[position * kGoldenRatio >> (64 - kTableBits)];
  }
};

Search::Search(const Rules& rules, const Standing& standing, const Hands& hands, int subject)
    : rules_(rules),
      hands_(hands),
      table_(Transpositions::of_this_thread()),
      stamp_(table_.fresh_stamp()) {
  const int alone = rules.aim == Aim::kFewestPoints ? subject : standing.declarer;
  for (int player = 0; player < kPlayers; ++player) {
    const int side = side_[player] = player == alone ? kDeclarer : kDefence;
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
  if (bound == 0 && rules_.must_trump) bound = hand & rules_.trumps;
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
  if (rules_.aim == Aim::kFewestPoints) {
    const int taken = node.points[subject_side_];
    return {-taken - node.points_left, -taken};
  }
  const Bounds declarers = declarers_bounds(node);
  return subject_side_ == kDeclarer ? declarers : Bounds{-declarers.highest, -declarers.lowest};
}

// In a race, what the leader's side is sure of by leading cards that nobody can beat, trumps first,
// and then a marriage. It saves trying every order in which the others could discard.
int Search::leaders_floor(Node node) const {
  const int side = side_[node.turn];
  const Cards hand = hands_[node.turn] & node.unplayed;
  const int left = next_player(node.turn);
  std::array<Cards, 2> others{hands_[left] & node.unplayed,
                              hands_[next_player(left)] & node.unplayed};
  const Cards against = others[0] | others[1];
  std::array<int, 2> discards{};
  int tricks = 0;
  int marriage = 0;
  for (const Cards leads : {hand & rules_.trumps, hand & ~rules_.trumps}) {
    for (Cards rest = leads; rest != 0;) {
      const int card = std::bit_width(rest) - 1;
      rest &= ~bit(card);
      if ((rules_.spouse[card] & hand) != 0) marriage = std::max(marriage, rules_.marriage[card]);
      const Cards suit = suit_of(card);
      const auto ruffs = [&](Cards other) { return !(other & suit) && (other & rules_.trumps); };
      if ((rules_.beating[card] & suit & against) || ruffs(others[0]) || ruffs(others[1])) continue;
      ++tricks;
      node.points[side] += rules_.points[card];
      for (int each = 0; each < 2; ++each) {
        if ((others[each] & suit) == 0) {
          ++discards[each];
        } else {
          const int lowest = std::countr_zero(others[each] & suit);
          node.points[side] += rules_.points[lowest];
          others[each] &= ~bit(lowest);
        }
      }
    }
  }
  for (int each = 0; each < 2; ++each) node.points[side] += cheapest(others[each], discards[each]);
  if (tricks > 0) node.sides_with_trick |= 1 << side;
  node.points[side] += marriage;
  const bool wins = tricks == std::popcount(hand) || ((node.sides_with_trick >> side & 1) != 0 &&
                                                      node.points[side] >= rules_.target);
  return wins ? grade(node, 1 - side) : -grade(node, side);
}

// The points of the `count` lowest cards. Every suit has the same points.
int Search::cheapest(Cards hand, int count) const {
  constexpr Cards kLowestOfEachSuit = 0b000001'000001'000001'000001;
  int points = 0;
  for (int rank = 0; count > 0 && rank < kSuitSize; ++rank) {
    const int taken = std::min(count, std::popcount(hand & kLowestOfEachSuit << rank));
    points += taken * rules_.points[rank];
    count -= taken;
  }
  return points;
}

// The trick with this card, and then each later player's lowest.
Search::Node Search::likely_trick(Node node, int card) const {
  put_on_table(node, card);
  while (node.on_table < kPlayers) put_on_table(node, std::countr_zero(playable(node)));
  return node;
}

int Search::playout_from(Node node) const {
  while (bounds(node).lowest < bounds(node).highest) {
    int chosen = kNoCard;
    int best = -kUnknown;
    for (Cards rest = playable(node); rest != 0; rest &= rest - 1) {
      const int card = std::countr_zero(rest);
      const Node trick = likely_trick(node, card);
      const int appeal = trick.best_player == node.turn ? -trick.trick_points : rules_.points[card];
      if (appeal > best) {
        best = appeal;
        chosen = card;
      }
    }
    node = after(node, chosen);
  }
  return bounds(node).lowest;
}

// Cards that promise more are tried first. This changes the time alone, never a value.
int Search::promise(const Node& node, int card) const {
  const int points = rules_.points[card];
  const int side = side_[node.turn];
  const bool wants_tricks = rules_.aim == Aim::kRace || rules_.aim == Aim::kEveryTrick;
  const Node trick = likely_trick(node, card);
  const int taker = side_[trick.best_player];
  if (!wants_tricks) {
    const int load = taker == kDeclarer ? 40 + trick.trick_points : -trick.trick_points;
    return side == kDeclarer ? -load : load;
  }
  const bool marries = node.on_table == 0 && (rules_.spouse[card] & playable(node)) != 0;
  return (marries ? rules_.marriage[card] : 0) +
         (taker == side ? 30 + trick.trick_points : -points);
}

// Where points do not count, cards of one suit with no live card between them are as good as one.
Cards Search::distinct(const Node& node, Cards cards) const {
  if (rules_.aim == Aim::kRace || rules_.aim == Aim::kFewestPoints) return cards;
  const Cards live = (node.unplayed & ~hands_[node.turn]) | (node.on_table ? bit(node.best) : 0);
  Cards kept = cards;
  for (Cards rest = cards; rest != 0; rest &= rest - 1) {
    const int card = std::countr_zero(rest);
    for (Cards higher = cards & suit_of(card) & rules_.beating[card]; higher != 0;
         higher &= higher - 1) {
      const Cards between = rules_.beating[card] & ~rules_.beating[std::countr_zero(higher)];
      if ((between & live) == 0) kept &= ~bit(card);
    }
  }
  return kept;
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
  ++nodes_;
  const auto [lowest, highest] = bounds(node);
  if (lowest >= goal) return lowest;
  if (highest < goal) return highest;
  const bool worth_keeping = node.on_table == 0 && std::popcount(node.unplayed) > kPlayers;
  return worth_keeping ? probe_with_table(node, goal) : probe_moves(node, goal);
}

int Search::probe_with_table(const Node& node, int goal) {
  // Only in a race does the rest of the deal depend on what has been taken.
  const bool race = rules_.aim == Aim::kRace;
  const std::int16_t ours = race ? node.points[subject_side_] : 0;
  const std::int16_t theirs = race ? node.points[1 - subject_side_] : 0;
  const int so_far = rules_.aim == Aim::kFewestPoints ? -node.points[subject_side_] : 0;
  const std::uint32_t tricks = race ? node.sides_with_trick : 0;
  const std::uint64_t key = stamp_ | tricks << 26 | std::uint32_t{node.turn} << 24 | node.unplayed;

  Entry& entry = table_.slot(key);
  if (entry.key == key) {
    const Entry::Proof& low = entry.lowest;
    const Entry::Proof& high = entry.highest;
    if (so_far + low.bound >= goal && ours >= low.ours && theirs <= low.theirs) {
      return so_far + low.bound;
    }
    if (so_far + high.bound < goal && ours <= high.ours && theirs >= high.theirs) {
      return so_far + high.bound;
    }
  }
  if (race) {
    const int floor = leaders_floor(node);
    if (side_[node.turn] == subject_side_ ? floor >= goal : -floor < goal) {
      return side_[node.turn] == subject_side_ ? floor : -floor;
    }
  }
  const int found = probe_moves(node, goal);
  if (entry.key != key) entry = {key, {-kUnknown, 0, 0}, {kUnknown, 0, 0}};
  (found >= goal ? entry.lowest : entry.highest) = {static_cast<std::int16_t>(found - so_far), ours,
                                                    theirs};
  return found;
}

int Search::probe_moves(const Node& node, int goal) {
  const Cards cards = distinct(node, playable(node));
  if (std::has_single_bit(cards)) return probe(after(node, std::countr_zero(cards)), goal);

  // A card's number rides in the low bits of its promise.
  constexpr int kCardBits = 5;
  std::array<int, kHandSize> ranked{};
  int count = 0;
  Cards& killer = killers_[std::popcount(node.unplayed)][node.on_table == 0 ? 0 : node.led];
  for (Cards rest = cards; rest != 0; rest &= rest - 1) {
    const int card = std::countr_zero(rest);
    ranked[count++] =
        (bit(card) == killer ? kUnknown : promise(node, card)) * (1 << kCardBits) + card;
  }

  const bool maximises = side_[node.turn] == subject_side_;
  int best = 0;
  for (int tried = 0; tried < count; ++tried) {
    std::swap(ranked[tried], *std::max_element(&ranked[tried], ranked.data() + count));
    const int card = ranked[tried] & ((1 << kCardBits) - 1);
    const int found = probe(after(node, card), goal);
    if ((found >= goal) == maximises) {
      killer = bit(card);
      return found;
    }
    if (tried == 0 || (found > best) == maximises) best = found;
  }
  return best;
}

}  // namespace yatzy::sixty_six
