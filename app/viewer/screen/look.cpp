#include "viewer/screen/look.hpp"

namespace life::app::viewer {

// The inks are mid-tones, which can be read on a light background and on a dark one.

bool Look::in_colour() const {
  return colours > 0 && theme->colours[shades::newborn].of_256 != Colour::terminal_default;
}

short Look::pick(short of_256, short of_8) const {
  return !in_colour() ? Colour::terminal_default : colours == 256 ? of_256 : of_8;
}

Style Look::cell(Shade shade) const {
  const Colour& colour = theme->colours.at(shade);
  return {.ink = pick(colour.of_256, colour.of_8), .dim = is_trail(shade) && pick(0, -1) < 0};
}

Style Look::accent() const { return {.ink = pick(32, 6), .bold = true}; }
Style Look::quiet() const { return {.ink = pick(244, -1), .dim = pick(0, -1) < 0}; }
Style Look::alarm() const { return {.ink = pick(167, 1), .bold = true}; }
Style Look::ghost() const { return {.ink = pick(170, 5), .bold = true}; }

Style Look::bar() const {
  const short paper = pick(238, -1);
  return {.ink = pick(253, -1), .paper = paper, .reverse = paper < 0};
}

Style Look::badge() const { return {.ink = pick(16, 0), .paper = pick(179, 3), .bold = !in_colour()}; }

Style Look::selection() const { return {.ink = pick(231, 0), .paper = pick(25, 6), .reverse = !in_colour()}; }

}  // namespace life::app::viewer
