#include "commands/view.hpp"

#include "viewer/play.hpp"

namespace life::app {

Command view_command() {
  return {.name = "view", .summary = "Animate a pattern in the terminal", .run = [] { return play({}, 0); }};
}

}  // namespace life::app
