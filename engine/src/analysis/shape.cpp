#include "analysis/shape.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "life/cells_builder.hpp"

namespace life::analysis {
namespace {

// Disjoint sets of a shape's spots.
class Islands {
 public:
  using Member = Shape::const_iterator;

  explicit Islands(const Shape& shape) : shape_(shape), parents_(shape.size()) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  // Joins a spot to those of one row, from `first` to `last_x`.
  void join(Member spot, Site first, std::int64_t last_x) {
    const Spot last{first.y, last_x + 1};
    for (auto other = std::ranges::lower_bound(shape_, Spot{first.y, first.x});
         other != shape_.end() && *other < last; ++other) {
      const std::size_t one = root_of(spot);
      const std::size_t another = root_of(other);
      parents_.at(std::max(one, another)) = std::min(one, another);
    }
  }

  std::vector<Shape> collect() {
    std::vector<Shape> islands;
    std::vector<std::size_t> numbers;  // of each spot's island; a root comes before the rest of its set
    for (auto spot = shape_.begin(); spot != shape_.end(); ++spot) {
      const std::size_t root = root_of(spot);
      numbers.push_back(root == numbers.size() ? islands.size() : numbers.at(root));
      if (numbers.back() == islands.size()) islands.emplace_back();
      islands.at(numbers.back()).push_back(*spot);
    }
    return islands;
  }

 private:
  std::size_t root_of(Member spot) {
    std::size_t index = spot - shape_.begin();
    while (parents_.at(index) != index) index = parents_.at(index) = parents_.at(parents_.at(index));
    return index;
  }

  const Shape& shape_;
  std::vector<std::size_t> parents_;
};

// The cells within `reach` steps, going through whatever the edges are joined to.
std::vector<Site> surroundings(Site centre, int reach, const Topology& topology) {
  if (reach == 0) return {centre};
  std::vector<Site> sites;
  for (const Site inner : surroundings(centre, reach - 1, topology))
    for (const int dy : {-1, 0, 1})
      for (const int dx : {-1, 0, 1})
        if (const std::optional<Site> site = topology.resolve({inner.x + dx, inner.y + dy}))
          sites.push_back(*site);
  return sites;
}

// Moves what comes before the widest gap along one axis to the far end of the world.
void unwrap_axis(Shape& shape, std::int64_t Spot::* axis, std::int64_t size) {
  if (size == 0 || shape.empty()) return;
  std::ranges::sort(shape, {}, axis);
  std::int64_t previous = shape.back().*axis - size;
  std::int64_t widest = 0;
  std::int64_t cut = 0;
  for (const Spot& spot : shape) {
    if (spot.*axis - previous > widest) {
      widest = spot.*axis - previous;
      cut = spot.*axis;
    }
    previous = spot.*axis;
  }
  for (Spot& spot : shape)
    if (spot.*axis < cut) spot.*axis += size;
}

}  // namespace

Shape shape_of(const Cells& cells) {
  Shape shape;
  cells.for_each([&](Site site, State state) { shape.push_back({site.y, site.x, state}); });
  std::ranges::sort(shape);
  return shape;
}

Shape footprint_of(const Cells& now, const Cells& ever) {
  const Shape live = shape_of(now);
  Shape footprint = shape_of(ever);
  auto next = live.begin();
  for (Spot& spot : footprint)
    spot.state = next != live.end() && next->x == spot.x && next->y == spot.y ? next++->state : 0;
  return footprint;
}

Cells cells_of(const Shape& shape) {
  CellsBuilder builder;
  for (const Spot& spot : shape) builder.add({spot.x, spot.y}, spot.state);
  return std::move(builder).finish();
}

Shape live_part(Shape footprint) {
  std::erase_if(footprint, [](const Spot& spot) { return spot.state == 0; });
  return footprint;
}

Shape shifted(Shape shape, Site by) {
  for (Spot& spot : shape) spot = {spot.y + by.y, spot.x + by.x, spot.state};
  return shape;
}

Box box_of(const Shape& shape) {
  const auto [left, right] = std::ranges::minmax(shape, {}, &Spot::x);
  return {{left.x, shape.front().y}, {right.x, shape.back().y}};
}

Shape at_origin(const Shape& shape) {
  const Site corner = box_of(shape).low;
  return shifted(shape, {-corner.x, -corner.y});
}

std::vector<Shape> islands_of(const Shape& shape, int reach, const Topology& topology) {
  const bool has_seams = topology.edges != Edges::none && topology.edges != Edges::dead;
  Islands islands(shape);
  for (auto spot = shape.begin(); spot != shape.end(); ++spot) {
    const Site low{spot->x - reach, spot->y - reach};
    const Site high{spot->x + reach, spot->y + reach};
    for (std::int64_t y = spot->y; y <= high.y; ++y) islands.join(spot, {low.x, y}, high.x);
    if (!has_seams || (topology.contains(low) && topology.contains(high))) continue;
    for (const Site site : surroundings({spot->x, spot->y}, reach, topology))
      islands.join(spot, site, site.x);
  }
  return islands.collect();
}

bool wraps_evenly(const Topology& topology) {
  return topology.edges == Edges::wrap && topology.shift_x == 0 && topology.shift_y == 0;
}

Shape unwrapped(Shape shape, const Topology& topology) {
  if (!wraps_evenly(topology)) return shape;
  unwrap_axis(shape, &Spot::x, topology.cols);
  unwrap_axis(shape, &Spot::y, topology.rows);
  std::ranges::sort(shape);
  return shape;
}

Shape wrapped(Shape shape, const Topology& topology) {
  const auto wrap = [](std::int64_t at, std::int64_t size) {
    return size == 0 ? at : (at % size + size) % size;
  };
  for (Spot& spot : shape) spot = {wrap(spot.y, topology.rows), wrap(spot.x, topology.cols), spot.state};
  std::ranges::sort(shape);
  return shape;
}

}  // namespace life::analysis
