#pragma once

#include <cstddef>

#include "life/error.hpp"

namespace life {

LimitError out_of_memory(std::size_t max_memory);

}  // namespace life
