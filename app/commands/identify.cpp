#include "commands/identify.hpp"

namespace life::app {

Command identify_command() {
  return {.name = "identify", .summary = "Say what a pattern is, or what it becomes"};
}

}  // namespace life::app
