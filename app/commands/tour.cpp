#include "commands/tour.hpp"

#include "viewer/play.hpp"

namespace life::app {

Command tour_command() {
  return {.name = "tour", .summary = "Play the bundled patterns one after another, with captions", .run = [] {
            return play({}, 0);
          }};
}

}  // namespace life::app
