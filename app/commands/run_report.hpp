#pragma once

#include <set>
#include <string>
#include <vector>

#include "life/formats.hpp"
#include "life/world.hpp"

namespace life::app {

// The text that `life run` makes of one generation, or of a series.
class Report {
 public:
  static std::vector<std::string> formats();

  Report(std::string format, bool is_series, Sink sink);

  // Throws now what the format is sure to refuse later, before a long wait or half a series.
  void rehearse(Pattern start) const;

  void add(const World& world);  // asks the world only for what the format shows
  bool is_pattern_file() const { return shows_cells() && format_ != "grid" && format_ != "bits"; }
  const std::set<std::string>& warnings() const { return warnings_; }

 private:
  bool shows_cells() const { return format_ != "population" && format_ != "json" && format_ != "csv"; }
  std::string heading(const World& world) const;
  void add_cells(const World& world);

  std::string format_;
  bool is_series_;
  Sink sink_;
  bool started_ = false;
  std::set<std::string> warnings_;
};

}  // namespace life::app
