#include "classroom/screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "ascii.hpp"
#include "formats/classroom/marks.hpp"
#include "life/error.hpp"

namespace life::classroom {
namespace {

constexpr std::size_t most_output_lines = 1'000'000;

enum class Effect { none, new_line, new_page };

// Takes the rest of an escape sequence off the text.
Effect take_escape(std::string_view& text) {
  const bool is_control = ascii::skip(text, "[");
  const std::string_view parameters =
      ascii::take_while(text, [=](char c) { return c >= ' ' && c <= (is_control ? '?' : '/'); });
  if (text.empty()) return Effect::none;
  const char command = text.front();
  text.remove_prefix(1);
  if (!is_control) return command == 'c' ? Effect::new_page : Effect::none;
  if (command != 'H' && command != 'f') return is_among(command, "JAF") ? Effect::new_page : Effect::none;
  const std::string_view row = parameters.substr(0, parameters.find(';'));
  return row.empty() || row == "0" || row == "1" ? Effect::new_page : Effect::new_line;
}

void show_line(const Line& line, Screen& screen) {
  const auto is_plain = [](char c) { return c != '\x1B' && c != '\f' && c != '\r'; };
  std::string_view text = line.text;
  std::string shown;
  bool moved = false;
  while (shown += ascii::take_while(text, is_plain), !text.empty()) {
    const char control = text.front();
    text.remove_prefix(1);
    const Effect effect = control == '\f'   ? Effect::new_page
                          : control == '\r' ? Effect::new_line
                                            : take_escape(text);
    if (effect == Effect::none) continue;
    if (!shown.empty()) screen.push_back({std::exchange(shown, {}), line.number});
    if (effect == Effect::new_page) screen.push_back({std::string(new_page), line.number});
    moved = effect == Effect::new_line;
  }
  if (!shown.empty() || !moved) screen.push_back({std::move(shown), line.number});
}

void simplify_boxes(std::string& text, const Alphabet& alphabet) {
  CharTable<char> plain;
  for (int code = 0; code < 256; ++code) {
    const auto c = static_cast<char>(code);
    const std::string character = alphabet.spell({&c, 1});
    const bool is_upright = character == "│" || character == "┃" || character == "║";
    plain.of(c) = is_upright ? '|' : character >= "─" && character <= "╿" ? '=' : c;
  }
  for (char& c : text) c = plain.of(c);
}

// Where a line's cells begin, if it starts with this row number: " 3|", "3: " or "Row 3 ".
std::optional<std::size_t> after_label(std::string_view line, std::size_t row) {
  std::string_view rest = line;
  ascii::take_while(rest, ascii::is_space);
  if (ascii::skip(rest, "row")) ascii::take_while(rest, ascii::is_space);
  std::string_view digits = ascii::take_while(rest, ascii::is_digit);
  if (digits.size() == 2) ascii::skip(digits, "0");
  if (digits.empty() || digits != std::to_string(row)) return std::nullopt;
  if (!ascii::skip(rest, ":")) ascii::skip(rest, ")");
  ascii::skip(rest, " ");
  return line.size() - rest.size();
}

// Rows of 0s and 1s cannot count as far as 2, so three numbers in order are labels.
void remove_row_numbers(std::span<ScreenLine> lines) {
  while (!lines.empty()) {
    const std::size_t first = after_label(lines.front().text, 0) ? 0 : 1;
    std::size_t row = first;
    const auto end = std::ranges::find_if(
        lines, [&row](const ScreenLine& line) { return !after_label(line.text, row++); });
    const std::span<ScreenLine> numbered(lines.begin(), end);
    if (numbered.size() < 3) {
      lines = lines.subspan(1);
      continue;
    }
    for (row = first; ScreenLine & line : numbered) {
      line.text.erase(0, *after_label(line.text, row++));
      line.was_numbered = true;
    }
    lines = {end, lines.end()};
  }
}

bool numbers_columns(std::string_view text) {
  if (!is_among('2', text)) return false;
  std::string digits(text);
  std::erase_if(digits, [](char c) { return !ascii::is_digit(c); });
  return digits.starts_with("0123") || digits.starts_with("1234") || digits == "012" || digits == "123";
}

// How many of these lines are the sides and end of a box around `title`; 0 if there is no such box.
template <class Iterator>
std::ptrdiff_t rest_of_box(const Iterator& first, const Iterator& last, std::string_view title) {
  constexpr std::ptrdiff_t tallest = 8;
  const char mark = title.front();
  for (Iterator line = first; line != last && std::distance(first, line) < tallest; ++line) {
    const std::string_view text = ascii::trim(line->text);
    const bool lines_up = text.size() >= 3 && std::abs(std::ssize(text) - std::ssize(title)) <= 1;
    if (!lines_up || text.front() != mark || text.back() != mark) return 0;
    if (text.find_first_not_of(mark) == std::string_view::npos) return std::distance(first, line) + 1;
  }
  return 0;
}

// A title in a box of stars is all words.
void claim_banners(Screen& screen) {
  for (auto line = screen.begin(); line != screen.end(); ++line) {
    if (!line->is_words) continue;
    const std::string_view text = ascii::trim(line->text);
    if (text.front() != text.back()) continue;
    const std::ptrdiff_t above = rest_of_box(std::reverse_iterator(line), screen.rend(), text);
    const std::ptrdiff_t below = rest_of_box(std::next(line), screen.end(), text);
    if (above == 0 || below == 0) continue;
    std::for_each(std::prev(line, above), std::next(line, below + 1),
                  [](ScreenLine& part) { part.is_words = true; });
    std::advance(line, below);
  }
}

}  // namespace

Screen screen_of(std::string_view output) {
  Alphabet alphabet;
  std::string text = alphabet.narrow(output);
  if (text.size() != output.size()) simplify_boxes(text, alphabet);
  for (std::size_t at = text.find("[]"); at != std::string::npos; at = text.find("[]", at)) {
    text.replace(at, 2, "@@");  // a square cell, not a pair of borders
  }
  Screen screen;
  for (const Line& line : split_lines(text)) {
    if (line.number > most_output_lines)
      throw LimitError(fmt::format("an output is limited to {} lines", most_output_lines));
    show_line(line, screen);
  }
  if (!screen.empty()) screen.back().is_unfinished = !text.ends_with('\n') && !text.ends_with('\r');
  if (!screen.empty() && screen.back().is_unfinished && screen.back().text.empty()) screen.pop_back();
  remove_row_numbers(screen);
  for (ScreenLine& line : screen) line.is_words = is_prose(line.text) || numbers_columns(line.text);
  claim_banners(screen);
  return screen;
}

std::string wording_of(const ScreenLine& line) {
  std::string wording = ascii::lower(line.text);
  std::erase_if(wording, [](char c) { return ascii::is_digit(c) || ascii::is_space(c); });
  return wording;
}

bool is_numbered_heading(const ScreenLine& line) {
  if (!line.is_words) return false;
  constexpr std::array units{"generation", "gen",   "step",  "iteration", "time",
                             "tick",       "round", "cycle", "day",       "frame"};
  const std::string text = ascii::lower(line.text);
  return std::ranges::any_of(units, [&text](std::string_view unit) {
    const std::size_t start = text.rfind(unit);
    const std::size_t next =
        start == std::string::npos ? start : text.find_first_not_of(" \t:#=.", start + unit.size());
    return next != std::string::npos && ascii::is_digit(text.at(next));
  });
}

}  // namespace life::classroom
