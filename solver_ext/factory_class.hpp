// A Python class whose instances come from C++ alone.
#pragma once

#include <pybind11/pybind11.h>

#include <memory>

namespace yatzy {

// With an ordinary pybind11 class, `Class.__new__(Class)` gives an object that was never
// constructed, and any method then reads garbage. Bind methods as lambdas that take a reference:
// a member pointer would be called on null when `self` is None.
template <class Class>
auto factory_class(pybind11::module_& module, const char* name) {
  const pybind11::custom_type_setup no_new(
      [](PyHeapTypeObject* type) { type->ht_type.tp_flags |= Py_TPFLAGS_DISALLOW_INSTANTIATION; });
  return pybind11::class_<Class, std::shared_ptr<Class>>(module, name, no_new,
                                                         pybind11::is_final());
}

}  // namespace yatzy
