#pragma once

#include "picture/shade.hpp"
#include "viewer/panels/browser.hpp"

namespace life::app::viewer {

Area list_area(const Model& model);
Area preview_area(const Model& model);
int first_listed(const Model& model, const Browser& browser);

void draw_browser(Frame& frame, const Model& model, const Browser& browser, Shader& shader);

}  // namespace life::app::viewer
