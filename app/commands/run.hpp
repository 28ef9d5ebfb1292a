#pragma once

#include "commands/command.hpp"

namespace life::app {

Command run_command();

}  // namespace life::app
