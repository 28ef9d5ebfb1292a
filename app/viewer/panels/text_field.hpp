#pragma once

#include <string>
#include <string_view>

#include "viewer/screen/frame.hpp"

namespace life::app::viewer {

void type_into(std::string& text, std::string_view typed);  // only its first line, and only so much
void erase_last_character(std::string& text);

// Its end and the cursor stay in sight. Returns the column after the cursor.
int draw_text_field(Frame& frame, Spot at, std::string_view text, int room);

}  // namespace life::app::viewer
