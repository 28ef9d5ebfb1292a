#include "commands/list.hpp"

namespace life::app {

Command list_command() { return {.name = "list", .summary = "List the bundled patterns"}; }

}  // namespace life::app
