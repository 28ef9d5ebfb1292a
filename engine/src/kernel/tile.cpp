#include "kernel/tile.hpp"

#include <algorithm>

#include "kernel/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernel/tile.cpp"
#include <hwy/foreach_target.h>

#include "kernel/states-inl.hpp"
#include "kernel/strip-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::kernel::HWY_NAMESPACE {

inline constexpr int max_planes = 8;
using Batch = std::array<const Surroundings*, lanes>;

// Which of three tiles side by side can see any of these cells.
HWY_INLINE unsigned reach_of(Bits cells) {
  constexpr Word margin = (Word{1} << tile_margin) - 1;
  const auto any = [&](Word columns) HWY_ATTR -> unsigned {
    return !hn::AllTrue(Tag{}, (cells & repeat(columns)) == repeat(0));
  };
  return any(margin << tile_margin) | any(tile_columns) << 1 | any(margin << tile_side) << 2;
}

// Folds the differences of whole tiles, so that each costs only a few tests.
struct Differences {
  Bits top;
  Bits anywhere;
  Bits bottom;

  HWY_INLINE void add(int row, Bits differing) {
    if (row < tile_margin) top = top | differing;
    if (row >= tile_side - tile_margin) bottom = bottom | differing;
    anywhere = anywhere | differing;
  }
  HWY_INLINE Changes changes() const {
    return reach_of(top) | reach_of(anywhere) << 3 | reach_of(bottom) << 6;
  }
};

// Rows from the tiles of one row of the surroundings, each with a margin from those beside it.
template <int Middle>
HWY_INLINE void gather_band(const Batch& batch, std::ptrdiff_t first, int rows, Word* strip) {
  fill_strip(strip, rows, [&](int window, int row) HWY_ATTR {
    const Surroundings& around = *batch.at(window);
    const Bits west = load(std::get<Middle - 1>(around) + first + row);
    const Bits east = load(std::get<Middle + 1>(around) + first + row);
    return hn::Or3(hn::ShiftRight<tile_side>(west), load(std::get<Middle>(around) + first + row),
                   hn::ShiftLeft<tile_side>(east));
  });
}

void gather(const Batch& batch, std::ptrdiff_t first, Word* strip) {
  gather_band<itself - 3>(batch, first + tile_side - tile_margin, tile_margin, strip);
  gather_band<itself>(batch, first, tile_side, strip + tile_margin * lanes);
  gather_band<itself + 3>(batch, first, tile_margin, strip + (tile_margin + tile_side) * lanes);
}

// Adds to `changes`, which has an entry for each real tile of the batch.
void scatter(const Word* strip, const Batch& batch, std::ptrdiff_t first, std::span<Changes> changes) {
  std::array<Differences, lanes> differences{};
  drain_strip(strip + tile_margin * lanes, tile_side, [&](int window, int row, Bits run) HWY_ATTR {
    Word* const target = std::get<itself>(*batch.at(window)) + first + row;
    differences.at(window).add(row, run ^ load(target));
    store(run & repeat(tile_columns), target);
  });
  const Differences* difference = differences.data();
  for (Changes& change : changes) change |= difference++->changes();
}

template <class Logic>
HWY_INLINE void evolve(const Circuit& circuit, Logic& logic, Planes strips, Planes scratch, int generations) {
  // Each generation needs one row less at each end than the one before.
  for (int skipped = tile_margin - generations + 1; skipped <= tile_margin; ++skipped) {
    const auto sweep = [&](auto& swept, const Word* from, Word* to)
                           HWY_ATTR { sweep_strip(swept, from, to, skipped); };
    if (circuit.planes > 1) {
      step_states(circuit, logic, strips, scratch, sweep);
    } else {
      sweep(logic, strips.first, strips.first);
    }
  }
}

void step_batches(const Circuit& circuit, TileStep step, std::span<Surroundings* const> tiles,
                  Changes* changes) {
  HWY_ALIGN std::array<Word, (max_planes + 3) * strip_words> memory;
  const Planes strips{memory.data(), strip_words};
  const Planes scratch{strips.plane(circuit.planes), strip_words};
  if (circuit.planes > 1) std::fill(scratch.first, scratch.plane(3), 0);
  std::fill_n(changes, tiles.size(), 0);
  with_logic(circuit, [&](auto&& logic) HWY_ATTR {
    while (!tiles.empty()) {
      // Spare lanes repeat the last tile, after it: they write the same rows again.
      const std::size_t count = std::min<std::size_t>(tiles.size(), lanes);
      Batch batch;
      std::size_t window = 0;
      for (const Surroundings*& tile : batch) tile = *std::next(tiles.begin(), std::min(window++, count - 1));
      for (int plane = 0; plane < circuit.planes; ++plane)
        gather(batch, step.from + plane * tile_side, strips.plane(plane));
      evolve(circuit, logic, strips, scratch, step.generations);
      for (int plane = 0; plane < circuit.planes; ++plane) {
        scatter(strips.plane(plane), batch, step.to + plane * tile_side, {changes, count});
      }
      tiles = tiles.subspan(count);
      changes += count;
    }
  });
}

Changes compare(const Word* one, const Word* other, int planes) {
  Differences differences{};
  for (int row = 0; row < planes * tile_side; row += lanes, one += lanes, other += lanes) {
    differences.add(row % tile_side, hn::LoadU(Tag{}, one) ^ hn::LoadU(Tag{}, other));
  }
  return differences.changes();
}

}  // namespace life::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life::kernel {

void step_tiles(const Circuit& circuit, TileStep step, std::span<Surroundings* const> tiles,
                Changes* changes) {
  LIFE_DISPATCH(step_batches)(circuit, step, tiles, changes);
}

Changes compare_tiles(const Word* one, const Word* other, int planes) {
  return LIFE_DISPATCH(compare)(one, other, planes);
}

}  // namespace life::kernel
#endif
