// Looking at part of Cells, at a cost set by that part's size.

#include <algorithm>
#include <bit>

#include "cells/tree.hpp"

namespace life {
namespace {

// The aligned square of a level below the root's that holds a cell.
const Quad* square_holding(const Quad::Ptr& root, int root_level, const Point& cell, int level) {
  if (std::max(tree::level_holding(cell.x), tree::level_holding(cell.y)) > root_level) return nullptr;
  const Quad::Ptr* quad = &tree::child(root, cell.x >= 0, cell.y >= 0);
  for (int below = root_level - 2; *quad && below >= level; --below) {
    quad = &tree::child(*quad, tree::bit(cell.x, below), tree::bit(cell.y, below));
  }
  return quad->get();
}

class Canvas {
 public:
  explicit Canvas(const Viewport& view) : view_(view), pixels_(std::size_t{1} * view.width * view.height) {}

  // `corner` is in pixels.
  void draw(const Quad& quad, int level, Site corner) {
    const std::int64_t size = std::int64_t{1} << (level - view_.scale);
    if (corner.x >= view_.width || corner.y >= view_.height) return;
    if (corner.x + size <= 0 || corner.y + size <= 0) return;
    if (size == 1) return put(corner, 1);
    if (level == block_level) return draw_leaf(quad, corner);
    tree::for_each_child(quad, [&](const Quad::Ptr& child, bool east, bool south) {
      draw(*child, level - 1, {corner.x + east * size / 2, corner.y + south * size / 2});
    });
  }

  std::vector<State> finish() && { return std::move(pixels_); }

 private:
  void draw_leaf(const Quad& leaf, Site corner) {
    const int scale = view_.scale;
    const Word pixel_mask = (Word{1} << (1 << scale)) - 1;
    const bool has_states = scale == 0 && leaf.planes.size() > 1;
    Word band = 0;  // the rows of one row of pixels, merged
    int y = 0;
    for (const Word row : leaf.occupied()) {
      band |= row;
      const bool ends_band = (y + 1) % (1 << scale) == 0;
      while (ends_band && band != 0) {
        const int x = std::countr_zero(band) >> scale;
        put({corner.x + x, corner.y + (y >> scale)}, has_states ? leaf.at(x, y) : 1);
        band &= ~(pixel_mask << (x << scale));
      }
      ++y;
    }
  }

  void put(Site pixel, State state) {
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= view_.width || pixel.y >= view_.height) return;
    pixels_.at(pixel.y * view_.width + pixel.x) = state;
  }

  const Viewport& view_;
  std::vector<State> pixels_;
};

}  // namespace

State Cells::at(const Point& cell) const {
  const Quad* leaf = square_holding(root_, level_, cell, block_level);
  return leaf == nullptr ? 0 : leaf->at(tree::offset_in_block(cell.x), tree::offset_in_block(cell.y));
}

std::vector<State> Cells::paint(const Viewport& view) const {
  // Two by two squares of this level cover the view.
  const auto longer_side = static_cast<unsigned>(std::max(view.width, view.height));
  const int level = std::max(block_level, view.scale + static_cast<int>(std::bit_width(longer_side)));
  const int root_level = std::max(level_, level + 1);
  const Quad::Ptr root = tree::raised(*this, root_level);
  Canvas canvas(view);
  for (const int south : {0, 1}) {
    for (const int east : {0, 1}) {
      const Point corner{((view.corner.x >> level) + east) << level, ((view.corner.y >> level) + south)
                                                                         << level};
      const Quad* square = square_holding(root, root_level, corner, level);
      if (square == nullptr) continue;
      const Integer x = (corner.x >> view.scale) - (view.corner.x >> view.scale);
      const Integer y = (corner.y >> view.scale) - (view.corner.y >> view.scale);
      canvas.draw(*square, level, {x.get_si(), y.get_si()});
    }
  }
  return std::move(canvas).finish();
}

}  // namespace life
