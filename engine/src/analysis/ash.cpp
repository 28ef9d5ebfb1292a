// Objects with one velocity that are apart for a period stay apart for ever. Those with different velocities
// move in straight lines, so when they can be within reach of each other is a matter of algebra.
#include "analysis/ash.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace life::analysis {
namespace {

constexpr double forever = std::numeric_limits<double>::infinity();

struct Interval {
  double from = -forever;
  double to = forever;
};

// All the objects with one motion.
struct Layer {
  Motion motion;
  Cells cells;
  std::vector<Box> reaches;
};

std::vector<Layer> layers_of(const std::vector<Object>& objects) {
  std::map<Motion, std::vector<const Object*>> by_motion;
  for (const Object& object : objects)
    by_motion.try_emplace(object.orbit->motion).first->second.push_back(&object);
  std::vector<Layer> layers;
  for (const auto& [motion, members] : by_motion) {
    Shape cells;
    std::vector<Box> reaches;
    for (const Object* object : members) {
      cells.insert(cells.end(), object->cells.begin(), object->cells.end());
      reaches.push_back(reach_of(*object));
    }
    layers.push_back({motion, cells_of(cells), reaches});
  }
  return layers;
}

// Along one axis, how a layer moves as seen from another.
class Approach {
 public:
  Approach(const Motion& one, const Motion& other, std::int64_t Motion::* step)
      : speed_(static_cast<double>(one.*step * other.period - other.*step * one.period) /
               static_cast<double>(one.period * other.period)),
        // Objects jump once a period where a box glides, and the half absorbs rounding.
        margin_(static_cast<double>(interacting + std::abs(one.*step) + std::abs(other.*step)) + 0.5) {}

  // When two boxes are within reach, given the shifts at which the first touches each end of the second.
  Interval near(std::int64_t least_shift, std::int64_t most_shift) const {
    const double least = static_cast<double>(least_shift) - margin_;
    const double most = static_cast<double>(most_shift) + margin_;
    if (speed_ == 0) return least <= 0 && most >= 0 ? Interval{} : Interval{forever, -forever};
    return {std::min(least / speed_, most / speed_), std::max(least / speed_, most / speed_)};
  }

 private:
  double speed_;
  double margin_;
};

void add_encounters(const Layer& one, const Layer& other, const Setting& setting,
                    std::vector<Interval>& encounters) {
  const Approach across(one.motion, other.motion, &Motion::dx);
  const Approach down(one.motion, other.motion, &Motion::dy);
  for (const Box& a : one.reaches) {
    setting.poll();
    for (const Box& b : other.reaches) {
      const Interval in_x = across.near(b.low.x - a.high.x, b.high.x - a.low.x);
      const Interval in_y = down.near(b.low.y - a.high.y, b.high.y - a.low.y);
      const Interval both{std::max(in_x.from, in_y.from), std::min(in_x.to, in_y.to)};
      if (both.from <= both.to) encounters.push_back(both);
    }
  }
}

// The times, past and future, at which objects with different velocities are close. Earliest first.
std::vector<Interval> encounters_of(const std::vector<Layer>& layers, const Setting& setting) {
  std::vector<Interval> encounters;
  for (auto one = layers.begin(); one != layers.end(); ++one)
    for (auto other = layers.begin(); other != one; ++other)
      if (!same_velocity(one->motion, other->motion)) add_encounters(*one, *other, setting, encounters);
  std::ranges::sort(encounters, {}, &Interval::from);
  return encounters;
}

// Where the objects were some generations ago, had they always been there.
Cells traced_back(const std::vector<Layer>& layers, Generation ago, const Setting& setting) {
  Cells cells;
  for (const auto& [motion, layer, reaches] : layers) {
    const Generation periods = (ago + motion.period - 1) / motion.period;
    const Cells phase = Timeline(layer, setting).at(periods * motion.period - ago);
    cells = cells.overlaid(phase.shifted(-periods * motion.dx, -periods * motion.dy));
  }
  return cells;
}

}  // namespace

std::optional<Generation> find_settling(Timeline& timeline, const std::vector<Object>& objects,
                                        Generation generation, Generation span) {
  const std::vector<Layer> layers = layers_of(objects);
  const std::vector<Interval> encounters = encounters_of(layers, timeline.setting());
  const auto is_to_come = [&](const Interval& encounter) { return encounter.to > static_cast<double>(span); };
  if (std::ranges::any_of(encounters, is_to_come)) return std::nullopt;

  const auto is_settled = [&](Generation then) {
    return timeline.at(then) == traced_back(layers, generation - then, timeline.setting());
  };
  const auto as_generation = [&](double time) {
    return generation + static_cast<Generation>(std::clamp(time, -static_cast<double>(generation), 0.0));
  };
  // A passing ship may have caused a flash that left no trace, so each near miss since is checked too.
  Generation settled = timeline.onset(0, generation, is_settled);
  Generation checked = settled;
  for (const Interval& encounter : encounters) {
    checked = std::max(checked, as_generation(encounter.from - 1));
    while (checked < as_generation(encounter.to + 1))
      if (!is_settled(++checked)) checked = settled = timeline.onset(checked + 1, generation, is_settled);
  }
  return settled;
}

}  // namespace life::analysis
