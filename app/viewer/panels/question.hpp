#pragma once

#include <functional>
#include <string>

#include "viewer/screen/frame.hpp"

namespace life::app::viewer {

struct Model;

// Asks for a yes or a no before something is lost.
struct Question {
  std::string text{};
  std::function<void(Model&)> on_yes{};
  bool offers_to_save = false;
};

void answer_yes(Model& model);
void draw_panel(Frame& frame, const Model& model, const Question& question);

}  // namespace life::app::viewer
