#include "sheet/solve.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "sheet/seeds.hpp"

namespace yatzy::sheet {
namespace {

struct SeedsByRoll {
  BoxSeeds any_roll;
  std::vector<Seed> last_roll;
};

// Keeps the seeds that a Sowing points to.
class SeedList {
 public:
  void clear() {
    holds_.clear();
    hands_.clear();
  }

  void add(const Lattice& lattice, const std::vector<Seed>& seeds, int slot) {
    for (Seed seed : seeds) {
      seed.slot = slot;
      (seed.node < lattice.holds ? holds_ : hands_).push_back(seed);
    }
  }

  Sowing sowing() const {
    return {{holds_.data(), static_cast<int>(holds_.size())},
            {hands_.data(), static_cast<int>(hands_.size())}};
  }

 private:
  std::vector<Seed> holds_;
  std::vector<Seed> hands_;
};

// Solves rows of one layer, one after the other.
template <class Real>
class RowSolver {
 public:
  using Kernel = void (*)(const BlockJob<Real>&);

  RowSolver(const Solution& solution, const std::vector<SeedsByRoll>& seeds, Kernel kernel)
      : solution_(solution),
        layout_(solution.layout()),
        rules_(solution.rules()),
        seeds_(seeds),
        kernel_(kernel),
        layer_(solution.solved_layers()),
        stride_(layout_.working_states()),
        values_((rules_.most_saved(layer_) + 1) * stride_, kNever<Real>),
        after_lower_(kMostSlots * kSlotSize) {}

  std::vector<std::uint8_t> solve(const Layout::Row& row) {
    const auto& blocks = layout_.blocks();
    for (int number = 0; number < std::ssize(blocks); ++number) {
      const int open_upper = blocks[number].open_upper_count;
      if (number == 0 || open_upper != blocks[number - 1].open_upper_count) {
        if (open_upper > 0) fill_bonus_states(open_upper - 1);
        // Which lower boxes are legal turns only on whether any upper box is open.
        if (open_upper <= 1) prepare_lower_entries(row, open_upper > 0);
      }
      layer_ + open_upper == 0 ? fill_full_sheet() : solve_block(number);
    }
    return encode_row(layout_, layer_, values_.data());
  }

 private:
  static constexpr int kSlotSize = (kMostSaved + 1) * kLanes<Real>;

  void fill_full_sheet() {
    for (int saved = 0; saved <= rules_.most_saved(0); ++saved) {
      std::fill_n(&values_[saved * stride_], kLanes<Real>, Real{0});
    }
  }

  void solve_block(int number) {
    const Layout::Block& block = layout_.blocks()[number];
    const int most_saved_after = rules_.most_saved(layer_ + block.open_upper_count - 1);
    for (int slot = 0; slot < lower_.slots; ++slot) {
      decode_block(next_rows_[slot], number, most_saved_after, &after_lower_[slot * kSlotSize]);
    }
    kernel_({.lower = &lower_,
             .after_lower = after_lower_.data(),
             .row = values_.data(),
             .row_stride = stride_,
             .first_state = number * kLanes<Real>,
             .after_upper = layout_.after_upper(number),
             .faces = block.legal_faces,
             .saves_rolls = rules_.saves_rolls,
             .most_saved = layout_.most_saved(layer_, block)});
  }

  void fill_bonus_states(int open_upper_count) {
    for (Boxes open = 0; open <= kUpperBoxes; ++open) {
      if (std::popcount(open) != open_upper_count || (open & ~layout_.scope()) != 0) continue;
      for (int saved = 0; saved <= rules_.most_saved(layer_ + open_upper_count); ++saved) {
        Real* row = &values_[saved * stride_];
        row[layout_.bonus_state(open)] = row[layout_.settled_state(open)] + rules_.bonus;
      }
    }
  }

