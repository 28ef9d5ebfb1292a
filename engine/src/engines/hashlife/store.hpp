#pragma once

#include <cstddef>
#include <span>

#include "engines/hashlife/index.hpp"
#include "life/quad.hpp"

namespace life::hashlife {

// Every distinct square, once. Nodes fill one stretch of memory from its start and leaves from its end, in
// order of birth, which keeps those that are used together near each other. Nothing moves but in collect().
class Store {
 public:
  Store(std::size_t max_memory, bool has_spare_core);

  Node& node(Id id) const { return *std::next(nodes_, id); }
  const Leaf& leaf(Id id) const { return leaf_at(id & ~leaf_flag); }
  std::size_t bytes() const {
    return node_count_ * sizeof(Node) + leaf_count_ * sizeof(Leaf) + node_index_.bytes() +
           leaf_index_.bytes();
  }

  // Whether this many more squares of each kind may be added. Nothing else checks.
  bool make_room(std::size_t nodes, std::size_t leaves);

  Id join(const Children& children) { return join(children, hash_of(children)); }
  Id intern(const Leaf& rows);

  // A node of four leaves as a block, and back.
  Block block_of(const Children& leaves) const;
  Id leaf_of(const Block& block, int x, int y);

  // The middle half of a node, as it is now.
  Id middle(Id id, int level);

  // Frees what the roots do not need, and renumbers them. Keeps recent results too, if `thrifty` is false.
  void collect(std::span<Id* const> roots, bool thrifty);
  double fullness() const;

 private:
  friend class Lookups;

  Leaf& leaf_at(Id number) const { return *std::prev(leaves_end_, std::ptrdiff_t{number} + 1); }
  Id join(const Children& children, Hash hash) {
    if (children == Children{}) return 0;
    const auto add = [&] {
      node(node_count_) = {children, unknown};
      return node_count_++;
    };
    return node_index_.obtain(hash, [&](Id id) { return node(id).children == children; }, add);
  }
  void index_nodes(int bits);
  void index_leaves(int bits);

  std::size_t bytes_;  // for squares; the indexes have the rest
  std::size_t index_bytes_;
  bool has_spare_core_;
  Pages pages_;
  Node* nodes_;
  Leaf* leaves_end_;
  Id node_count_ = 1;  // number 0 of each kind is the empty square
  Id leaf_count_ = 1;
  OwnedIndex node_index_;
  OwnedIndex leaf_index_;
};

}  // namespace life::hashlife
