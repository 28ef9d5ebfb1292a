#pragma once

#include <cstddef>
#include <memory>

namespace life::hashlife {

struct Unmap {
  std::size_t bytes;
  void operator()(std::byte* first) const;
};

// Zeroed address space, which takes up memory only where it is touched.
using Pages = std::unique_ptr<std::byte, Unmap>;

// Asks for huge pages, but for `small_ends` bytes at either end: a table that stays small stays cheap.
Pages reserve_pages(std::size_t bytes, std::size_t small_ends);

}  // namespace life::hashlife
