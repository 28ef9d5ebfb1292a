#pragma once

#include <string>

#include "viewer/screen/frame.hpp"

namespace life::app::viewer {

struct Model;

// A few lines that stay until the next key.
struct Note {
  std::string title;
  std::string text;
};

void show_note(Model& model, const Note& note);
void draw_panel(Frame& frame, const Model& model, const Note& note);

}  // namespace life::app::viewer
