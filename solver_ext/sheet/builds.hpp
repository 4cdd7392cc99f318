// The kernels come in one build for each instruction set. All give the same bits.
#pragma once

#include <string>
#include <vector>

#include "sheet/kernel.hpp"

namespace yatzy::sheet {

// Those that this processor can run, fastest first.
std::vector<std::string> available_builds();

const Kernels& kernels_named(const std::string& build);

}  // namespace yatzy::sheet
