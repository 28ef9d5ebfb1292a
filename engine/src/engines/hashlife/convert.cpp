#include "engines/hashlife/convert.hpp"

#include <unordered_map>

#include "cells/tree.hpp"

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

}  // namespace life::hashlife
