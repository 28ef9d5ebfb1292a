#pragma once

#include <cstdint>

#include "life/cells.hpp"

namespace life {

// Random cells from (0, 0), each alive with probability `density`. The same arguments give the same
// soup on every platform. Throws an Error unless the density is from 0 to 1, and a LimitError if too large.
Cells random_soup(std::int64_t rows, std::int64_t cols, double density, std::uint64_t seed);

}  // namespace life
