#pragma once

#include <functional>
#include <string>
#include <vector>

namespace life::app {

enum ExitStatus : int { done = 0, difference_found = 1, bad_input = 2, limit_reached = 3, interrupted = 130 };

// One option or positional argument. The parser, --help, the man page and the completions all read these.
struct Option {
  std::string names;  // "-g,--generations", or "PATTERN" for a positional argument
  std::string value;  // what follows an option, as in "N" or "FILE"; empty for a flag or a positional
  std::string help;
  std::function<void(const std::string&)> set;  // called once for each value; may throw an Error
  std::vector<std::string> choices{};
  bool required = false;
  bool repeats = false;

  bool is_positional() const { return !names.starts_with('-'); }
  bool is_flag() const { return !is_positional() && value.empty(); }
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples{};  // whole command lines
  std::vector<Option> options{};
  std::function<ExitStatus()> run{};
  std::vector<Command> subcommands{};

  void add(const std::vector<Option>& more) { options.insert(options.end(), more.begin(), more.end()); }
};

}  // namespace life::app
