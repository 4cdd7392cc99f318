// How a row's values are stored: doubles as they are, floats rounded and packed.
//
// Stored bytes may come from a file, so every read checks its bounds. Changing anything here or in
// the layout needs a new FORMAT_VERSION in yatzy/solver/solution_file.py.
#pragma once

#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "sheet/layout.hpp"

namespace yatzy::sheet {

using Bytes = std::span<const std::uint8_t>;

// Packed values are whole multiples of this.
inline constexpr float kPackedStep = 1.0F / 512;

inline Bytes slice(Bytes bytes, std::size_t first, std::size_t size) {
  if (first > bytes.size() || size > bytes.size() - first) require(false, "the table is damaged");
  return bytes.subspan(first, size);
}

template <class Value>
Value read_at(Bytes bytes, std::size_t offset) {
  Value value;
  std::memcpy(&value, slice(bytes, offset, sizeof value).data(), sizeof value);
  return value;
}

template <class Value>
void append(std::vector<std::uint8_t>& bytes, std::span<Value> values) {
  bytes.resize(bytes.size() + values.size_bytes());
  std::memcpy(&*(bytes.end() - values.size_bytes()), values.data(), values.size_bytes());
}

// From `values`: [saved rolls][the layout's working states].
std::vector<std::uint8_t> encode_row(const Layout& layout, int layer, const double* values);
std::vector<std::uint8_t> encode_row(const Layout& layout, int layer, const float* values);

// Into `values`: [saved rolls, up to `most_saved`][lane].
void decode_block(Bytes row, int block, int most_saved, double* values);
void decode_block(Bytes row, int block, int most_saved, float* values);

// Into `values`: [saved rolls, up to `most_saved`].
void decode_state(const Layout& layout, Bytes row, int state, int most_saved, double* values);

// By state. NaN for those that cannot have so many saved rolls.
std::vector<double> decode_row(const Layout& layout, Bytes row, int layer, int saved);

}  // namespace yatzy::sheet
