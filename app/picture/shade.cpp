#include "picture/shade.hpp"

#include <algorithm>
#include <array>

namespace life::app {
namespace {

// A pixel's past is one byte: 1 to `memory` counts the paints it has been alive, the values above that count
// the paints since it died, and 0 is a pixel with nothing to remember.
using Past = std::uint8_t;
constexpr Past long_alive = Shader::memory;
constexpr Past just_died = long_alive + 1;
constexpr Past long_dead = long_alive + 8;
constexpr Past unseen =
    long_dead + 1;  // panned into view; if alive it counts as old, so still lifes stay calm

constexpr std::array<Shade, unseen> shade_of_past{shades::empty,  //
                                                  1,
                                                  2,
                                                  3,
                                                  3,
                                                  4,
                                                  4,
                                                  4,
                                                  4,
                                                  4,
                                                  4,
                                                  4,
                                                  4,
                                                  4,
                                                  4,
                                                  4,
                                                  5,  // alive
                                                  12,
                                                  13,
                                                  13,
                                                  14,
                                                  14,
                                                  15,
                                                  15,
                                                  15};  // dead

Past next_past(Past past, bool alive, Past steps) {
  const bool was_alive = past != 0 && past <= long_alive;
  if (alive) return past == unseen ? long_alive : was_alive ? std::min<Past>(past + steps, long_alive) : 1;
  if (was_alive) return steps == 0 ? 0 : just_died;  // a cell that was rubbed out leaves no trail
  return past == 0 || past + steps > long_dead ? 0 : past + steps;
}

// What a state means to the eye: alive, or a shade of its own, or neither.
struct Look {
  bool alive = false;
  Shade fixed = shades::empty;
};

Look look_of(State state, const Rule& rule) {
  if (state <= 1) return {.alive = state == 1};
  if (rule.family() == Rule::Family::history) {
    if (state % 2 == 1) return {true, shades::newborn};
    return {false, state == 2   ? shades::faintest_trail
                   : state == 4 ? shades::fresh_trail
                                : shades::first_dying};
  }
  const int dying_shades = shades::last_dying - shades::first_dying + 1;
  return {false, static_cast<Shade>(shades::first_dying +
                                    (state - 2) * dying_shades / std::max(rule.states() - 2, state - 1))};
}

// How many pixels apart two windows start, along one axis; at most `reach`, past which they cannot overlap.
int pixels_between(const Integer& from, const Integer& to, int scale, int reach) {
  const Integer distance = (to >> scale) - (from >> scale);
  return static_cast<int>(std::clamp<Integer>(distance, -reach, reach).get_si());
}

}  // namespace

const std::vector<Shade>& Shader::shade(const Pattern& moment, const Viewport& view) {
  shades_ = moment.cells.paint(view);
  if (!view_ || moment.generation < generation_) {
    pasts_.assign(shades_.size(), 0);
  } else if (view != *view_) {
    move_to(view);
  }
  const Past steps = moment.generation == generation_ ? 0 : 1;
  view_ = view;
  generation_ = moment.generation;

  // A Generations rule draws its own trails, and so does LifeHistory.
  const bool leaves_trails = moment.rule.family() == Rule::Family::two_state;
  auto past = pasts_.begin();
  for (Shade& pixel : shades_) {
    if ((pixel | *past) != 0) {
      const Look look = look_of(pixel, moment.rule);
      *past = look.alive || leaves_trails ? next_past(*past, look.alive, steps) : 0;
      pixel = look.fixed != shades::empty ? look.fixed : shade_of_past.at(*past);
    }
    ++past;
  }
  return shades_;
}

void Shader::move_to(const Viewport& view) {
  const Viewport& old = *view_;
  std::vector<Past> moved(shades_.size(), unseen);
  const int dx = pixels_between(old.corner.x, view.corner.x, view.scale, old.width + view.width);
  const int dy = pixels_between(old.corner.y, view.corner.y, view.scale, old.height + view.height);
  const int left = std::max(0, -dx);
  const int right = std::min(view.width, old.width - dx);
  if (view.scale == old.scale && left < right) {
    for (std::ptrdiff_t y = std::max(0, -dy); y < std::min(view.height, old.height - dy); ++y) {
      std::copy_n(pasts_.begin() + (y + dy) * old.width + left + dx, right - left,
                  moved.begin() + y * view.width + left);
    }
  }
  pasts_ = std::move(moved);
}

}  // namespace life::app
