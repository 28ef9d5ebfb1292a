#include "commands/classic.hpp"

namespace life::app {

Command classic_command() { return {.name = "classic", .summary = "Run one of the classroom programs"}; }

}  // namespace life::app
