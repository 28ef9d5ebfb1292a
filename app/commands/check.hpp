#pragma once

#include "commands/command.hpp"

namespace life::app {

Command check_command();

}  // namespace life::app
