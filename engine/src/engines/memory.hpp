#pragma once

#include <cstddef>

#include "life/error.hpp"

namespace life {

// Half of the least of the machine's memory, the container's and the process's own limit.
std::size_t safe_memory_share();

LimitError out_of_memory(std::size_t max_memory);

}  // namespace life
