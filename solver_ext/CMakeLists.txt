cmake_minimum_required(VERSION 3.18)
project(yatzy_solver LANGUAGES CXX)

option(YATZY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(YATZY_PAGES "Bundle the pages into a wheel, if Node is there" ON)
set(YATZY_SOLVER_FLAGS "" CACHE STRING "Flags for every file but the bindings, such as -O3")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)
find_package(Threads REQUIRED)

# NO_EXTRAS: link-time optimisation would recompile every game whenever one changes.
pybind11_add_module(_solver NO_EXTRAS module.cpp)
target_include_directories(_solver PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(_solver PRIVATE Threads::Threads)
# Without fused multiply-adds, every processor computes the same bits.
target_compile_options(_solver PRIVATE -Wall -Wextra -ffp-contract=off)

# Honours `#pragma omp simd`, with no OpenMP run time.
target_compile_options(_solver PRIVATE -fopenmp-simd)

# pybind11's templates are most of the build, so the files that use them are compiled as one.
file(GLOB_RECURSE bindings CONFIGURE_DEPENDS module.cpp bindings.cpp)
set_source_files_properties(${bindings} PROPERTIES UNITY_GROUP bindings)
if(NOT CMAKE_UNITY_BUILD)
  set_target_properties(_solver PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()

if(YATZY_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(_solver PRIVATE ${sanitizers} -g1 -fno-omit-frame-pointer)
  target_compile_definitions(_solver PRIVATE YATZY_SANITIZE _GLIBCXX_ASSERTIONS)
  target_link_options(_solver PRIVATE ${sanitizers})
  set(YATZY_SOLVER_FLAGS -O1)
endif()

# Builds for tests optimise the solvers alone, as pybind11's templates would take most of the time.
if(YATZY_SOLVER_FLAGS)
  file(GLOB_RECURSE solvers *.cpp)
  list(REMOVE_ITEM solvers ${bindings})
  set_source_files_properties(${solvers} PROPERTIES COMPILE_FLAGS "${YATZY_SOLVER_FLAGS}")
endif()

# Under the sanitizers, the standard library's templates are instrumented once and not in each file.
if(YATZY_SANITIZE)
  file(GLOB_RECURSE joined CONFIGURE_DEPENDS *.cpp)
  list(REMOVE_ITEM joined ${bindings})
  list(FILTER joined EXCLUDE REGEX "/kernel_avx[0-9]+\\.cpp$")
  set_source_files_properties(${joined} PROPERTIES HEADER_FILE_ONLY ON)
  list(TRANSFORM joined REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN joined "" includes)
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/solvers.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")
  target_sources(_solver PRIVATE ${unit})
  set_source_files_properties(${unit} PROPERTIES COMPILE_FLAGS "${YATZY_SOLVER_FLAGS}")
endif()

# A game is a folder that defines `void yatzy::<folder>::bind(pybind11::module_&)`.
# Its sources are compiled in, and it becomes the submodule yatzy._solver.<folder>.
function(add_game folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(_solver PRIVATE ${sources})
  set(games "${games}YATZY_GAME(${folder})\n" PARENT_SCOPE)
endfunction()

add_game(sheet)
add_game(ten_thousand)
add_game(sixty_six)

# Only these files may use the wider instructions. The solver picks among them at run time.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  set_source_files_properties(sheet/kernel_avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
  set_source_files_properties(sheet/kernel_avx512.cpp PROPERTIES COMPILE_OPTIONS -mavx512f)
endif()

file(CONFIGURE OUTPUT games.inc CONTENT "${games}")
target_include_directories(_solver PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

install(TARGETS _solver LIBRARY DESTINATION yatzy)

# An editable install serves the pages that make has bundled in the source tree.
if(YATZY_PAGES AND SKBUILD_STATE STREQUAL "wheel")
  include(../web/tools/wheel.cmake)
endif()
