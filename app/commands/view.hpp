#pragma once

#include "commands/command.hpp"

namespace life::app {

Command view_command();

}  // namespace life::app
