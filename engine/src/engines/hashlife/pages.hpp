#pragma once

#include <cstddef>
#include <future>
#include <memory>

namespace life::hashlife {

// Zeroed address space, which takes up memory only where it is touched.
class Pages {
 public:
  Pages() = default;
  explicit Pages(std::size_t bytes);

  std::byte* begin() const { return first_.get(); }
  std::size_t size() const { return first_.get_deleter().bytes; }

  // For memory used from the start upwards. Past the first few megabytes it asks for huge pages and, if
  // `in_background`, has another core clear them ahead of need: that can be a quarter of all the work.
  void expect_use(std::size_t bytes, bool in_background) {
    if (bytes > next_preparation_) prepare(bytes, in_background);
  }

 private:
  static constexpr std::size_t huge_page = std::size_t{1} << 21;

  struct Unmap {
    std::size_t bytes;
    void operator()(std::byte* first) const;
  };

  void prepare(std::size_t bytes, bool in_background);

  std::unique_ptr<std::byte, Unmap> first_{nullptr, Unmap{0}};
  std::size_t next_preparation_ = 2 * huge_page;
  std::size_t prepared_ = 0;
  std::future<void> clearing_;
};

}  // namespace life::hashlife
