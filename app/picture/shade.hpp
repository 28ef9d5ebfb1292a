#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "life/pattern.hpp"

namespace life::app {

// How a pixel looks, as an index into a theme. There are 16, so every pair of them fits in 256 colour pairs.
using Shade = std::uint8_t;

namespace shades {
inline constexpr Shade empty = 0;
inline constexpr Shade newborn = 1;  // live cells, by age
inline constexpr Shade oldest = 5;
inline constexpr Shade first_dying = 6;  // the states of a Generations rule, and LifeHistory's walls
inline constexpr Shade last_dying = 11;
inline constexpr Shade fresh_trail = 12;  // dead cells that lived lately, and LifeHistory's marks
inline constexpr Shade faintest_trail = 15;
inline constexpr int count = 16;
}  // namespace shades

constexpr bool is_live(Shade shade) { return shade >= shades::newborn && shade <= shades::oldest; }
constexpr bool is_dying(Shade shade) { return shade >= shades::first_dying && shade <= shades::last_dying; }
constexpr bool is_trail(Shade shade) { return shade >= shades::fresh_trail; }

// Works out ages and trails by comparing each paint with the one before; the engine keeps neither.
class Shader {
 public:
  static constexpr int memory = 16;  // paints before the latest that can still affect it

  // One shade a pixel, row by row; valid until the next call. A later generation ages everything by one
  // step, however much later it is; the same generation ages nothing; an earlier one starts afresh.
  // Ages and trails stay with their cells through a pan or a resize.
  const std::vector<Shade>& shade(const Pattern& moment, const Viewport& view);

  void reset() { view_.reset(); }  // for another world

 private:
  void move_to(const Viewport& view);

  std::optional<Viewport> view_;
  Integer generation_;
  std::vector<std::uint8_t> pasts_;  // for each pixel, how long it has been alive or dead
  std::vector<Shade> shades_;
};

}  // namespace life::app
