#pragma once

#include <span>
#include <vector>

#include "engines/tile_map.hpp"

namespace life {

// Makes tiles, which know only the plane, respect the edges of a world for one generation.
class TileEdges {
 public:
  TileEdges(const Topology& topology, int planes) : topology_(topology), planes_(planes) {}

  // Before the step: sets the cells just outside the world to those that show there.
  void prepare(TileMap& map, const Tile& tile, kernel::TileStep step);

  // After it, for the same tiles in the same order: wipes what grew outside, and says what really changed.
  kernel::Changes trim(const Tile& tile, kernel::TileStep step);

  // Last: takes the outside cells away again.
  void finish();

  // The tiles that see this one from across a joined edge.
  std::vector<Site> opposite(const Tile& tile) const;

 private:
  struct Ghost {
    Word* row;
    Word column;
  };

  template <class Visit>
  void for_each_joined_cell(const Tile& tile, Visit visit) const;

  Topology topology_;
  int planes_;
  std::vector<Ghost> ghosts_;
  std::vector<Word> overwritten_;
  std::size_t trimmed_words_ = 0;
};

}  // namespace life
