#pragma once

#include "picture/shade.hpp"
#include "viewer/screen/camera.hpp"
#include "viewer/screen/look.hpp"

namespace life::app::viewer {

// Cells that hover over the world, with their (0, 0) at `place`.
struct Overlay {
  Cells cells{};
  Point place{};
};

bool shows_trails(const Look& look, const Camera& camera);

// The world as the camera sees it, with its edge. Costs by the canvas's size.
Frame draw_canvas(const Pattern& pattern, const Camera& camera, const Look& look, Shader& shader,
                  const Overlay& overlay = {});

}  // namespace life::app::viewer
