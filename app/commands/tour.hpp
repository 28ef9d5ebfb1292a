#pragma once

#include "commands/command.hpp"

namespace life::app {

Command tour_command();

}  // namespace life::app
