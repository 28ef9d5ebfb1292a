#pragma once

#include "viewer/screen/frame.hpp"

namespace life::app::viewer {

struct Model;

// The key table, laid out in as many columns as fit.
struct Help {
  int scrolled = 0;
};

void scroll_help(Model& model, int rows);
void draw_panel(Frame& frame, const Model& model, const Help& help);

}  // namespace life::app::viewer
