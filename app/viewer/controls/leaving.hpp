#pragma once

#include <functional>
#include <string>

namespace life::app::viewer {

struct Model;

bool has_unsaved_drawing(const Model& model);

// Does `action` now, or after a yes if that would lose a drawing. `verb` names it: "Quit".
void unless_drawing_is_lost(Model& model, const std::string& verb, const std::function<void(Model&)>& action);

void quit(Model& model);
void interrupt(Model& model);

}  // namespace life::app::viewer
