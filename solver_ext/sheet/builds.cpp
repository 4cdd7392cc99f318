#include "sheet/builds.hpp"

#include <algorithm>

#include "sheet/rules.hpp"

namespace yatzy::sheet {
namespace {

struct Build {
  std::string name;
  const Kernels* kernels;
};

std::vector<Build> builds() {
  std::vector<Build> usable;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512f")) usable.push_back({"avx512", &kAvx512Kernels});
  if (__builtin_cpu_supports("avx2")) usable.push_back({"avx2", &kAvx2Kernels});
#endif
  usable.push_back({"portable", &kPortableKernels});
  return usable;
}

}  // namespace

std::vector<std::string> available_builds() {
  std::vector<std::string> names;
  for (const Build& build : builds()) names.push_back(build.name);
  return names;
}

const Kernels& kernels_named(const std::string& build) {
  const auto usable = builds();
  const auto chosen = std::ranges::find(usable, build, &Build::name);
  require(chosen != usable.end(), "this processor cannot run that build");
  return *chosen->kernels;
}

}  // namespace yatzy::sheet
