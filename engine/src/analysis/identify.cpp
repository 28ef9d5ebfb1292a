#include "life/identify.hpp"

namespace life {

Identity identify(const Pattern& pattern, const IdentifyOptions&, const Monitor&) {
  return {.population = pattern.counted().population()};
}

}  // namespace life
