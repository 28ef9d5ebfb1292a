#pragma once

#include <cstdint>
#include <span>

#include "life/quad.hpp"

namespace life::kernel {

std::uint64_t count_bits(std::span<const Word> words);

// Mirrors a block in its main diagonal: rows become columns.
void transpose(Block& block);

}  // namespace life::kernel
