#include "viewer/screen/canvas.hpp"

#include <algorithm>
#include <array>

namespace life::app::viewer {
namespace {

constexpr Shade ghost = shades::count;  // an overlay's cell

constexpr bool is_solid(Shade shade) { return shade == ghost || is_live(shade) || is_dying(shade); }

// Of the pixels that share a glyph, the one that gives it its colour: a ghost, else the youngest.
constexpr Shade foremost(Shade one, Shade other) {
  const bool greater_wins = one == shades::empty || other == shades::empty || one == ghost || other == ghost;
  return greater_wins ? std::max(one, other) : std::min(one, other);
}

// Turns a tile's pixels into a glyph.
class Typesetter {
 public:
  Typesetter(const Look& look, std::span<const Shade> pixels, int width) : pixels_(pixels), width_(width) {
    for (Shade shade = 1; shade < ghost; ++shade) styles_.at(shade) = look.cell(shade);
    styles_.back() = look.ghost();
  }

  Glyph glyph(Lens lens, int x, int y) const {
    if (lens.down == 4) return braille(x, y);
    if (lens.down == 2) return halves(at(x, y), at(x, y + 1));
    return lens.columns == 2 ? square(at(x, y)) : character(at(x, y));
  }

 private:
  Shade at(int x, int y) const { return pixels_[y * width_ + x]; }
  Glyph inked(wchar_t code, Shade shade) const { return {code, styles_[shade]}; }
  Glyph speck(Shade shade) const { return shade == shades::empty ? Glyph{} : inked(L'·', shade); }

  Glyph square(Shade shade) const {
    if (!is_solid(shade)) return shade == shades::empty ? Glyph{} : inked(L'░', shade);
    const bool told_by_colour = is_dying(shade) && styles_[shade].ink >= 0;
    return inked(is_live(shade) || told_by_colour ? L'█' : L'▒', shade);
  }

  Glyph character(Shade shade) const {
    if (!is_solid(shade)) return speck(shade);
    Glyph glyph = inked(is_live(shade) ? L'*' : L'o', shade);
    glyph.style.bold = glyph.style.ink >= 16;  // a thin star loses its colour; bold would change the first 16
    return glyph;
  }

  Glyph halves(Shade top, Shade bottom) const {
    const Shade front = foremost(top, bottom);
    if (!is_solid(front)) return speck(front);
    if (!is_solid(top)) return inked(L'▄', bottom);
    if (!is_solid(bottom)) return inked(L'▀', top);
    const short lower_ink = styles_[bottom].ink;
    const bool shows_both = top != bottom && (is_dying(top) || is_dying(bottom)) && lower_ink >= 0;
    return shows_both ? Glyph{L'▀', {styles_[top].ink, lower_ink}} : inked(L'█', front);
  }

  Glyph braille(int x, int y) const {
    constexpr std::array<std::array<int, 2>, 4> dots{
        {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}};
    int raised = 0;
    Shade front = shades::empty;
    for (int down = 0; down < 4; ++down) {
      for (int across = 0; across < 2; ++across) {
        const Shade shade = at(x + across, y + down);
        if (!is_solid(shade)) continue;
        raised |= dots[down][across];
        front = foremost(front, shade);
      }
    }
    return raised == 0 ? Glyph{} : inked(L'\u2800' + raised, front);
  }

  std::span<const Shade> pixels_;
  int width_;
  std::array<Style, ghost + 1> styles_{};
};

void add_overlay(std::vector<Shade>& pixels, const Overlay& overlay, Viewport view) {
  if (overlay.cells.empty()) return;
  view.corner = {view.corner.x - overlay.place.x, view.corner.y - overlay.place.y};
  std::ranges::transform(pixels, overlay.cells.paint(view), pixels.begin(),
                         [](Shade below, State above) { return above != 0 ? ghost : below; });
}

// Solid where the world ends, dashed where it joins up. An endless side is out of sight.
void draw_edge(Frame& frame, const Topology& world, const Camera& camera, const Look& look) {
  if (world.is_plane()) return;
  Area inside = camera.area_of(rect_of(world));
  if (world.cols == 0) inside = {{inside.corner.row, -1}, {inside.size.rows, camera.canvas.cols + 2}};
  if (world.rows == 0) inside = {{-1, inside.corner.col}, {camera.canvas.rows + 2, inside.size.cols}};
  frame.outline(
      {{inside.corner.row - 1, inside.corner.col - 1}, {inside.size.rows + 2, inside.size.cols + 2}},
      look.quiet(), world.edges != Edges::dead);
}

}  // namespace

// Unless asked for, they stay off the classic screen of stars, and off any where they could pass for cells.
bool shows_trails(const Look& look, const Camera& camera) {
  return look.trails.value_or(look.theme->has_trails && look.colours == 256 && look.glyphs != Glyphs::ascii &&
                              camera.zoom != zooms::characters);
}

Frame draw_canvas(const Pattern& pattern, const Camera& camera, const Look& look, Shader& shader,
                  const Overlay& overlay) {
  const Viewport view = camera.viewport();
  std::vector<Shade> pixels = shader.shade(pattern, view);
  if (!shows_trails(look, camera) && pattern.rule.family() != Rule::Family::history)
    std::ranges::replace_if(pixels, is_trail, shades::empty);
  add_overlay(pixels, overlay, view);

  Frame frame(camera.canvas);
  const Lens lens = camera.lens();
  const Typesetter typesetter(look, pixels, view.width);
  for (int row = 0; row < camera.canvas.rows; ++row) {
    for (int tile = 0; tile < view.width / lens.across; ++tile) {
      const Glyph glyph = typesetter.glyph(lens, tile * lens.across, row * lens.down);
      if (glyph.code != L' ')
        frame.fill({{row, tile * lens.columns}, {1, lens.columns}}, glyph.code, glyph.style);
    }
  }
  draw_edge(frame, pattern.topology, camera, look);
  return frame;
}

}  // namespace life::app::viewer
