#pragma once

#include <string>

#include "life/pattern.hpp"
#include "viewer/screen/frame.hpp"

namespace life::app::viewer {

// The closest zooms. Each level after `half_blocks` is twice as far out as the one before.
namespace zooms {
inline constexpr int squares = 0;
inline constexpr int characters = 1;
inline constexpr int half_blocks = 2;
}  // namespace zooms

// A tile is what one glyph shows: `across` x `down` pixels, each 2^scale cells a side, in `columns` columns.
struct Lens {
  int columns = 1;
  int across = 1;
  int down = 1;
  int scale = 0;
};

// Which cells are where on the screen. Tiles are fixed to the plane, so a pan never reshapes a pattern.
struct Camera {
  Size canvas{};
  bool has_braille = false;
  Point centre{};
  int zoom = zooms::characters;

  Lens lens() const;
  Viewport viewport() const;
  std::string scale_name() const;  // "1:8"; empty while every cell can be seen

  Point cell_at(Spot spot) const;         // the first of its tile
  Spot spot_of(const Point& cell) const;  // just off the canvas, if it is out of view
  Area area_of(const Rect& cells) const;
  bool shows(const Rect& cells, int margin = 0) const;
  bool shows_part_of(const Rect& cells) const;

  void pan(int tiles_down, int tiles_right);
  void zoom_to(int level);
  void zoom_about(Spot fixed, int level);
  void fit(const Rect& cells, int closest_zoom, int margin);
  void fit(const Topology& world, const std::optional<Rect>& bounds);
  void bring_into_view(const Point& cell);

  // Moves only when the pattern's middle leaves the middle of the screen, and only as far as it must,
  // so the wobble of a spaceship's outline never moves the camera back.
  void follow(const Rect& bounds, bool may_zoom_out);
};

Rect rect_of(const Topology& world);  // a finite one
Point clamped(Point cell, const Topology& world);

}  // namespace life::app::viewer
