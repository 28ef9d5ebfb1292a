#include <fmt/format.h>

#include "life/identify.hpp"

namespace life {

std::string describe(const Identity& identity) {
  return fmt::format("Unknown after {} generations.", identity.examined.get_str());
}

}  // namespace life
