#pragma once

#include "picture/shade.hpp"
#include "viewer/screen/frame.hpp"

namespace life::app::viewer {

struct Model;

// Turns a Model into a Frame. All that it remembers is how old the cells look.
class Painter {
 public:
  Frame draw(const Model& model);

 private:
  Shader world_;
  Shader preview_;
  int version_ = 0;
};

}  // namespace life::app::viewer
