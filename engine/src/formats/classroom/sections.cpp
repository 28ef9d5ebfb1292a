#include "formats/classroom/sections.hpp"

#include <algorithm>

#include "ascii.hpp"

namespace life::classroom {
namespace {

constexpr std::size_t most_header_numbers = 3;

bool holds_nothing(const Line& line) {
  return line.text.find_first_not_of(" \t,;\"") == std::string_view::npos;
}

// A line that is far enough down to be a row, however long the header is.
const Line* sample_row(std::span<const Line> below) {
  const Line* sample = nullptr;
  std::size_t seen = 0;
  for (const Line& line : below) {
    if (holds_nothing(line) || is_prose(line.text)) continue;
    sample = &line;
    if (++seen == most_header_numbers) break;
  }
  return sample;
}

// "10" is a size above rows of ten cells, and a row above rows of two.
bool is_row_of_digits(const Line& line, std::span<const Line> below) {
  if (line.text.find_first_not_of("01Xx \t,;\"") != std::string_view::npos) return false;
  const Line* sample = sample_row(below);
  if (sample == nullptr) return as_bit_row(line).has_value();
  const std::string_view text = ascii::trim(line.text);
  const std::optional<BitRow> bits = as_bit_row(line);
  const std::optional<BitRow> sample_bits = as_bit_row(*sample);
  if (bits && sample_bits && bits->packed == sample_bits->packed) return bits->width * 2 > sample_bits->width;
  if (!is_among('1', text)) return text != "0" || ascii::trim(sample->text).size() == 1;
  const bool ones_and_spaces =
      !is_among('0', text) && sample->text.find_first_not_of("1 ") == std::string_view::npos;
  if (ones_and_spaces) return text != "1 1" || sample->text.size() > 1;
  return bits && text.size() == ascii::trim(sample->text).size() &&
         (bits->packed || is_among(text.at(1), sample->text));
}

}  // namespace

Sections split_sections(std::span<const Line> lines) {
  Sections sections;
  auto top = lines.begin();
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (holds_nothing(*line)) continue;
    if (is_title(*line)) {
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
