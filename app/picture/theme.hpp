#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "picture/shade.hpp"

namespace life::app {

// One shade on each kind of display. The terminal colours are for text on the user's own background,
// and can be read on a light one and a dark one.
struct Colour {
  static constexpr short terminal_default = -1;  // the user's own text colour

  std::uint32_t rgb = 0;            // 0xRRGGBB, in pictures; shades::empty is their background
  short of_256 = terminal_default;  // xterm's palette
  short of_8 = terminal_default;    // as in curses: 1 is red, 6 cyan
};

struct Theme {
  std::string_view name;
  bool has_trails;                            // if not, draw a trail as an empty cell
  std::array<Colour, shades::count> colours;  // by Shade
};

std::span<const Theme> themes();  // the default is first; "plain" has no colour at all
std::vector<std::string> theme_names();
const Theme& find_theme(std::string_view name);  // throws an Error that lists the names

}  // namespace life::app
