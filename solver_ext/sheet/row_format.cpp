// A packed row. Values are smooth in the number of saved rolls, so each is stored as its miss from
// the line through the two before it, in as few bits as the largest miss in its block needs.
//
//   RowHeader | a BlockStart for each block | a width for each block and saved count | words
//
// Each of the 16 lanes has a stream of bits. A word holds 32 bits of each stream, so that all
// lanes are packed and unpacked by the same shifts.
#include "sheet/row_format.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "sheet/kernel.hpp"
#include "widest_vectors.hpp"

namespace yatzy::sheet {
namespace {

constexpr int kPackedLanes = kLanes<float>;
constexpr unsigned kWordBits = 32;
constexpr unsigned kMostWidth = 31;
// Far above any game's total, and low enough that a miss fits in kMostWidth bits.
constexpr float kHighestValue = 1 << 17;

using Word = std::array<std::uint32_t, kPackedLanes>;

struct RowHeader {
  std::uint32_t widths_offset;
  std::uint32_t words_offset;
};

struct BlockStart {
  std::uint32_t width;
  std::uint32_t bit;
};

// Small numbers of either sign become small unsigned ones: 0, -1, 1, -2 become 0, 1, 2, 3.
std::uint32_t zigzag(std::uint32_t miss) { return miss << 1 ^ (0 - (miss >> 31)); }
std::uint32_t unzigzag(std::uint32_t code) { return code >> 1 ^ (0 - (code & 1)); }

class RowPacker {
 public:
  void add_block(const float* values, int stride, int most_saved) {
    starts_.push_back({static_cast<std::uint32_t>(widths_.size()), bit_});
    Word last{};
    Word slope{};
    for (int saved = 0; saved <= most_saved; ++saved, values += stride) {
      Word codes;
      for (int lane = 0; lane < kPackedLanes; ++lane) {
        const float value = std::min(kHighestValue, std::max(0.0F, values[lane]));
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is a slow call.
        const std::uint32_t steps = static_cast<std::int32_t>(value / kPackedStep + 0.5F);
        codes[lane] = zigzag(steps - last[lane] - slope[lane]);
        slope[lane] = saved == 0 ? 0 : steps - last[lane];
        last[lane] = steps;
      }
      add_codes(codes);
    }
  }

  std::vector<std::uint8_t> bytes() const {
    RowHeader header{};
    header.widths_offset = sizeof header + starts_.size() * sizeof(BlockStart);
    header.words_offset = header.widths_offset + widths_.size();
    std::vector<std::uint8_t> row;
    row.reserve(header.words_offset + words_.size() * sizeof(Word));
    append(row, std::span(&header, 1));
    append(row, std::span(starts_));
    append(row, std::span(widths_));
    append(row, std::span(words_));
    return row;
  }

 private:
  void add_codes(const Word& codes) {
    std::uint32_t all_bits = 0;
    for (const std::uint32_t code : codes) all_bits |= code;
    const unsigned word = bit_ / kWordBits;
    const unsigned shift = bit_ % kWordBits;
    words_.resize(word + 2);
    Word low = words_[word];
    Word high;
    for (int lane = 0; lane < kPackedLanes; ++lane) {
      low[lane] |= codes[lane] << shift;
      high[lane] = codes[lane] >> 1 >> (kWordBits - 1 - shift);
    }
    words_[word] = low;
    words_[word + 1] = high;
    widths_.push_back(std::bit_width(all_bits));
    bit_ += widths_.back();
  }

  std::vector<BlockStart> starts_;
  std::vector<std::uint8_t> widths_;
  std::vector<Word> words_;
  std::uint32_t bit_ = 0;
};

// `Lanes` neighbouring lanes of a block, from `first_lane` on.
template <int Lanes, class Real>
void unpack(Bytes row, int block, int first_lane, int most_saved, Real* values) {
  using Part = std::array<std::uint32_t, Lanes>;
  const auto header = read_at<RowHeader>(row, 0);
  const auto start = read_at<BlockStart>(row, sizeof header + block * sizeof(BlockStart));
  const Bytes widths = slice(row, std::size_t{header.widths_offset} + start.width, most_saved + 1);
  const std::size_t origin = header.words_offset + first_lane * sizeof(std::uint32_t);
  std::size_t bit = start.bit;
  Part steps{};
  Part slope{};
  for (int saved = 0; saved <= most_saved; ++saved, values += Lanes) {
    const unsigned width = widths[saved] & kMostWidth;
    const unsigned shift = bit % kWordBits;
    const std::size_t word = origin + bit / kWordBits * sizeof(Word);
    const auto low = read_at<Part>(row, word);
    const auto high = read_at<Part>(row, word + sizeof(Word));
#pragma GCC unroll 1  // Unrolled first, the loop would not be vectorised.
    for (int lane = 0; lane < Lanes; ++lane) {
      const std::uint32_t bits = low[lane] >> shift | high[lane] << 1 << (kWordBits - 1 - shift);
      slope[lane] += unzigzag(bits & ((1U << width) - 1));
      steps[lane] += slope[lane];
      values[lane] = static_cast<Real>(static_cast<std::int32_t>(steps[lane])) * kPackedStep;
    }
    if (saved == 0) slope = {};
    bit += width;
  }
}

}  // namespace

std::vector<std::uint8_t> encode_row(const Layout& layout, int /*layer*/, const double* values) {
  std::vector<std::uint8_t> row;
  append(row, std::span(values, layout.states()));
  return row;
}

YATZY_WIDEST_VECTORS std::vector<std::uint8_t> encode_row(const Layout& layout, int layer,
                                                          const float* values) {
  RowPacker packer;
  for (const Layout::Block& block : layout.blocks()) {
    packer.add_block(values, layout.working_states(), layout.most_saved(layer, block));
    values += kPackedLanes;
  }
  return packer.bytes();
}

void decode_block(Bytes row, int block, int /*most_saved*/, double* values) {
  std::memcpy(values, slice(row, block * kBlockBytes, kBlockBytes).data(), kBlockBytes);
}

YATZY_WIDEST_VECTORS void decode_block(Bytes row, int block, int most_saved, float* values) {
  unpack<kPackedLanes>(row, block, 0, most_saved, values);
}

void decode_state(const Layout& layout, Bytes row, int state, int most_saved, double* values) {
  if (layout.lanes() == kPackedLanes) {
    unpack<1>(row, state / kPackedLanes, state % kPackedLanes, most_saved, values);
  } else {
    *values = read_at<double>(row, state * sizeof(double));
  }
}

std::vector<double> decode_row(const Layout& layout, Bytes row, int layer, int saved) {
  std::vector<double> values(layout.states(), std::numeric_limits<double>::quiet_NaN());
  std::array<float, (kMostSaved + 1) * kLanes<float>> packed;
  for (int block = 0; block < std::ssize(layout.blocks()); ++block) {
    if (saved > layout.most_saved(layer, layout.blocks()[block])) continue;
    double* into = &values[block * layout.lanes()];
    if (layout.rules().dice < kMostDice) {
      decode_block(row, block, saved, into);
    } else {
      decode_block(row, block, saved, packed.data());
      std::copy_n(&packed[saved * kLanes<float>], kLanes<float>, into);
    }
  }
  return values;
}

}  // namespace yatzy::sheet
