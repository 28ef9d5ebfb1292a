#include "life/cells_builder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "cells/tree.hpp"
#include "life/error.hpp"
#include "life/limits.hpp"

namespace life {
namespace {

constexpr int offset_in_block(std::int64_t coordinate) {
  return static_cast<int>(coordinate & (block_side - 1));
}

void check_site(Site cell) {
  if (std::min(cell.x, cell.y) >= -limits::site && std::max(cell.x, cell.y) < limits::site) return;
  throw LimitError("a cell lies past the coordinate limit of 2^60");
}

struct PlacedLeaf {
  Site index;
  Quad::Ptr leaf;
};

// The square of `side` blocks at `corner`, out of the leaves that lie in it.
Quad::Ptr assemble(std::span<PlacedLeaf> leaves, Site corner, std::int64_t side) {
  if (leaves.empty()) return nullptr;
  if (side == 1) return std::move(leaves.front().leaf);
  const std::int64_t half = side / 2;
  const Site middle{corner.x + half, corner.y + half};
  const auto is_west = [&](const PlacedLeaf& placed) { return placed.index.x < middle.x; };
  const auto is_north = [&](const PlacedLeaf& placed) { return placed.index.y < middle.y; };
  const auto sw = std::partition(leaves.begin(), leaves.end(), is_north);
  const auto ne = std::partition(leaves.begin(), sw, is_west);
  const auto se = std::partition(sw, leaves.end(), is_west);
  return Quad::branch(
      assemble({leaves.begin(), ne}, corner, half), assemble({ne, sw}, {middle.x, corner.y}, half),
      assemble({sw, se}, {corner.x, middle.y}, half), assemble({se, leaves.end()}, middle, half));
}

}  // namespace

Block& CellsBuilder::block(Site cell, int plane) {
  check_site(cell);
  std::vector<Block>& planes =
      blocks_.try_emplace({cell.x >> block_level, cell.y >> block_level}).first->second;
  if (std::cmp_less_equal(planes.size(), plane)) {
    stored_ += plane + 1 - planes.size();
    tree::check_stored_blocks(stored_);
    planes.resize(plane + 1);
  }
  return planes.at(plane);
}

void CellsBuilder::add_run(Site first, std::int64_t length, State state) {
  if (length <= 0 || state == 0) return;
  check_site(first);
  tree::check_stored_blocks(length / block_side);
  const std::int64_t end = first.x + length;
  for (Site cell = first; cell.x < end;) {
    const int offset = offset_in_block(cell.x);
    const std::int64_t count = std::min<std::int64_t>(end - cell.x, block_side - offset);
    const Word run = ~Word{0} >> (block_side - count) << offset;
    for (unsigned planes = state; planes != 0; planes &= planes - 1) {
      block(cell, std::countr_zero(planes)).at(offset_in_block(cell.y)) |= run;
    }
    cell.x += count;
  }
}

void CellsBuilder::add_rows(Site corner, std::span<const Word> rows, int plane) {
  const int x = offset_in_block(corner.x);
  while (!rows.empty()) {
    const int y = offset_in_block(corner.y);
    const auto band = rows.first(std::min<std::size_t>(rows.size(), block_side - y));
    Word any = 0;
    for (const Word row : band) any |= row;
    const auto merge = [&](Site cell, auto part_of) {
      if (part_of(any) == 0) return;
      Word* target = &block(cell, plane).at(y);
      for (const Word row : band) *target++ |= part_of(row);
    };
    merge(corner, [x](Word row) { return row << x; });
    merge({corner.x + block_side, corner.y}, [x](Word row) { return row >> 1 >> (block_side - 1 - x); });
    rows = rows.subspan(band.size());
    corner.y += std::ssize(band);
  }
}

Cells CellsBuilder::finish() && {
  std::vector<PlacedLeaf> leaves;
  leaves.reserve(blocks_.size());
  std::uint64_t reach = 0;
  for (auto& [index, planes] : blocks_) {
    reach |= static_cast<std::uint64_t>(std::max({index.x, ~index.x, index.y, ~index.y}));
    leaves.push_back({index, Quad::leaf(std::move(planes))});
  }
  const auto half_level = static_cast<int>(std::bit_width(reach));
  const std::int64_t half = std::int64_t{1} << half_level;
  return {assemble(leaves, {-half, -half}, 2 * half), block_level + half_level + 1};
}

}  // namespace life
