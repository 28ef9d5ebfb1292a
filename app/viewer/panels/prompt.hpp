#pragma once

#include <functional>
#include <string>

#include "viewer/screen/frame.hpp"

namespace life::app::viewer {

struct Model;

// Asks for a line of text, on the bottom row.
struct Prompt {
  std::string label{};
  std::string fallback{};  // what Enter alone means; if empty, "never mind"
  std::string advice{};
  std::function<void(Model&, const std::string&)> accept{};  // if it throws, the prompt stays
  std::string text{};
};

void accept_prompt(Model& model);
void draw_panel(Frame& frame, const Model& model, const Prompt& prompt);

}  // namespace life::app::viewer
