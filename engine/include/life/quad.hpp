#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace life {

using Word = std::uint64_t;
using State = std::uint8_t;  // 0 is dead, 1 is alive; some rules have more

inline constexpr int block_level = 6;
inline constexpr int block_side = 1 << block_level;

// One bit each of 64 x 64 cells: a word a row, top row first, with the leftmost cell in bit 0.
using Block = std::array<Word, block_side>;

// A square of 2^level cells a side, never empty and never changed, so equal squares can be shared.
// A null pointer stands for an empty square of any size. Whoever walks a tree keeps count of the level.
struct Quad {
  using Ptr = std::shared_ptr<const Quad>;

  // Each returns null for an empty square.
  static Ptr leaf(std::vector<Block> planes);
  static Ptr branch(Ptr nw, Ptr ne, Ptr sw, Ptr se);

  Ptr nw, ne, sw, se;         // above block_level
  std::vector<Block> planes;  // at block_level: bit i of every cell's state; the last is not blank

  // For leaves only.
  State at(int x, int y) const;
  Block occupied() const;  // the cells whose state is not 0
};

}  // namespace life
