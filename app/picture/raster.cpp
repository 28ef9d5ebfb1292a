#include "picture/raster.hpp"

#include <algorithm>
#include <utility>

namespace life::app {

std::array<std::uint8_t, 3> Raster::rgb(Shade shade) const {
  const std::uint32_t colour = theme.colours.at(shade).rgb;
  return {static_cast<std::uint8_t>(colour >> 16), static_cast<std::uint8_t>(colour >> 8),
          static_cast<std::uint8_t>(colour)};
}

void Raster::each_row(const std::vector<Shade>& shades, const Patch& patch, Shade gap,
                      const std::function<void(std::span<Shade>)>& take) const {
  constexpr int smallest_parted_cell = 6;
  const int size = framing.cell_size;
  const bool parted = size >= smallest_parted_cell && theme.has_trails;  // the plain theme is bare squares
  const int filled = parted ? size - 1 : size;
  std::vector<Shade> gap_row(static_cast<std::size_t>(patch.width) * size, gap);
  std::vector<Shade> row = gap_row;
  for (std::size_t y = patch.y; std::cmp_less(y, patch.y + patch.height); ++y) {
    const auto cells = std::span(shades).subspan(y * framing.view.width + patch.x, patch.width);
    if (size == 1) {
      std::ranges::copy(cells, row.begin());
    } else {
      for (std::size_t x = 0; x < cells.size(); ++x) std::fill_n(&row[x * size], filled, cells[x]);
    }
    for (int line = 0; line < size; ++line) take(line < filled ? row : gap_row);
  }
}

}  // namespace life::app
