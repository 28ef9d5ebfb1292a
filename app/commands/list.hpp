#pragma once

#include "commands/command.hpp"

namespace life::app {

Command list_command();

}  // namespace life::app