  void prepare_lower_entries(const Layout::Row& row, bool any_upper_open) {
    const Boxes legal = rules_.boxes_in_order(row.open_lower | (any_upper_open ? 1U : 0U));
    const bool yatzy_matters_later = rules_.extra_yatzy > 0 && has(legal, rules_.yatzy_box);
    lower_ = {};
    any_roll_.clear();
    last_roll_.clear();
    for_each_box(legal & ~kUpperBoxes, [&](int box) {
      const int slot = add_slot(box, solution_.row(without(row.open_lower, box), row.yatzy_scored));
      if (seeds_[box].any_roll.is_chance && lower_.chance_slot < 0) {
        lower_.chance_slot = slot;
      } else if (box != rules_.yatzy_box || !yatzy_matters_later) {
        add_seeds(box, slot);
      }
    });
    lower_.strikable_slots = lower_.slots;
    if (yatzy_matters_later) {
      const int box = rules_.yatzy_box;
      add_seeds(box, add_slot(box, solution_.row(without(row.open_lower, box), true)));
    }
    lower_.any_roll = any_roll_.sowing();
    lower_.last_roll = last_roll_.sowing();
    lower_.has_further_yatzy_rules =
        rules_.has_further_yatzy_rules({row.open_lower, 0, row.yatzy_scored});
    lower_.joker_is_forced = rules_.joker == Joker::kForced && rules_.order == Order::kFree;
    lower_.extra_yatzy = row.yatzy_scored ? rules_.extra_yatzy : 0;
  }

  int add_slot(int box, Bytes next_row) {
    const int slot = lower_.slots++;
    next_rows_[slot] = next_row;
    for (int face = 0; face < kFaces; ++face) {
      const int hand = rules_.lattice.alike[face][rules_.dice];
      lower_.plain_points[face][slot] = rules_.score(box, hand);
      lower_.joker_points[face][slot] = rules_.points(box, hand, /*open=*/0);
    }
    return slot;
  }

  void add_seeds(int box, int slot) {
    any_roll_.add(rules_.lattice, seeds_[box].any_roll.seeds, slot);
    last_roll_.add(rules_.lattice, seeds_[box].last_roll, slot);
  }

  const Solution& solution_;
  const Layout& layout_;
  const Rules& rules_;
  const std::vector<SeedsByRoll>& seeds_;
  const Kernel kernel_;
  const int layer_;
  const int stride_;
  std::vector<Real> values_;
  std::vector<Real> after_lower_;
  LowerEntries lower_;
  std::array<Bytes, kMostSlots> next_rows_;
  SeedList any_roll_;
  SeedList last_roll_;
};

std::vector<std::uint8_t> join_rows(const std::vector<std::vector<std::uint8_t>>& rows) {
  std::vector<Solution::Offset> offsets{(rows.size() + 1) * sizeof(Solution::Offset)};
  for (const auto& row : rows) offsets.push_back(offsets.back() + row.size());
  std::vector<std::uint8_t> layer;
  layer.reserve(offsets.back());
  append(layer, std::span(offsets));
  for (const auto& row : rows) append(layer, std::span(row));
  return layer;
}

template <class Real>
std::vector<std::uint8_t> solve_layer(const Solution& solution,
                                      void (*kernel)(const BlockJob<Real>&), int threads,
                                      const Progress& progress) {
  std::vector<SeedsByRoll> seeds(solution.rules().boxes);
  for_each_box(solution.layout().scope() & ~kUpperBoxes, [&](int box) {
    seeds[box].any_roll = seeds_of(solution.rules(), box);
    seeds[box].last_roll = unmixed(solution.rules().lattice, seeds[box].any_roll.seeds);
  });
  const auto& rows = solution.layout().layers()[solution.solved_layers()];
  std::vector<std::vector<std::uint8_t>> solved(rows.size());
  const auto make_worker = [&]() -> Worker {
    return [&, solver = std::make_shared<RowSolver<Real>>(solution, seeds, kernel)](
               std::int64_t row) { solved[row] = solver->solve(rows[row]); };
  };
  run_tasks(std::ssize(rows), threads, make_worker, progress);
  return join_rows(solved);
}

}  // namespace

std::vector<std::uint8_t> solve_next_layer(const Solution& solution, const Kernels& kernels,
                                           int threads, const Progress& progress) {
  require(solution.solved_layers() < std::ssize(solution.layout().layers()),
          "every layer is solved");
  return solution.rules().dice == kMostDice
             ? solve_layer(solution, kernels.six_dice, threads, progress)
             : solve_layer(solution, kernels.five_dice, threads, progress);
}

}  // namespace yatzy::sheet
