#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "ascii.hpp"

namespace life {

constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }

// Removes and returns the first line, which ends in LF, CRLF or a lone CR.
constexpr std::string_view take_line(std::string_view& text) {
  const std::string_view line = ascii::take_while(text, [](char c) { return !is_line_end(c); });
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

inline constexpr std::string_view no_break_space = "\xC2\xA0";  // what web pages pad with

constexpr void skip_spaces(std::string_view& text) {
  do ascii::take_while(text, ascii::is_space);
  while (ascii::skip(text, no_break_space));
}

constexpr std::string_view trim_end(std::string_view text) {
  while (!text.empty() && (ascii::is_space(text.back()) || text.ends_with(no_break_space)))
    text.remove_suffix(ascii::is_space(text.back()) ? 1 : no_break_space.size());
  return text;
}

// Removes lines up to the first that is not blank, and returns it trimmed; empty at the end of the text.
constexpr std::string_view take_filled_line(std::string_view& text) {
  skip_spaces(text);
  return trim_end(take_line(text));
}

// Removes and returns the first word, and the spaces before it.
constexpr std::string_view take_word(std::string_view& line) {
  skip_spaces(line);
  return ascii::take_while(line, [](char c) { return !ascii::is_space(c); });
}

// The text from the signature that opens one of its first lines, which leaves room for a title.
constexpr std::optional<std::string_view> from_signature(std::string_view text, std::string_view signature) {
  for (int lines = 0; lines < 8; ++lines) {
    skip_spaces(text);
    if (ascii::begins(text, signature)) return text;
    take_line(text);
  }
  return std::nullopt;
}

}  // namespace life
