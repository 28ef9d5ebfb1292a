#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace life::hashlife {

// Names a square. Equal squares have equal ids, and an empty one of any size is 0.
using Id = std::uint32_t;
inline constexpr Id leaf_flag = Id{1} << 30;
inline constexpr Id waiting_flag = Id{1} << 31;  // not a square, but a link in a list of waiters (solver.hpp)
inline constexpr Id unknown = ~Id{0};            // the empty such list

constexpr bool is_square(Id id) { return (id & waiting_flag) == 0; }

// 32 x 32 cells: a number a row, with the leftmost cell in bit 0.
inline constexpr int leaf_level = 5;
inline constexpr int leaf_side = 1 << leaf_level;
using Leaf = std::array<std::uint32_t, leaf_side>;

struct Children {
  Id nw, ne, sw, se;
  bool operator==(const Children& other) const { return std::memcmp(this, &other, sizeof other) == 0; }
};

struct Node {
  Children children;
  Id result;  // the middle half of the square, a quarter of its side in generations later
};

constexpr std::uint64_t mix(std::uint64_t bits) { return (bits ^ bits >> 32) * 0x9E3779B97F4A7C15U; }

inline std::uint64_t hash_of(const Children& children) {
  const std::uint64_t north = children.nw | std::uint64_t{children.ne} << 32;
  const std::uint64_t south = children.sw | std::uint64_t{children.se} << 32;
  return mix(north * 0xD6E8FEB86659FD93U + south * 0xA0761D6478BD642FU);
}

inline std::uint64_t hash_of(const Leaf& leaf) {
  std::uint64_t hash = 0;
  for (const std::uint64_t rows : std::bit_cast<std::array<std::uint64_t, leaf_side / 2>>(leaf)) {
    hash = std::rotl(hash, 23) + mix(rows);
  }
  return mix(hash);
}

}  // namespace life::hashlife
