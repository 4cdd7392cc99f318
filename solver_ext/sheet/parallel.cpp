#include "sheet/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "sheet/rules.hpp"

namespace yatzy::sheet {

void run_tasks(std::int64_t tasks, int threads, const std::function<Worker()>& make_worker,
               const Progress& progress) {
  using Clock = std::chrono::steady_clock;
  constexpr auto kBetweenReports = std::chrono::milliseconds(50);
  require(threads >= 1 && threads <= kMostThreads, "threads must be 1 to 1024");

  std::atomic<std::int64_t> next_task = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto work = [&](bool reports) {
    try {
      const Worker worker = make_worker();
      auto reported = Clock::now();
      for (auto task = next_task++; task < tasks && !failed; task = next_task++) {
        worker(task);
        if (reports && Clock::now() - reported >= kBetweenReports) {
          progress(static_cast<double>(task + 1) / static_cast<double>(tasks));
          reported = Clock::now();
        }
      }
    } catch (const std::exception&) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };

  std::vector<std::thread> helpers;
  helpers.reserve(threads);
  for (int helper = 1; helper < std::min<std::int64_t>(threads, tasks); ++helper) {
    try {
      helpers.emplace_back(work, false);
    } catch (const std::system_error&) {
      break;  // The threads that did start share the tasks.
    }
  }
  try {
    work(true);
  } catch (...) {
    // An exiting Python ends its daemon threads by unwinding them, which must not be caught.
    failed = true;
    for (auto& helper : helpers) helper.join();
    throw;
  }
  for (auto& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace yatzy::sheet
