#pragma once

#include "commands/command.hpp"

namespace life::app {

Command classic_command();

}  // namespace life::app
