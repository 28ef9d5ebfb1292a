#include "picture/shade.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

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

// Each shade lasts longer than the one before, so that a change is most striking while it is new.
Shade shade_of(Past past) {
  if (past == 0) return shades::empty;
  if (past <= long_alive) return shades::newborn + std::bit_width(past) - 1;
  return shades::fresh_trail + std::bit_width<Past>(past - long_alive) - 1;
}
static_assert(shades::newborn + std::bit_width(long_alive) - 1 == shades::oldest);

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

struct Outcome {
  Past past;
  Shade shade;
};
using Outcomes = std::array<Outcome, unseen + 1>;  // by Past

// By state. A table, because a soup's pixels defeat branch prediction.
std::vector<Outcomes> outcomes_for(const Rule& rule, Past steps) {
  const bool leaves_trails = rule.family() == Rule::Family::two_state;  // the others draw their own
  std::vector<Outcomes> outcomes(rule.states());
  for (int state = 0; state < rule.states(); ++state) {
    const Look look = look_of(static_cast<State>(state), rule);
    for (Past past = 0; past <= unseen; ++past) {
      const Past next = look.alive || leaves_trails ? next_past(past, look.alive, steps) : 0;
      outcomes[state][past] = {next, look.fixed != shades::empty ? look.fixed : shade_of(next)};
    }
  }
  return outcomes;
}

// Most of a large picture is empty, and is skipped this many pixels at a time.
constexpr std::size_t stretch = 128;

bool is_blank(std::span<const std::uint8_t> bytes) {
  static constexpr std::array<std::uint8_t, stretch> zeros{};
  return std::equal(bytes.begin(), bytes.end(), zeros.begin());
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

  const std::vector<Outcomes> outcomes = outcomes_for(moment.rule, steps);
  for (std::size_t start = 0; start < shades_.size(); start += stretch) {
    const std::size_t length = std::min(stretch, shades_.size() - start);
    const auto pixels = std::span(shades_).subspan(start, length);
    const auto pasts = std::span(pasts_).subspan(start, length);
    if (is_blank(pixels) && is_blank(pasts)) continue;
    for (std::size_t i = 0; i < length; ++i) {
      const Outcome outcome = outcomes[std::min<std::size_t>(pixels[i], outcomes.size() - 1)][pasts[i]];
      pixels[i] = outcome.shade;
      pasts[i] = outcome.past;
    }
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
