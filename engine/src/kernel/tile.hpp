#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "kernel/circuit.hpp"

namespace life::kernel {

// A tile is 48 x 48 cells: a word a row, in bits 8 to 55. With a margin of 8 borrowed from its neighbours
// it fills a 64 x 64 window, whose middle can be run 8 generations ahead with no further help.
inline constexpr int tile_margin = 8;
inline constexpr int tile_side = block_side - 2 * tile_margin;
inline constexpr Word tile_columns = ~Word{0} >> (2 * tile_margin) << tile_margin;

// The first rows of a tile and of the eight around it, in reading order.
using Surroundings = std::array<Word*, 9>;
inline constexpr int itself = 4;

// Bit i is set if something changed within reach of the i-th tile of the Surroundings.
using Changes = std::uint16_t;

struct TileStep {
  std::ptrdiff_t from;  // where in each tile's memory its planes are read, end to end
  std::ptrdiff_t to;    // and where they are written
  int generations;      // at most tile_margin
};

// Steps the middle tile of each Surroundings, and reports how it differs from what it overwrote.
void step_tiles(const Circuit& circuit, TileStep step, std::span<Surroundings* const> tiles,
                Changes* changes);

Changes compare_tiles(const Word* one, const Word* other, int planes);

}  // namespace life::kernel
