#pragma once

#include <optional>

#include "picture/theme.hpp"
#include "viewer/screen/frame.hpp"

namespace life::app::viewer {

enum class Glyphs { ascii, blocks, braille };  // each includes those before it

// What the terminal can show, and what the user has chosen of that.
struct Look {
  int colours = 0;  // 0, 8 or 256
  Glyphs best_glyphs = Glyphs::ascii;
  Glyphs glyphs = Glyphs::ascii;
  const Theme* theme = &themes().front();
  std::optional<bool> trails{};  // unset: wherever they look well

  bool in_colour() const;
  Style cell(Shade shade) const;
  Style accent() const;  // keys and headings
  Style quiet() const;   // frames and asides
  Style alarm() const;
  Style ghost() const;  // the cursor, and a stamp that is not yet put down
  Style bar() const;    // the status line
  Style badge() const;  // what must stand out on the bar
  Style selection() const;

 private:
  short pick(short of_256, short of_8) const;
};

}  // namespace life::app::viewer
