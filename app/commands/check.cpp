#include "commands/check.hpp"

namespace life::app {

Command check_command() {
  return {.name = "check", .summary = "Check another program's output, and say why it is wrong"};
}

}  // namespace life::app
