// What the sheet games' bindings share.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <limits>
#include <stdexcept>
#include <utility>

#include "sheet/parallel.hpp"
#include "sheet/row_format.hpp"

namespace py = pybind11;
using namespace py::literals;

namespace yatzy::sheet {

inline int narrow(std::int64_t number) {
  return static_cast<int>(std::clamp<std::int64_t>(number, -1, std::numeric_limits<int>::max()));
}

inline Sheet read_sheet(const Rules& rules, std::int64_t open, std::int64_t upper,
                        bool yatzy_scored) {
  const Sheet sheet{static_cast<Boxes>(narrow(open)), narrow(upper), yatzy_scored};
  rules.check(sheet);
  return sheet;
}

template <class Value>
py::array_t<Value> to_array(std::vector<Value> values) {
  auto owned = std::make_unique<std::vector<Value>>(std::move(values));
  const py::capsule owner(owned.get(),
                          [](void* it) { delete static_cast<std::vector<Value>*>(it); });
  const auto* kept = owned.release();
  return py::array_t<Value>(std::ssize(*kept), kept->data(), owner);
}

// Runs `work` without the GIL, and takes it back for each report of progress. Not with a scope
// guard: when Python exits, taking the GIL unwinds a daemon thread, which no destructor may do.
template <class Work>
auto without_gil(const py::object& report, Work work) {
  PyThreadState* thread = PyEval_SaveThread();
  const Progress progress = [&](double share) {
    PyEval_RestoreThread(thread);
    PyObject* answer = PyErr_CheckSignals() != 0 ? nullptr
                       : report.is_none()        ? Py_NewRef(Py_None)
                                                 : PyObject_CallFunction(report.ptr(), "d", share);
    Py_XDECREF(answer);
    thread = PyEval_SaveThread();
    if (answer == nullptr) throw std::runtime_error("stopped from Python");
  };
  try {
    auto result = work(progress);
    PyEval_RestoreThread(thread);
    return result;
  } catch (const std::exception&) {
    PyEval_RestoreThread(thread);
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    throw;
  }
}

// Of bytes, arrays or parts of a mapped file.
inline std::vector<py::buffer_info> request_all(const std::vector<py::buffer>& layers) {
  std::vector<py::buffer_info> buffers;
  buffers.reserve(layers.size());
  for (const auto& layer : layers) buffers.push_back(layer.request());
  return buffers;
}

inline std::vector<Bytes> bytes_of(const std::vector<py::buffer_info>& buffers) {
  std::vector<Bytes> layers;
  for (const auto& buffer : buffers) {
    require(buffer.ndim == 1 && buffer.itemsize == 1 && buffer.strides[0] == 1,
            "a layer must be contiguous bytes");
    layers.emplace_back(static_cast<const std::uint8_t*>(buffer.ptr), buffer.size);
  }
  return layers;
}

void bind_aims(py::module_& module);

}  // namespace yatzy::sheet
