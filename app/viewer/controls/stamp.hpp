#pragma once

#include <string>

#include "life/pattern.hpp"

namespace life::app::viewer {

struct Model;

// A pattern that the editor's cursor carries, with its middle at (0, 0).
struct Stamp {
  std::string name;
  Cells cells;
  Rule rule;
};

void pick_up_stamp(Model& model, const Pattern& pattern, const std::string& name);
void pick_up_pasted(Model& model, const std::string& text);
void rotate_stamp(Model& model);
void flip_stamp(Model& model);
void put_stamp_down(Model& model);
void drop_stamp(Model& model);

}  // namespace life::app::viewer
