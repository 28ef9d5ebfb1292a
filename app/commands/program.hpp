#pragma once

#include <string_view>

#include "commands/command.hpp"

namespace life::app {

// The whole command line: `life` and its subcommands.
Command program_command();

std::string_view version();

}  // namespace life::app
