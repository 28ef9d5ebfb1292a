#pragma once

#include <string>
#include <vector>

#include "life/cells.hpp"
#include "life/rule.hpp"
#include "life/topology.hpp"

namespace life {

// One moment of a world: all that a file can hold. Cheap to copy.
struct Pattern {
  Cells cells{};
  Rule rule{};
  Topology topology{};
  Integer generation{};
  std::string name{};
  std::vector<std::string> comments{};

  // The cells that population and bounds speak of: all but LifeHistory's marks.
  Cells counted() const { return rule.family() == Rule::Family::history ? cells.odd_states() : cells; }
};

}  // namespace life
