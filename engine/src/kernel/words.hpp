#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "life/quad.hpp"

namespace life::kernel {

constexpr std::int64_t divide_up(std::int64_t amount, std::int64_t unit) {
  return (amount + unit - 1) / unit;
}

// Owns blank words, aligned for any vector.
class Words {
 public:
  Words() = default;
  explicit Words(std::ptrdiff_t count) {
    const auto size = static_cast<std::size_t>(divide_up(count, line_words));
    lines_ = {std::allocator<Line>().allocate(size), Release{size}};
    std::uninitialized_value_construct_n(lines_.get(), size);
  }

  Word* get() const { return reinterpret_cast<Word*>(lines_.get()); }

 private:
  static constexpr int line_words = 8;
  struct alignas(line_words * sizeof(Word)) Line : std::array<Word, line_words> {};
  struct Release {
    std::size_t size;
    void operator()(Line* lines) const { std::allocator<Line>().deallocate(lines, size); }
  };

  std::unique_ptr<Line, Release> lines_;
};

}  // namespace life::kernel
