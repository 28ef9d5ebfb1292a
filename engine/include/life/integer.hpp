#pragma once

#include <gmpxx.h>

namespace life {

// Generations, populations and coordinates are exact at any size.
using Integer = mpz_class;

}  // namespace life
