#pragma once

#include <algorithm>
#include <span>

#include "engines/hashlife/store.hpp"

namespace life::hashlife {

// Store::join() for many nodes at once, in three passes, so that their cache misses overlap: each pass
// only asks for the memory that the next one reads.
class Lookups {
 public:
  struct Lookup {
    Children children;
    Index::Probe probe;
    Id guess;
    Id note;  // the asker's own
  };

  Lookups(Store& store, Lookup* memory)
      : store_(store), index_(store.node_index_.view()), nodes_(store.nodes_), read_(memory), end_(memory) {}

  std::ptrdiff_t unread() const { return end_ - read_; }

  void ask(Children children, Id note) {
    const Index::Probe probe = index_.probe(hash_of(children));
    index_.prefetch(probe);
    end_->children = children;
    end_->probe = probe;
    end_++->note = note;
  }

  void guess_all() {
    const Id last = store_.node_count_ - 1;
    for (Lookup& lookup : std::span(read_, end_)) {
      lookup.guess = std::min(index_.guess(lookup.probe), last);
      __builtin_prefetch(&node(lookup.guess).children);
      __builtin_prefetch(&node(lookup.guess).result);
    }
  }

  // Calls use(id, node, note) for the next `count`, in the order asked.
  template <class Use>
  void read(std::ptrdiff_t count, Use use) {
    for (const Lookup& lookup : std::span(read_, count)) {
      const Id id = node(lookup.guess).children == lookup.children
                        ? lookup.guess
                        : store_.join(lookup.children, lookup.probe);
      use(id, node(id), lookup.note);
    }
    read_ += count;
  }

 private:
  const Node& node(Id id) const { return *std::next(nodes_, id); }

  Store& store_;
  Index index_;  // copies, which can stay in registers
  const Node* nodes_;
  Lookup* read_;
  Lookup* end_;
};

}  // namespace life::hashlife
