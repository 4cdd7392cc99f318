// The tables that were solved for the latest games. One serves the rest of its game.
#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <variant>

#include "sheet/aims/endgame.hpp"
#include "sheet/aims/score_curves.hpp"

namespace yatzy::sheet {

// Safe for many threads. The longest unused goes first.
class Shelf {
 public:
  explicit Shelf(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  template <class Table, class Fits>
  std::shared_ptr<const Table> find(const Rules& rules, Fits fits) {
    const std::lock_guard lock(lock_);
    for (auto it = kept_.begin(); it != kept_.end(); ++it) {
      const auto* table = std::get_if<std::shared_ptr<const Table>>(&it->table);
      if (table == nullptr || &(*table)->rules() != &rules || !fits(**table)) continue;
      kept_.splice(kept_.begin(), kept_, it);
      return *table;
    }
    return nullptr;
  }

  template <class Table>
  void keep(const std::shared_ptr<const Table>& table) {
    const std::lock_guard lock(lock_);
    kept_.push_front({table, std::max(table->bytes(), kLeastBytes)});
    bytes_ += kept_.front().bytes;
    for (; bytes_ > most_bytes_; kept_.pop_back()) bytes_ -= kept_.back().bytes;
  }

  std::size_t bytes() {
    const std::lock_guard lock(lock_);
    return bytes_;
  }

 private:
  // Covers the rules that a table keeps alive, and keeps the list short.
  static constexpr std::size_t kLeastBytes = 200'000;

  struct Kept {
    std::variant<std::shared_ptr<const Endgame>, std::shared_ptr<const ScoreCurves>> table;
    std::size_t bytes;
  };

  const std::size_t most_bytes_;
  std::mutex lock_;
  std::list<Kept> kept_;
  std::size_t bytes_ = 0;
};

}  // namespace yatzy::sheet
