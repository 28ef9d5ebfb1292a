#include "commands/run_journey.hpp"

#include <utility>

namespace life::app {

Journey::Journey(Pattern start, Tuning tuning, std::string_view goal)
    : start_(std::move(start)), tuning_(tuning), world_(start_, tuning), progress_(goal) {}

void Journey::travel(const Stops& stops, const std::function<void(const World&)>& visit) {
  if (world_.generation() != start_.generation) world_ = World(start_, tuning_);
  Integer travelled = 0;
  Integer leg = stops.first;
  const double whole = stops.last > 0 ? stops.last.get_d() : 1;
  const Monitor monitor = [&](double share_of_leg) {
    return progress_.report((travelled.get_d() + share_of_leg * leg.get_d()) / whole);
  };
  do {
    if (!monitor(0) || (leg > 0 && !world_.advance(leg, monitor))) throw Interrupted();
    visit(world_);
    travelled += leg;
    leg = stops.last - travelled;
    if (leg > stops.every) leg = stops.every;
  } while (leg > 0);
}

}  // namespace life::app
