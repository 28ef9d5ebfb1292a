#include "viewer/panels/question.hpp"

#include <utility>

#include "viewer/model.hpp"
#include "viewer/screen/status.hpp"

namespace life::app::viewer {

void answer_yes(Model& model) { std::get<Question>(std::exchange(model.panel, {})).on_yes(model); }

// A long file name is cut at its start, so that the question and its answers stay.
void draw_panel(Frame& frame, const Model& model, const Question& question) {
  constexpr int room_for_answers = 16;
  const int row = hint_row(frame.size());
  const int start = std::min(1, frame.size().cols - room_for_answers - width_of(question.text));
  draw_hints(frame, model, frame.write({row, start}, question.text, model.look.alarm()) + 2);
}

}  // namespace life::app::viewer
