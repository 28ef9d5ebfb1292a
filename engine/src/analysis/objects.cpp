#include "analysis/objects.hpp"

#include <algorithm>
#include <utility>

namespace life::analysis {
namespace {

// Whether what keeps to a box on the plane would do just the same in a world.
bool feels_no_edge(const Box& box, const Topology& world) {
  if (!wraps_evenly(world)) return world.contains(box.low) && world.contains(box.high);
  const auto fits = [](std::int64_t extent, std::int64_t size) {
    return size == 0 || extent + interacting < size;
  };
  return fits(box.high.x - box.low.x, world.cols) && fits(box.high.y - box.low.y, world.rows);
}

// Adds a piece of an object to the list, if it behaves the same way alone. Sparks are not pieces.
bool add_if_independent(const Shape& footprint, const Motion& whole, Orbits& orbits,
                        std::vector<Object>& pieces) {
  Shape cells = live_part(footprint);
  if (cells.empty()) return false;
  const Orbit* orbit = orbits.of(cells, whole.period);
  if (!orbit || !same_velocity(orbit->motion, whole) || whole.period % orbit->motion.period != 0)
    return false;
  const Shape alone = shifted(orbit->footprint, box_of(cells).low);
  if (whole.moves() ? !std::ranges::includes(footprint, alone) : footprint != alone) return false;
  pieces.push_back({std::move(cells), orbit});
  return true;
}

// Calls `other` with each part that is no object, until it returns false.
std::vector<Object> find_objects(Timeline& timeline, Generation generation, Generation span, Orbits& orbits,
                                 const std::function<bool(const Shape&)>& other) {
  const Topology& topology = timeline.setting().topology;
  std::vector<Object> objects;
  for (Shape& island : islands_of(sweep(timeline, generation, generation + span), interacting, topology)) {
    const Shape cells = live_part(std::move(island));
    if (std::optional<Object> object = as_object(cells, span, topology, orbits)) {
      objects.push_back(*std::move(object));
    } else if (!other(cells)) {
      break;
    }
  }
  return objects;
}

}  // namespace

Box reach_of(const Object& object) {
  const Site corner = box_of(object.cells).low;
  const auto [low, high] = box_of(object.orbit->footprint);
  return {{corner.x + low.x, corner.y + low.y}, {corner.x + high.x, corner.y + high.y}};
}

std::optional<Object> as_object(const Shape& cells, Generation limit, const Topology& topology,
                                Orbits& orbits) {
  if (cells.empty()) return std::nullopt;
  Object object{unwrapped(cells, topology), nullptr};
  object.orbit = orbits.of(object.cells, limit);
  if (!object.orbit || !feels_no_edge(reach_of(object), topology)) return std::nullopt;
  return object;
}

Separation separate(Timeline& timeline, Generation generation, Generation span, Orbits& orbits) {
  Separation separation;
  separation.objects = find_objects(timeline, generation, span, orbits, [&](const Shape& cells) {
    separation.other_cells += std::ssize(cells);
    return true;
  });
  return separation;
}

std::optional<std::vector<Object>> separate_fully(Timeline& timeline, Generation generation, Generation span,
                                                  Orbits& orbits) {
  bool complete = true;
  std::vector<Object> objects =
      find_objects(timeline, generation, span, orbits, [&](const Shape&) { return complete = false; });
  if (!complete) return std::nullopt;
  return objects;
}

std::vector<Object> pieces_of(const Object& object, Orbits& orbits) {
  const Motion& motion = object.orbit->motion;
  std::vector<Object> pieces;
  Shape needy;  // islands that cannot do without a neighbour, as in an aircraft carrier
  for (const Shape& island : islands_of(object.orbit->footprint, touching))
    if (!add_if_independent(island, motion, orbits, pieces))
      needy.insert(needy.end(), island.begin(), island.end());
  std::ranges::sort(needy);
  for (const Shape& group : islands_of(needy, interacting))
    if (!add_if_independent(group, motion, orbits, pieces)) return {object};
  return pieces;
}

}  // namespace life::analysis
