#pragma once

#include <string_view>
#include <vector>

#include "analysis/objects.hpp"

namespace life::analysis {

Species species_of(const Object& object, Orbits& orbits);

// Counts the objects' pieces, commonest first, less those of some other objects.
std::vector<Species> census_of(const std::vector<Object>& objects, Orbits& orbits,
                               const std::vector<Object>& less = {});

// What an object of Conway's Life is known as; empty if nothing.
std::string_view common_name(std::string_view apgcode);

}  // namespace life::analysis
