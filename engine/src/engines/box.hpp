#pragma once

#include <algorithm>
#include <limits>

#include "life/geometry.hpp"

namespace life {

// The least rectangle around some cells, both corners included.
struct Box {
  Site first{std::numeric_limits<std::int64_t>::max(), std::numeric_limits<std::int64_t>::max()};
  Site last{std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::min()};

  bool empty() const { return first.x > last.x; }
  void include(Site cell) { include(Box{cell, cell}); }
  void include(const Box& other) {
    first = {std::min(first.x, other.first.x), std::min(first.y, other.first.y)};
    last = {std::max(last.x, other.last.x), std::max(last.y, other.last.y)};
  }
  bool operator==(const Box&) const = default;
};

}  // namespace life
