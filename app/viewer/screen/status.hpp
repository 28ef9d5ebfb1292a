#pragma once

#include "viewer/screen/frame.hpp"

namespace life::app::viewer {

struct Model;

int status_row(Size screen);
int hint_row(Size screen);

void draw_status(Frame& frame, const Model& model);
void draw_hints(Frame& frame, const Model& model, int from_col);

// The most pressing of a message, a progress bar and the hints.
void draw_bottom_row(Frame& frame, const Model& model);

}  // namespace life::app::viewer
