// Every kernel, for the instruction set of the file that includes this.
#pragma once

#include "sheet/aims/chance_kernel.hpp"
#include "sheet/endings_kernel.hpp"
#include "sheet/kernel_body.hpp"

namespace yatzy::sheet {
namespace {

template <int VectorBytes>
void add_weighted(double* sums, const double* terms, int count, double weight) {
#pragma omp simd
  for (int i = 0; i < count; ++i) sums[i] += terms[i] * weight;
}

template <int VectorBytes>
constexpr Kernels kernels_of_width() {
  return {
      VectorBytes,
      Kernel<5, RealFor<5>, VectorBytes>::solve,
      Kernel<6, RealFor<6>, VectorBytes>::solve,
      {ChanceKernel<5, double, VectorBytes>::solve, ChanceKernel<6, double, VectorBytes>::solve},
      {ChanceKernel<5, float, VectorBytes>::solve, ChanceKernel<6, float, VectorBytes>::solve},
      EndingsKernel<VectorBytes>::solve,
      add_weighted<VectorBytes>,
  };
}

}  // namespace
}  // namespace yatzy::sheet
