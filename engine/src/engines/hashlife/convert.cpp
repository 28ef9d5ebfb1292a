#include "engines/hashlife/convert.hpp"

#include <algorithm>
#include <bit>
#include <new>
#include <unordered_map>

#include "cells/tree.hpp"
#include "life/world.hpp"

namespace life::hashlife {
namespace {

// `unknown` once the store is full.
Id store_quad(Store& store, const Quad::Ptr& quad, tree::Memo<Id>& stored) {
  if (!quad) return 0;
  return stored(quad, [&] {
    if (!store.make_room(1, 4)) return unknown;
    if (!quad->planes.empty()) {
      const Block& block = quad->planes.front();
      return store.join(Children::of(store.leaf_of(block, 0, 0), store.leaf_of(block, leaf_side, 0),
                                     store.leaf_of(block, 0, leaf_side),
                                     store.leaf_of(block, leaf_side, leaf_side)));
    }
    const auto parts = Children::of(store_quad(store, quad->nw, stored), store_quad(store, quad->ne, stored),
                                    store_quad(store, quad->sw, stored), store_quad(store, quad->se, stored));
    return store.make_room(1, 4) ? store.join(parts) : unknown;
  });
}

// The square of a level whose top-left cell is `corner`.
Id store_sites(Store& store, std::span<Site> sites, Site corner, int level) {
  if (sites.empty()) return 0;
  if (level == leaf_level) {
    Leaf rows{};
    for (const Site site : sites) rows.at(site.y - corner.y) |= 1U << (site.x - corner.x);
    return store.make_room(0, 1) ? store.intern(rows) : throw std::bad_alloc();
  }
  const std::int64_t half = std::int64_t{1} << (level - 1);
  const auto west_and_east = [&](std::span<Site> band, std::int64_t y) {
    const auto east = std::ranges::partition(band, [&](Site site) { return site.x < corner.x + half; });
    return pair_of(store_sites(store, {band.begin(), east.begin()}, {corner.x, y}, level - 1),
                   store_sites(store, east, {corner.x + half, y}, level - 1));
  };
  const auto south = std::ranges::partition(sites, [&](Site site) { return site.y < corner.y + half; });
  const Children parts{west_and_east({sites.begin(), south.begin()}, corner.y),
                       west_and_east(south, corner.y + half)};
  return store.make_room(1, 0) ? store.join(parts) : throw std::bad_alloc();
}

class Fetcher {
 public:
  explicit Fetcher(const Store& store) : store_(store) {}

  Quad::Ptr fetch(Id id, int level) {
    if (id == 0) return nullptr;
    Quad::Ptr& quad = fetched_.try_emplace(id).first->second;
    if (quad) return quad;
    const Children parts = store_.node(id).children;
    if (level == block_level) {
      tree::check_stored_blocks(++blocks_);
      return quad = Quad::leaf({store_.block_of(parts)});
    }
    return quad = Quad::branch(fetch(parts.nw(), level - 1), fetch(parts.ne(), level - 1),
                               fetch(parts.sw(), level - 1), fetch(parts.se(), level - 1));
  }

 private:
  const Store& store_;
  std::unordered_map<Id, Quad::Ptr> fetched_;
  std::size_t blocks_ = 0;
};

}  // namespace

std::optional<Root> store_cells(Store& store, const Cells& cells) {
  tree::Memo<Id> stored;
  const Id id = store_quad(store, cells.root(), stored);
  if (id == unknown) return std::nullopt;
  return Root{id, cells.level()};
}

Cells fetch_cells(const Store& store, Root root) {
  return {Fetcher(store).fetch(root.id, root.level), root.level};
}

Cells shared_cells_at(std::vector<Site> sites) {
  std::uint64_t reach = block_side - 1;
  for (const Site site : sites)
    reach |= static_cast<std::uint64_t>(std::max({site.x, ~site.x, site.y, ~site.y}));
  const auto level = static_cast<int>(std::bit_width(reach)) + 1;
  const std::int64_t half = std::int64_t{1} << (level - 1);
  Store store(safe_memory_share() / 4, false);
  return fetch_cells(store, {store_sites(store, sites, {-half, -half}, level), level});
}

}  // namespace life::hashlife
