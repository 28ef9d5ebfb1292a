#pragma once

#include <vector>

#include "analysis/objects.hpp"
#include "analysis/study.hpp"

// Once a pattern's final course is proved, these work out since when, and what it consists of.
namespace life::analysis {

// No cell is left now.
Identity vanishing_verdict(Study& study);

// The whole world repeats from generation `known`, if not sooner.
Identity cycle_verdict(Study& study, const Motion& motion, Generation known);

// From `onset` there are only these objects, which never meet.
Identity ash_verdict(Study& study, const std::vector<Object>& objects, Generation onset);

}  // namespace life::analysis
