#include "commands/list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "library.hpp"
#include "text.hpp"

namespace life::app {
namespace {

ExitStatus list_patterns(const std::string& word) {
  const std::vector<const BundledPattern*> found = search_library(word);
  if (found.empty())
    warn(fmt::format("no bundled pattern mentions '{}'; the nearest names are {}", word,
                     joined(nearest_names(word), ", ")));
  std::size_t name_width = 0;
  std::size_t kind_width = 0;
  for (const BundledPattern* pattern : found) {
    name_width = std::max(name_width, pattern->name.size());
    kind_width = std::max(kind_width, pattern->kind.size());
  }
  for (const BundledPattern* pattern : found) {
    const std::string credit = pattern->discoverer.empty() ? "" : " (" + pattern->discoverer + ")";
    print(fmt::format("{:<{}}  {:<{}}  {}{}\n", pattern->name, name_width, pattern->kind, kind_width,
                      pattern->description, credit));
  }
  return done;
}

}  // namespace

Command list_command() {
  const auto word = std::make_shared<std::string>();
  return {.name = "list",
          .summary = "List the bundled patterns",
          .examples = {"life list", "life list spaceship", "life list gosper"},
          .options = {{"WORD", "", "Only those with this in their name, kind, description or discoverer",
                       [word](const std::string& text) { *word = text; }}},
          .run = [word] { return list_patterns(*word); }};
}

}  // namespace life::app
