#pragma once

#include <cstdint>

#include "life/integer.hpp"

namespace life {

// Everywhere, x runs right and y runs down.

// A cell's position, anywhere on the plane.
struct Point {
  Integer x;
  Integer y;
  bool operator==(const Point&) const = default;
};

// A position near enough to the origin for machine arithmetic.
struct Site {
  std::int64_t x = 0;
  std::int64_t y = 0;
  auto operator<=>(const Site&) const = default;
};

struct Rect {
  Integer x;
  Integer y;
  Integer width;
  Integer height;
  bool operator==(const Rect&) const = default;
};

}  // namespace life
