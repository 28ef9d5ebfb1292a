#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>

#include "engines/hashlife/node.hpp"
#include "engines/hashlife/pages.hpp"

namespace life::hashlife {

// An open-addressed table from hashes to numbers that are not 0 and are below its size. The bits of a slot
// that its number does not need hold more of the hash, so a search seldom meets any but the one it is after.
// It is a view, cheap to copy; its slots belong to an OwnedIndex.
class Index {
 public:
  Index(Id* slots, int bits) : slots_(slots), shift_(64 - bits), mask_((Id{1} << bits) - 1) {}

  int bits() const { return 64 - shift_; }
  std::size_t size() const { return std::size_t{mask_} + 1; }
  std::size_t bytes() const { return size() * sizeof(Id); }

  // Where a search starts, and what it looks for.
  struct Probe {
    Id home;
    Id check;
  };
  Probe probe(std::uint64_t hash) const {
    return {static_cast<Id>(hash >> shift_) & -group_size, static_cast<Id>(hash) & ~mask_};
  }

  void prefetch(Probe probe) const { __builtin_prefetch(&slot(probe.home)); }

  // Most often the number that is sought if there is one, and else 0. It takes no branch.
  Id guess(Probe probe) const {
    using Group = Id __attribute__((vector_size(group_size * sizeof(Id))));
    const Group differing = *reinterpret_cast<const Group*>(&slot(probe.home)) ^ probe.check;
    Group numbers = differing & ((differing & ~mask_) == 0);
    numbers |= __builtin_shufflevector(numbers, numbers, 2, 3, 0, 1);
    numbers |= __builtin_shufflevector(numbers, numbers, 1, 0, 3, 2);
    return std::bit_cast<std::array<Id, group_size>>(numbers).front();
  }

  // The number that suits the probe and passes the test; if there is none, adds and returns make().
  template <class Test, class Make>
  Id obtain(Probe probe, Test test, Make make) const {
    for (Id place = probe.home;; place = (place + 1) & mask_) {
      if (slot(place) == 0) return (slot(place) = probe.check | make()) & mask_;
      if (const Id number = slot(place) ^ probe.check; number <= mask_ && test(number)) return number;
    }
  }

 private:
  static constexpr Id group_size = 4;

  Id& slot(Id place) const { return *std::next(slots_, place); }

  Id* slots_;
  int shift_;
  Id mask_;
};

class OwnedIndex : Pages, public Index {
 public:
  explicit OwnedIndex(int bits = 8) : Pages(sizeof(Id) << bits), Index(reinterpret_cast<Id*>(begin()), bits) {
    expect_use(bytes(), false);
  }
  using Index::size;
  const Index& view() const { return *this; }
};

}  // namespace life::hashlife
