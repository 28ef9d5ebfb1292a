#pragma once

#include <string>

#include "life/check.hpp"

namespace life::app {

// Each ends in a line end.
std::string verdict_line(const std::string& file, const Verdict& verdict);
std::string verdict_json(const std::string& file, const Verdict& verdict);
std::string verdict_in_full(const std::string& file, const Verdict& verdict, const Topology& world);

}  // namespace life::app
