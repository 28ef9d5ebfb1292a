#pragma once

#include <functional>
#include <string>

#include "life/formats.hpp"

namespace life::app::viewer {

struct Model;

// As the format of a Reading: no file, but a world to draw in.
inline constexpr const char* empty_format = "empty";

// Replaces the world with what `read` gives, which is called away from the screen.
void open_world(Model& model, const std::string& title, std::function<Reading()> read);
void greet_world(Model& model, const Reading& reading, const std::string& title);  // once it is open
void start_empty_world(Model& model);

}  // namespace life::app::viewer
