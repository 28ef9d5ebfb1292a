#pragma once

#include <vector>

#include "viewer/key_table.hpp"

namespace life::app::viewer {

// Keys, the mouse and pastes go to whatever is uppermost.
void obey(Model& model, Key key);
void obey(Model& model, const Mouse& mouse);
void obey(Model& model, const Paste& paste);

std::vector<Hint> hints_for(const Model& model);

void close_panel(Model& model);
void erase_typed(Model& model, Key key);  // Backspace takes a character, and any other key all of them

}  // namespace life::app::viewer
