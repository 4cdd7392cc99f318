// The sheets that can follow from one, numbered within their round.
//
// A round has the sheets with equally many open boxes. One sheet stands for all with the same open
// boxes and bonus goal.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "sheet/rules.hpp"

namespace yatzy::sheet {

inline int open_count(const Sheet& sheet) { return std::popcount(sheet.open); }

// From `first` up to, but without, `end`.
struct Range {
  int first = 0;
  int end = 0;
};

// Where further Yatzys pay extra, sums come in bands: `width` numbers, one extra apart.
struct Bands : Range {
  int width = 0;

  bool contains(int number, int extra) const {
    return number >= first && number < end && (extra == 0 || (number - first) % extra < width);
  }
};

class Futures {
 public:
  // The sheets that differ only in their upper sum. They are numbered from `first` on.
  struct Group {
    Boxes open;
    bool yatzy_scored;
    int first;
    int size;
  };

  Futures(const Rules& rules, const Sheet& start, int saved = 0);
  // About how many there are, without listing them.
  static std::int64_t count(const Rules& rules, const Sheet& start);

  int rounds() const { return open_count(start_); }
  const std::vector<Group>& groups(int open) const { return groups_[open]; }
  int sheets(int open) const { return groups_[open].back().first + groups_[open].back().size; }
  // How many different numbers of rolls can have been saved. After the last turn none matter.
  int savings(int open) const {
    return rules_.saves_rolls && open > 0 ? saved_ + kRerolls * (rounds() - open) + 1 : 1;
  }

  Sheet sheet(const Group& group, int member) const {
    return {group.open, classes_[group.open & kUpperBoxes][member].example, group.yatzy_scored};
  }
  // What can have been added to the total since the start.
  Bands gains(const Group& group, int member) const;
  // Negative for a sheet that cannot follow.
  int place(const Sheet& sheet) const;

 private:
  struct UpperClass {
    int example;
    Range gains;
  };

  void list_classes();
  void add_group(Boxes open, bool yatzy_scored);
  Boxes key_of(Boxes open, bool yatzy_scored) const {
    return open * 2 + (yatzy_scored && rules_.extra_yatzy > 0 ? 1 : 0);
  }

  const Rules& rules_;
  Sheet start_;
  int saved_;
  // By open upper boxes; and then by bonus goal, counted from 1.
  std::array<std::vector<UpperClass>, kUpperBoxes + 1> classes_;
  std::array<std::array<std::uint8_t, kMostUpper + 1>, kUpperBoxes + 1> class_numbers_{};
  std::vector<std::vector<Group>> groups_;
  std::unordered_map<Boxes, int> first_places_;
};

// No game from this sheet adds more.
int most_further_points(const Rules& rules, const Sheet& sheet);

}  // namespace yatzy::sheet
