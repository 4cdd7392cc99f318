// Independent tasks on several threads, with progress and cancellation.
#pragma once

#include <cstdint>
#include <functional>

namespace yatzy::sheet {

inline constexpr int kMostThreads = 1024;

// Is told the share of the work that is done. It stops the work by throwing.
using Progress = std::function<void(double)>;
using Worker = std::function<void(std::int64_t task)>;

// Each thread makes a worker of its own. The calling thread is one of them, and the only one that
// reports progress, about twenty times a second. The first exception stops all, and is rethrown.
void run_tasks(std::int64_t tasks, int threads, const std::function<Worker()>& make_worker,
               const Progress& progress);

}  // namespace yatzy::sheet
