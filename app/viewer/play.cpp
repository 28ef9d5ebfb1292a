#include "viewer/play.hpp"

#include "life/error.hpp"

namespace life::app {

bool has_terminal() { return false; }

ExitStatus play(const Pattern& /*pattern*/, const Integer& /*generations*/) {
  throw Error("this build has no viewer; use `life run`");
}

}  // namespace life::app
