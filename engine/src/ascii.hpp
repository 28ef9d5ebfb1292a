#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Small pieces of scanning text. Unlike <cctype>, they ignore the locale.
namespace life::ascii {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
constexpr bool is_among(char c, std::string_view text) { return text.find(c) != std::string_view::npos; }

constexpr bool is_made_of(std::string_view text, std::string_view signs) {
  return text.find_first_not_of(signs) == std::string_view::npos;
}

inline std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

// Removes and returns the characters at the front that pass a test.
template <class Test>
constexpr std::string_view take_while(std::string_view& text, Test test) {
  const std::string_view taken(text.begin(), std::find_if_not(text.begin(), text.end(), test));
  text.remove_prefix(taken.size());
  return taken;
}

// Removes a prefix, in either letter case, if it is there.
constexpr bool skip(std::string_view& text, std::string_view prefix) {
  const auto same = [](char a, char b) { return lower(a) == lower(b); };
  const std::string_view front = text.substr(0, prefix.size());
  if (!std::equal(prefix.begin(), prefix.end(), front.begin(), front.end(), same)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

constexpr bool begins(std::string_view text, std::string_view prefix) { return skip(text, prefix); }

constexpr std::string_view trim(std::string_view text) {
  take_while(text, is_space);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

// Nothing unless all of the text is one whole number that fits.
inline std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t number = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  return stop == end && error == std::errc{} ? std::optional(number) : std::nullopt;
}

// A user's words for a message: in quotes, and cut short if they are long.
inline std::string quote(std::string_view text) {
  constexpr std::size_t longest = 100;
  return '\'' + std::string(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}

// "1 row", "2 rows".
inline std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace life::ascii
