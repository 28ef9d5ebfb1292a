#pragma once

#include <functional>
#include <string>

#include "commands/command.hpp"
#include "life/formats.hpp"

namespace life::app::viewer {

class Simulation;
struct Model;

// As the format of a Reading: no file, but a world to draw in.
inline constexpr const char* empty_format = "empty";

// Replaces the world with what `read` gives, which is called away from the screen.
void open_world(Model& model, const std::string& title, std::function<Reading()> read);
void greet_world(Model& model, const Reading& reading, const std::string& title);  // once it is open
void start_empty_world(Model& model);

void ask_for_file_to_save(Model& model);
void ask_to_save_drawing(Model& model);  // as it was drawn, whatever has become of it since

// For -o: the present, or for a GIF the run from its start to the present.
void save_on_leaving(const Model& model, const Simulation& simulation);

bool has_unsaved_drawing(const Model& model);

// Does `action` now, or after a yes if that would lose a drawing. `verb` names it: "Quit".
void unless_drawing_is_lost(Model& model, const std::string& verb, const std::function<void(Model&)>& action);

void quit(Model& model);
void interrupt(Model& model);

}  // namespace life::app::viewer
