#pragma once

#include <cstddef>
#include <iterator>

#include "engines/hashlife/node.hpp"
#include "engines/hashlife/pages.hpp"

namespace life::hashlife {

// An open-addressed table from hashes to small numbers other than 0. The bits that a number does not need
// hold more of its hash, so a search seldom looks at anything but the one it is after.
class Index {
 public:
  explicit Index(int bits = 8)
      : bits_(bits),
        mask_((Id{1} << bits) - 1),
        pages_(reserve_pages(bytes(), 0)),
        slots_(reinterpret_cast<Id*>(pages_.get())) {}

  int bits() const { return bits_; }
  std::size_t size() const { return std::size_t{1} << bits_; }
  std::size_t bytes() const { return size() * sizeof(Id); }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slot(home(hash))); }

  // The slot of the first number that suits the hash and passes the test; else the free slot for a new one.
  template <class Test>
  Id& search(std::uint64_t hash, Test test) const {
    for (Id place = home(hash);; place = (place + 1) & mask_) {
      Id& entry = slot(place);
      if (entry == 0 || (((entry ^ check(hash)) & ~mask_) == 0 && test(number_in(entry)))) return entry;
    }
  }

  Id number_in(Id entry) const { return entry & mask_; }
  Id entry_for(std::uint64_t hash, Id number) const { return (check(hash) & ~mask_) | number; }

 private:
  Id home(std::uint64_t hash) const { return static_cast<Id>(hash >> (64 - bits_)); }
  static Id check(std::uint64_t hash) { return static_cast<Id>(hash); }
  Id& slot(Id place) const { return *std::next(slots_, place); }

  int bits_;
  Id mask_;
  Pages pages_;
  Id* slots_;
};

}  // namespace life::hashlife
