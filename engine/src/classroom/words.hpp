#pragma once

#include <span>
#include <string>

#include "classroom/screen.hpp"

// What a program prints around its cells: row numbers, headings, prompts and banners.
namespace life::classroom {

void remove_row_numbers(std::span<ScreenLine> lines);
void find_words(Screen& screen);  // sets `is_words` and `counts_grids`

std::string wording_of(const ScreenLine& line);  // without numbers, so that all headings are alike

}  // namespace life::classroom
