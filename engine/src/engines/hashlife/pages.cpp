#include "engines/hashlife/pages.hpp"

#include <sys/mman.h>

#include <new>

namespace life::hashlife {

void Unmap::operator()(std::byte* first) const { munmap(first, bytes); }

Pages reserve_pages(std::size_t bytes, [[maybe_unused]] std::size_t small_ends) {
  void* const first =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (first == MAP_FAILED) throw std::bad_alloc();
  Pages pages(static_cast<std::byte*>(first), Unmap{bytes});
#ifdef MADV_HUGEPAGE
  if (bytes > 2 * small_ends) madvise(pages.get() + small_ends, bytes - 2 * small_ends, MADV_HUGEPAGE);
#endif
  return pages;
}

}  // namespace life::hashlife
