// yatzy._solver: one submodule for each game that CMakeLists.txt lists.
#include <pybind11/pybind11.h>

#define YATZY_GAME(name)                \
  namespace yatzy::name {               \
  void bind(pybind11::module_& module); \
  }
#include "games.inc"
#undef YATZY_GAME

PYBIND11_MODULE(_solver, module) {
  module.doc() = "The compiled solvers. Private: use yatzy.solver.";
#define YATZY_GAME(name)                     \
  {                                          \
    auto game = module.def_submodule(#name); \
    yatzy::name::bind(game);                 \
  }
#include "games.inc"
#undef YATZY_GAME
}
