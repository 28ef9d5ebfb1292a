#pragma once

namespace life::app::viewer {

struct Model;

void next_theme(Model& model);
void toggle_trails(Model& model);
void next_glyphs(Model& model);

}  // namespace life::app::viewer
