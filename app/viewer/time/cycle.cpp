#include "viewer/time/cycle.hpp"

#include <algorithm>
#include <vector>

namespace life::app::viewer {
namespace {

// Only on the plane does a pattern that comes back elsewhere go on doing so.
bool comes_back_as(const Step& earlier, const Step& later, const Topology& world) {
  if (earlier.population != later.population) return false;
  if (earlier.bounds == later.bounds) return earlier.cells == later.cells;
  const Rect& from = *earlier.bounds;
  const Rect& to = *later.bounds;
  return world.is_plane() && from.width == to.width && from.height == to.height &&
         earlier.cells.shifted(to.x - from.x, to.y - from.y) == later.cells;
}

// With repeats. None if the number has a factor too large to be sure of.
std::optional<std::vector<long>> prime_factors(Integer number) {
  constexpr long largest_tried = 10'000;
  std::vector<long> factors;
  for (long factor = 2; factor <= largest_tried && number > 1; ++factor) {
    for (; number % factor == 0; number /= factor) factors.push_back(factor);
  }
  if (number > largest_tried * largest_tried) return std::nullopt;
  if (number > 1) factors.push_back(number.get_si());
  return factors;
}

}  // namespace

std::optional<Cycle> find_cycle(const History& history, const Pattern& present, const Tuning& tuning,
                                const Monitor& monitor) {
  const Step& now = history.last();
  const auto match =
      std::find_if(std::next(history.steps().rbegin()), history.steps().rend(),
                   [&](const Step& step) { return comes_back_as(step, now, present.topology); });
  if (match == history.steps().rend()) return std::nullopt;

  // Generations were skipped, so the gap is only some multiple of the period.
  Integer period = now.generation - match->generation;
  const auto factors = prime_factors(period);
  if (!factors) return std::nullopt;
  long needed = 0;  // a factor that cannot be taken out again
  for (const long factor : *factors) {
    if (factor == needed) continue;
    World trial(present, tuning);
    if (!monitor(1) || !trial.advance(period / factor, monitor)) return std::nullopt;
    if (comes_back_as(now, Step(trial.snapshot()), present.topology))
      period /= factor;
    else
      needed = factor;
  }
  return Cycle{period, match->generation, match->bounds != now.bounds};
}

}  // namespace life::app::viewer
