#pragma once

#include <cstddef>
#include <string>

#include "life/integer.hpp"
#include "life/topology.hpp"

namespace life::app::viewer {

// In full up to `digits` digits, and past that as 1.23e45.
std::string abridged(const Integer& number, std::size_t digits = 12);

std::string world_name(const Topology& world);  // "22x80 wrap", "plane"

}  // namespace life::app::viewer
