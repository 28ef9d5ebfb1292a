#pragma once

#include "formats/output.hpp"
#include "formats/unfolded.hpp"

namespace life {

// An RLE's cells, up to and including the "!", in lines of at most 70 characters.
void write_runs(const Unfolded& rows, int states, Output& out);

}  // namespace life
