#include <pybind11/pybind11.h>

namespace yatzy {
void bind_sheet(pybind11::module_& module) { module.doc() = "The sheet games."; }
}  // namespace yatzy
