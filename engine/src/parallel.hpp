#pragma once

#include <cstddef>
#include <functional>

namespace life {

// How many threads serve a wish for `wanted`; 0 asks for all that the machine gives.
int thread_count(int wanted);

// Calls job(0) to job(count - 1), in any order, on at most thread_count(threads) threads.
// The caller takes over what a busy core leaves undone, so a loaded machine costs no more than one thread.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& job);

}  // namespace life
