#include "engines/tile_map.hpp"

#include <algorithm>

namespace life {

using kernel::tile_margin;
using kernel::tile_side;

Site Tile::index_holding(Site cell) {
  const auto floor = [](std::int64_t position) {
    return (position - (position < 0 ? tile_side - 1 : 0)) / tile_side;
  };
  return {floor(cell.x), floor(cell.y)};
}

TileMap::TileMap(int planes, const Topology& topology)
    : tile_words_(2 * planes * tile_side), topology_(topology), blank_(tile_words_) {}

Tile* TileMap::find(Site index) {
  const auto found = tiles_.find(index);
  return found == tiles_.end() ? nullptr : &found->second;
}

Tile& TileMap::obtain(Site index) {
  const auto [place, is_new] = tiles_.try_emplace(index);
  Tile& tile = place->second;
  if (!is_new) return tile;
  tile.index = index;
  tile.fill(blank_.get());
  tile.at(kernel::itself) = take_memory();
  for (int side = 0; side < 9; ++side) {
    Tile* const neighbour = side == kernel::itself ? &tile : find(tile.index_of(side));
    if (neighbour == nullptr) continue;
    tile.neighbours.at(side) = neighbour;
    tile.at(side) = neighbour->rows();
    neighbour->neighbours.at(8 - side) = &tile;
    neighbour->at(8 - side) = tile.rows();
  }
  const Site corner = tile.corner();
  constexpr int reach = tile_side + tile_margin - 1;
  tile.at_edge = !topology_.contains({corner.x - tile_margin, corner.y - tile_margin}) ||
                 !topology_.contains({corner.x + reach, corner.y + reach});
  edge_tiles_ += tile.at_edge;
  return tile;
}

void TileMap::drop_blank() {
  std::erase_if(tiles_, [&](const auto& entry) {
    const Tile& tile = entry.second;
    if (tile.awake_bands != 0 || !std::equal(tile.rows(), tile.rows() + tile_words_, blank())) return false;
    spare_.push_back(tile.rows());
    edge_tiles_ -= tile.at_edge;
    for (int side = 0; side < 9; ++side) {
      Tile* const neighbour = tile.neighbours.at(side);
      if (neighbour == nullptr) continue;
      neighbour->neighbours.at(8 - side) = nullptr;
      neighbour->at(8 - side) = blank_.get();
    }
    return true;
  });
}

void TileMap::clear() { *this = TileMap(static_cast<int>(tile_words_ / (2 * tile_side)), topology_); }

Word* TileMap::take_memory() {
  if (spare_.empty()) {
    const std::ptrdiff_t count = std::clamp<std::ptrdiff_t>(std::ssize(tiles_), 8, 128);
    Word* const first = memory_.emplace_back(count * tile_words_).get();
    for (Word* place = first + count * tile_words_; place != first;) spare_.push_back(place -= tile_words_);
  }
  Word* const place = spare_.back();
  spare_.pop_back();
  return place;
}

}  // namespace life
