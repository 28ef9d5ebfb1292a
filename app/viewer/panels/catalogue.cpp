#include "viewer/panels/catalogue.hpp"

#include <algorithm>
#include <filesystem>

#include "life/apgcode.hpp"
#include "text.hpp"
#include "viewer/saving.hpp"

namespace life::app::viewer {
namespace {

using Type = Entry::Type;

std::vector<Entry> files_for(const std::string& query) {
  const std::string folder = query.substr(0, query.rfind('/') + 1);
  const std::string part = lower_case(query.substr(folder.size()));
  std::vector<Entry> entries;
  std::error_code unreadable;
  for (const auto& file :
       std::filesystem::directory_iterator(folder.empty() ? "." : with_home(folder), unreadable)) {
    const std::string name = file.path().filename();
    if (lower_case(name).find(part) == std::string::npos || (name.starts_with('.') && !part.starts_with('.')))
      continue;
    if (file.is_directory(unreadable))
      entries.push_back({Type::folder, name + '/', "folder", folder + name + '/'});
    else if (file.is_regular_file(unreadable))
      entries.push_back({Type::file, name, "file", folder + name});
  }
  std::ranges::sort(entries, {}, [](const Entry& entry) {
    return std::pair<bool, const std::string&>(entry.type == Type::file, entry.label);
  });
  if (!folder.empty() && part.empty() && std::filesystem::is_directory(with_home(folder), unreadable)) {
    const auto parent = std::filesystem::path(with_home(folder) + "..").lexically_normal() / "";
    entries.insert(entries.begin(), {Type::folder, "../", "folder", parent});
  }
  return entries;
}

// As on the command line, a file wins over a name.
int distance_from(const std::string& query, const Entry& entry) {
  const std::string name = lower_case(entry.target);
  if (name == query) return entry.type == Type::file ? 0 : 1;
  return name.starts_with(query) ? 2 : name.find(query) != std::string::npos ? 3 : 4;
}

}  // namespace

std::vector<Entry> entries_for(const std::string& query) {
  const std::string wanted = lower_case(query);
  const bool is_path = query.starts_with('.') || query.starts_with('/') || query.starts_with('~');
  if (is_path) {
    std::vector<Entry> files = files_for(query);
    std::ranges::stable_partition(files, [&](const Entry& entry) { return entry.target == query; });
    return files;
  }
  std::vector<Entry> entries;
  for (const BundledPattern* pattern : search_library(query))
    entries.push_back({Type::bundled, pattern->name, pattern->kind, pattern->name, pattern});
  if (std::string_view("soup").starts_with(wanted) || wanted == "random")
    entries.push_back({Type::made, "soup", "random", "soup"});
  if (is_apgcode(query)) entries.push_back({Type::made, query, "apgcode", query});
  if (query.empty()) return entries;
  std::ranges::move(files_for(query), std::back_inserter(entries));
  std::ranges::stable_sort(entries, {}, [&](const Entry& entry) { return distance_from(wanted, entry); });
  return entries;
}

bool is_small(const Entry& entry) {
  constexpr std::uintmax_t megabyte = 1 << 20;
  std::error_code unreadable;  // reading it will say why
  return entry.type != Type::file ||
         std::filesystem::file_size(with_home(entry.target), unreadable) <= megabyte || unreadable;
}

Reading read_entry(const Entry& entry, Source soup) {
  if (entry.type == Type::bundled) {
    Reading reading = read_pattern(entry.bundled->text, entry.target);
    reading.pattern.name = entry.bundled->title;
    return reading;
  }
  if (entry.type == Type::file)
    return read_pattern(read_text(std::filesystem::path(".") / with_home(entry.target)), entry.label);
  soup.pattern = entry.target;
  return load(soup);
}

std::string credit_of(const BundledPattern& pattern) {
  return pattern.discoverer.empty() ? pattern.kind : pattern.kind + ", found by " + pattern.discoverer;
}

}  // namespace life::app::viewer
