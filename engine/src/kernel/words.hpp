#pragma once

#include <hwy/aligned_allocator.h>
#include <hwy/base.h>

#include <algorithm>
#include <cstddef>
#include <new>

#include "life/quad.hpp"

namespace life::kernel {

// A unique_ptr to words that are aligned for any vector.
using Words = decltype(hwy::AllocateAligned<Word>(1));

inline Words blank_words(std::size_t count) {
  Words words = hwy::AllocateAligned<Word>(count);
  if (!words) throw std::bad_alloc();
  std::fill_n(words.get(), count, Word{0});
  return words;
}

}  // namespace life::kernel
