#include "viewer/panels/note.hpp"

#include <algorithm>

#include "viewer/model.hpp"
#include "viewer/panels/box.hpp"

namespace life::app::viewer {

// It may come late, and must not then take away what the user is typing.
void show_note(Model& model, const Note& note) {
  if (model.shows<std::monostate>())
    model.panel = note;
  else
    model.say(note.text);
}

void draw_panel(Frame& frame, const Model& model, const Note& note) {
  const Size canvas = model.camera.canvas;
  const int width = std::min(canvas.cols, 100);
  const std::vector<std::string> lines = wrapped(note.text, width - 4);
  const int height = std::min(static_cast<int>(lines.size()) + 2, canvas.rows);
  const Area inside = draw_box(frame, {{canvas.rows - height, (canvas.cols - width) / 2}, {height, width}},
                               note.title, model.look);
  for (int row = 0; row < inside.size.rows; ++row)
    frame.write({inside.corner.row + row, inside.corner.col}, lines.at(row), {}, inside.size.cols);
}

}  // namespace life::app::viewer
