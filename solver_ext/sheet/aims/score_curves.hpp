// For every sheet that can follow from one, the chance of at least so many further points.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sheet/aims/curve.hpp"
#include "sheet/evaluator.hpp"
#include "sheet/futures.hpp"
#include "sheet/kernel.hpp"
#include "sheet/parallel.hpp"
#include "sheet/row_format.hpp"

namespace yatzy::sheet {

// A layer holds a round: a Stretch for each sheet and number of saved rolls, and then the values.
// Changing that, or the order of the sheets, needs a new REACH_FORMAT in yatzy/solver/reach.py.
class ScoreCurves {
 public:
  enum class Play : std::uint8_t {
    // Each number of points is played for by itself.
    kReach,
    // The game is played for the most points. For five dice.
    kSpread,
  };

  // `layers` are from an earlier solve, and must outlive this. Without them it awaits `solve`.
  ScoreCurves(std::shared_ptr<const Rules> rules, Play play, const Sheet& start, int saved,
              std::vector<Bytes> layers = {});

  // Only a spread needs `points`.
  void solve(const Evaluator* points, const Kernels& kernels, int threads,
             const Progress& progress);

  const Rules& rules() const { return *rules_; }
  Play play() const { return play_; }
  const std::vector<Bytes>& layers() const { return layers_; }
  std::size_t bytes() const;

  bool covers(const Sheet& sheet, int saved) const;
  // At the lead -n it is the chance of n or more.
  Curve<Rounded> curve(const Sheet& sheet, int saved) const;

 private:
  struct Stretch {
    std::uint32_t offset;
    std::int32_t first;
  };
  struct Part;

  Curve<Rounded> curve_at(int open, std::size_t state) const;
  Worker reach_worker(int open, const Kernels& kernels, std::vector<Part>& parts) const;
  Worker spread_worker(int open, const Evaluator& points, const Kernels& kernels,
                       std::vector<Part>& parts) const;
  void add_layer(std::vector<Part> parts);

  std::shared_ptr<const Rules> rules_;
  Play play_;
  Futures futures_;
  std::vector<Bytes> layers_;
  std::vector<std::vector<std::uint8_t>> owned_layers_;
};

}  // namespace yatzy::sheet
