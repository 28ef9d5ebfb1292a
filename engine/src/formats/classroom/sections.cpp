#include "formats/classroom/sections.hpp"

#include <algorithm>

#include "ascii.hpp"

namespace life::classroom {
namespace {

constexpr std::size_t most_header_numbers = 3;

bool holds_nothing(const Line& line) { return is_made_of(line.text, " \t,;\""); }

// Words in the first row must not make a title of it, or the row would vanish.
bool holds_cells(const Line& line) {
  const auto is_mark = [](char c) { return is_live_mark(c) || is_dead_mark(c); };
  std::string_view text = line.text;
  const std::string_view start = ascii::take_while(text, is_mark);
  if (start.size() >= 4 && std::ranges::any_of(start, is_live_mark) &&
      std::ranges::any_of(start, is_dead_mark))
    return true;
  const std::vector<Token> words = tokens_on(line);
  const auto cells = std::ranges::count_if(
      words, [&](const Token& word) { return word.text.size() == 1 && is_mark(word.text.front()); });
  return cells >= 2 && 3 * cells >= 2 * std::ssize(words) && !is_among('*', line.text);
}

// The next few lines that are not words: enough to get past the longest header.
std::vector<Line> lines_to_compare(std::span<const Line> below) {
  std::vector<Line> lines;
  for (auto line = below.begin(); line != below.end() && lines.size() < most_header_numbers; ++line) {
    if (!holds_nothing(*line) && !is_prose(line->text)) lines.push_back(*line);
  }
  return lines;
}

// Whether a line of 0s and 1s is written as `row` is.
bool is_like_row(const Line& line, const Line& row) {
  const std::string_view text = ascii::trim(line.text);
  const std::size_t length = ascii::trim(row.text).size();
  if (text.starts_with('0') && text != "0") return true;
  if (is_made_of(text, "1 ,;\t") && is_made_of(row.text, "1 ,;\t")) return text != "1 1" || row.text != "1";
  if (text == "0" && is_made_of(row.text, "0 ")) return true;
  const std::optional<BitRow> bits = as_bit_row(line);
  const std::optional<BitRow> row_bits = as_bit_row(row);
  if (!bits) return false;
  if (!row_bits) return text.size() == length && (bits->packed || is_among(text.at(1), row.text));
  const bool is_ragged_row = bits->width > 2 && bits->width * 2 > row_bits->width;
  return bits == row_bits || (bits->packed == row_bits->packed && is_ragged_row);
}

// "10" is a size above rows of ten cells, and a row above rows of two.
bool is_row_of_digits(const Line& line, std::span<const Line> below) {
  if (!is_made_of(line.text, "01Xx \t,;\"")) return false;
  const std::vector<Line> next = lines_to_compare(below);
  if (next.empty()) return as_bit_row(line).has_value();
  const bool size_follows = ascii::trim(line.text).size() <= 2 &&
                            next.front().text.find_first_of("23456789") != std::string_view::npos;
  return !size_follows && is_like_row(line, next.back());
}

}  // namespace

Sections split_sections(std::span<const Line> lines) {
  Sections sections;
  auto top = lines.begin();
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (holds_nothing(*line)) continue;
    if (is_title(*line)) {
      if (holds_cells(*line)) throw Error("this row has text among its cells", {.line = line->number});
      if (sections.title.empty()) sections.title = line->text;
    } else {
      const auto numbers = numbers_on(*line);
      if (!numbers || sections.numbers.size() + numbers->size() > most_header_numbers) break;
      if (is_row_of_digits(*line, {std::next(line), lines.end()})) break;
      sections.numbers.insert(sections.numbers.end(), numbers->begin(), numbers->end());
    }
    top = std::next(line);
  }
  const auto bottom = std::find_if(top, lines.end(), [](const Line& line) { return is_prose(line.text); });
  sections.has_header = top != lines.begin();
  sections.body = {top, bottom};
  sections.notes = {bottom, lines.end()};
  return sections;
}

}  // namespace life::classroom
