#include "viewer/panels/text_field.hpp"

#include <algorithm>

namespace life::app::viewer {
namespace {

constexpr std::size_t longest_text = 1024;

constexpr bool continues_a_character(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace

void type_into(std::string& text, std::string_view typed) {
  text += typed.substr(0, std::min(typed.find_first_of(std::string_view("\r\n\0", 3)),
                                   longest_text - std::min(text.size(), longest_text)));
}

void erase_last_character(std::string& text) {
  while (!text.empty() && continues_a_character(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

int draw_text_field(Frame& frame, Spot at, std::string_view text, int room) {
  text.remove_prefix(text.size() - std::min<std::size_t>(text.size(), std::max(room, 0) * 4));
  while (!text.empty() && (continues_a_character(text.front()) || width_of(text) >= room))
    text.remove_prefix(1);
  const int cursor = frame.write(at, text);
  frame.put({at.row, cursor}, L' ', {.reverse = true});
  return cursor + 1;
}

}  // namespace life::app::viewer
