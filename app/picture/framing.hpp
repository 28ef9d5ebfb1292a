#pragma once

#include "picture/picture.hpp"

namespace life::app {

// Which cells a picture shows, and how large.
struct Framing {
  Viewport view;
  int cell_size = 1;     // pixels of the picture for each of the viewport's
  bool follows = false;  // the view is centred on each moment in turn

  int width() const { return view.width * cell_size; }
  int height() const { return view.height * cell_size; }
  Viewport view_of(const Pattern& moment) const;
};

// A bounded world is shown whole. On the plane the frame holds all that the pattern visits, unless it
// travels so far that it would be a speck: then the frame follows it. With no cell size given, it zooms out
// to stay within `largest_side` pixels; with one, it throws a LimitError if the picture is too large.
Framing frame_film(const Film& film, const PictureStyle& style, int largest_side);

}  // namespace life::app
