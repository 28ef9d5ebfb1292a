#pragma once

#include <optional>

#include "analysis/cycle.hpp"
#include "analysis/trend.hpp"

namespace life::analysis {

// Puts a rise seen up to generation `now` to the test, as far as `horizon`, and looks on the cells for the
// gun or puffer behind it. With `thrifty` it stops sooner if the pattern gets large. None if the rise fails.
std::optional<Identity> confirm_growth(Timeline& timeline, const Rise& rise, Generation now,
                                       Generation horizon, bool thrifty, Orbits& orbits);

}  // namespace life::analysis
