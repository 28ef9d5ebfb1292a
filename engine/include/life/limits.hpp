#pragma once

#include <cstddef>
#include <cstdint>

// Past these, work is refused with a LimitError before it starts.
namespace life::limits {

inline constexpr std::int64_t world_side = 1'000'000'000;    // rows or columns of a bounded world
inline constexpr int generation_digits = 300;                // one advance is at most 10^300 generations
inline constexpr int tree_level = 2048;                      // no pattern is wider than 2^2048 cells
inline constexpr std::int64_t site = std::int64_t{1} << 60;  // coordinates of cells listed one by one

// Blocks of 64 x 64 cells: held in memory, and visited when a tree is unfolded into rows.
inline constexpr std::size_t stored_blocks = std::size_t{1} << 20;
inline constexpr std::size_t listed_blocks = std::size_t{1} << 23;

}  // namespace life::limits
