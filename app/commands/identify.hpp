#pragma once

#include "commands/command.hpp"

namespace life::app {

Command identify_command();

}  // namespace life::app
