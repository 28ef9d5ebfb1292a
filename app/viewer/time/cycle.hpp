#pragma once

#include <optional>

#include "life/world.hpp"
#include "viewer/time/history.hpp"

namespace life::app::viewer {

// From generation `since` on, the world is back every `period` generations, and never sooner.
struct Cycle {
  Integer period;
  Integer since;
  bool moves = false;
};

// Looks for the present, which is the history's last step, among the earlier ones. It compares cells.
std::optional<Cycle> find_cycle(const History& history, const Pattern& present, const Tuning& tuning,
                                const Monitor& monitor);

}  // namespace life::app::viewer
