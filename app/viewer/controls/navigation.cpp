#include "viewer/controls/navigation.hpp"

#include <algorithm>

#include "viewer/model.hpp"

namespace life::app::viewer {
namespace {

// The middle of the screen stays in the world, so it cannot be lost.
void settle_camera(Model& model) {
  model.camera.centre = clamped(model.camera.centre, model.world());
  model.camera_is_fitted = false;
}

void pan_by(Model& model, int tiles_down, int tiles_right) {
  model.follow = Follow::off;
  model.camera.pan(tiles_down, tiles_right);
  settle_camera(model);
}

void zoom_by(Model& model, int levels, std::optional<Spot> fixed = {}) {
  const int level = model.camera.zoom + levels;
  if (level < zooms::squares) return model.say("This is as close as it gets");
  if (model.editor && !fixed) model.camera.centre = model.editor->cursor;
  if (fixed)
    model.camera.zoom_about(*fixed, level);
  else
    model.camera.zoom_to(level);
  if (model.follow != Follow::off) model.follow = Follow::position;
  settle_camera(model);
}

}  // namespace

void pan(Model& model, Spot direction, bool far) {
  const int share = far ? 2 : 10;
  const Size canvas = model.camera.canvas;
  pan_by(model, direction.row * std::max(1, canvas.rows / share),
         direction.col * std::max(1, canvas.cols / model.camera.lens().columns / share));
}

void zoom_in(Model& model) { zoom_by(model, -1); }
void zoom_out(Model& model) { zoom_by(model, 1); }

void fit_pattern(Model& model) {
  model.camera.fit(model.world(), model.moment.bounds);
  model.camera_is_fitted = true;
  if (model.follow != Follow::off) model.follow = Follow::position_and_size;
}

void toggle_follow(Model& model) {
  model.follow = model.follow == Follow::off ? Follow::position_and_size : Follow::off;
  keep_following(model);
}

void steer_by_mouse(Model& model, const Mouse& mouse) {
  using enum Mouse::Action;
  if (mouse.action == wheel_up || mouse.action == wheel_down)
    return zoom_by(model, mouse.action == wheel_up ? -1 : 1, mouse.at);
  if (mouse.action != press && model.grab && *model.grab != mouse.at) {
    const int columns = model.camera.lens().columns;
    pan_by(model, model.grab->row - mouse.at.row, model.grab->col / columns - mouse.at.col / columns);
  }
  const bool holds = mouse.action == press || (mouse.action == drag && model.grab);
  model.grab = holds ? std::optional(mouse.at) : std::nullopt;
}

void keep_following(Model& model) {
  if (model.follow == Follow::off || !model.moment.bounds) return;
  model.camera.follow(*model.moment.bounds, model.follow == Follow::position_and_size);
}

void lay_out(Model& model) {
  constexpr int status_rows = 2;
  const Size canvas{std::max(1, model.screen.rows - status_rows - caption_rows(model) - graph_rows(model)),
                    model.screen.cols};
  const bool has_braille = model.look.glyphs == Glyphs::braille;
  if (canvas == model.camera.canvas && has_braille == model.camera.has_braille) return;
  const std::optional<Rect>& bounds = model.moment.bounds;
  const bool showed_it_all = !bounds || model.camera.shows(*bounds);
  model.camera.canvas = canvas;
  model.camera.has_braille = has_braille;
  if (model.editor)
    model.camera.bring_into_view(model.editor->cursor);
  else if (model.camera_is_fitted && (showed_it_all || model.world().is_finite()))
    fit_pattern(model);
}

}  // namespace life::app::viewer
