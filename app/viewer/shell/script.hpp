#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "viewer/events.hpp"

namespace life::app::viewer {

struct Wait {
  Time time;
};

struct Shot {};

using Cue = std::variant<Event, Wait, Shot>;

// What --keys takes: each character is a key, and <left>, <wait 2s>, <click 3,7> and the like are the rest.
std::vector<Cue> parse_script(std::string_view script);

Size parse_screen(std::string_view text);  // 24x80

}  // namespace life::app::viewer
