#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "life/formats.hpp"

namespace life {

// Gathers a writer's small pieces into large ones for the sink.
class Output {
 public:
  static constexpr std::ptrdiff_t most_room = 4096;

  explicit Output(const Sink& sink) : sink_(sink) {}

  // For hot loops: write at most `most_room` characters at room(), then say where they end.
  char* room() {
    if (buffer_->data() + buffer_->size() - end_ < most_room) flush();
    return end_;
  }
  void filled_to(char* end) { end_ = end; }

  void put(std::string_view text);
  void repeat(char c, std::int64_t count);

  // A user's text, after `marker` on each of its lines, with nothing in it that a terminal would obey.
  void put_remark(std::string_view marker, std::string_view text);
  void put_hash_lines(const Pattern& pattern);  // its name and comments as #N, #O and #C

  void flush();

 private:
  using Buffer = std::array<char, 1 << 17>;

  const Sink& sink_;
  std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
  char* end_ = buffer_->data();
};

}  // namespace life
