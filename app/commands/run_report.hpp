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

  void add(const World& world);  // asks the world only for what the format shows
  const std::set<std::string>& warnings() const { return warnings_; }

 private:
  std::string heading(const World& world) const;
  void add_cells(const World& world);

  std::string format_;
  bool is_series_;
  Sink sink_;
  bool started_ = false;
  std::set<std::string> warnings_;
};

}  // namespace life::app
