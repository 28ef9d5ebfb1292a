#include "viewer/panels/prompt.hpp"

#include <utility>

#include "viewer/model.hpp"
#include "viewer/panels/text_field.hpp"
#include "viewer/screen/status.hpp"

namespace life::app::viewer {

void accept_prompt(Model& model) {
  const auto prompt = std::get<Prompt>(std::exchange(model.panel, {}));
  std::string answer = prompt.text;
  answer.erase(answer.find_last_not_of(' ') + 1).erase(0, answer.find_first_not_of(' '));
  if (answer.empty()) answer = prompt.fallback;
  if (answer.empty()) return;
  try {
    prompt.accept(model, answer);
  } catch (const std::exception&) {
    model.panel = prompt;
    throw;
  }
}

void draw_panel(Frame& frame, const Model& model, const Prompt& prompt) {
  const int row = hint_row(frame.size());
  const int width = frame.size().cols;
  int col = frame.write({row, 1}, prompt.label + ": ", model.look.accent());
  col = draw_text_field(frame, {row, col}, prompt.text, width - col);
  if (prompt.text.empty()) col = frame.write({row, col}, prompt.fallback, model.look.quiet());
  for (const std::string& advice : {prompt.advice + "   Esc cancels", prompt.advice}) {
    const int start = width - 1 - width_of(advice);
    if (start <= col + 1) continue;
    frame.write({row, start}, advice, model.look.quiet());
    return;
  }
}

}  // namespace life::app::viewer
