#pragma once

#include <string>
#include <vector>

#include "commands/command.hpp"

namespace life::app {

struct Request {
  const Command* command = nullptr;  // within the program's table
  std::string path;                  // the words that name it: "life classic mold"
  bool wants_help = false;
};

// Finds the command that the arguments name and, unless they ask for help, sets its options.
// If they name none, they are for the program's first command. Throws an Error for bad usage.
Request parse(const Command& program, std::vector<std::string> arguments);

}  // namespace life::app
