// yatzy._solver: one submodule for each game that CMakeLists.txt lists.
#include <pybind11/pybind11.h>

namespace yatzy {
#define YATZY_GAME(name) void bind_##name(pybind11::module_& module);
#include "games.inc"
#undef YATZY_GAME
}  // namespace yatzy

PYBIND11_MODULE(_solver, module) {
  module.doc() = "The compiled solvers. Private: use yatzy.solver.";
#define YATZY_GAME(name)                     \
  {                                          \
    auto game = module.def_submodule(#name); \
    yatzy::bind_##name(game);                \
  }
#include "games.inc"
#undef YATZY_GAME
}
