#include "parallel.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <map>

namespace life {

int thread_count(int wanted) {
  if (wanted == 1) return 1;
  static const int available = tbb::info::default_concurrency();
  return wanted == 0 ? available : std::min(wanted, available);
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& job) {
  if (count < 2 || thread_count(threads) == 1) {
    for (std::size_t index = 0; index < count; ++index) job(index);
    return;
  }
  thread_local std::map<int, tbb::task_arena> arenas;
  const int width = thread_count(threads);
  arenas.try_emplace(width, width).first->second.execute([&] {
    tbb::parallel_for(std::size_t{0}, count, job);
  });
}

}  // namespace life
