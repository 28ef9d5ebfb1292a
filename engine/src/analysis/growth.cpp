// Seen from a gun or a puffer, nothing is ever lost: each period all is back in place, and the far end of
// the output has grown. That holds from the output's point of view too, but for the engine; so the frame is
// found by following the restless cells, those that are no periodic object on their own.
#include "analysis/growth.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

#include "analysis/census.hpp"
#include "analysis/effort.hpp"

namespace life::analysis {
namespace {

constexpr Generation longest_debris_period = 32;
constexpr Generation longest_fired_period = 128;
constexpr Generation hidden_symmetry = 12;   // the cells' period may be this multiple of the population's
constexpr Generation regularity_bonus = 64;  // regular growth is that much cheaper to run than chaos

// How far the population was seen to obey the law; none if it did not.
std::optional<Generation> test_rise(Timeline& timeline, const Rise& rise, Generation now, Generation horizon,
                                    bool thrifty) {
  Generation reached = now;
  for (Generation periods = now / rise.period / 2 + 1;; periods += periods / 2 + 1) {
    const Generation allowed = std::min(periods, (horizon - now) / rise.period);
    const Generation next = now + allowed * rise.period;
    if (next == reached) return reached;
    if (timeline.population_at(next) != rise.population_after(allowed)) return std::nullopt;
    reached = next;
    if (thrifty && reached > regularity_bonus * Effort(timeline.at(reached)).generations()) return reached;
  }
}

Shape restless_part(const Shape& cells, Orbits& orbits) {
  Shape restless;
  for (const Shape& island : islands_of(cells, interacting))
    if (!orbits.of(island, longest_debris_period))
      restless.insert(restless.end(), island.begin(), island.end());
  std::ranges::sort(restless);
  return restless;
}

bool lies_in(const Shape& whole, const Shape& part, Site shift) {
  return std::ranges::all_of(part, [&](const Spot& spot) {
    return std::ranges::binary_search(whole, Spot{spot.y + shift.y, spot.x + shift.x, spot.state});
  });
}

class EngineSearch {
 public:
  EngineSearch(Timeline& timeline, Orbits& orbits, const Rise& rise, Generation now, Generation last)
      : timeline_(timeline), orbits_(orbits), rise_(rise), start_(now - rise.length), last_(last) {}

  std::optional<Motion> find_motion() {
    // A gun may at times be nothing but still lifes and gliders in flight.
    Shape restless = restless_part(shape_of(timeline_.keep(start_)), orbits_);
    for (const Generation end = start_ + rise_.period; restless.empty() && start_ < end;)
      restless = restless_part(shape_of(timeline_.at(++start_)), orbits_);
    if (restless.empty()) return std::nullopt;
    timeline_.keep(start_);

    const Generation longest = hidden_symmetry * rise_.period;
    for (Generation period = 1; period <= longest && start_ + period <= last_; ++period) {
      if (longest % period != 0) continue;
      if (const std::optional<Motion> motion = follow(restless, period)) return motion;
    }
    return std::nullopt;
  }

  // The spaceships that one period adds.
  std::vector<Species> fired(const Motion& motion) {
    const Shape before = shape_of(timeline_.at(start_));
    Shape added;
    std::ranges::set_difference(shape_of(timeline_.at(start_ + motion.period)), before,
                                std::back_inserter(added));
    Timeline alone(cells_of(added), orbits_.plane());
    for (const Generation span : {Generation{4}, longest_fired_period}) {
      std::vector<Object> ships = separate(alone, 0, span, orbits_).objects;
      std::erase_if(ships, [](const Object& object) { return !object.orbit->motion.moves(); });
      if (!ships.empty()) return census_of(ships, orbits_);
    }
    return {};
  }

 private:
  std::optional<Motion> follow(const Shape& restless, Generation period) {
    const Shape later = shape_of(timeline_.at(start_ + period));
    std::optional<Shape> later_restless;
    for (const Spot& spot : later) {
      const Site shift{spot.x - restless.front().x, spot.y - restless.front().y};
      if (std::max(std::abs(shift.x), std::abs(shift.y)) > period || !lies_in(later, restless, shift))
        continue;
      if (!later_restless) later_restless = restless_part(later, orbits_);
      const Motion motion{period, shift.x, shift.y};
      if (lies_in(*later_restless, restless, shift) && lasts(restless, motion)) return motion;
    }
    return std::nullopt;
  }

  // Some periods on, the engine must still be there, and no more may be out of place than now. Debris from
  // the start always is; but with too short a period, so is ever more of the output.
  bool lasts(const Shape& restless, const Motion& motion) {
    const Generation round = std::lcm(std::lcm(motion.period, rise_.period), 4);
    const Generation rounds = std::min(rise_.length / round + 1, (last_ - start_ - motion.period) / round);
    if (rounds == 0) return false;
    const Generation periods = rounds * round / motion.period;
    const Generation later = start_ + rounds * round;
    const Integer misplaced_now = misplaced(start_, motion);
    return lies_in(shape_of(timeline_.keep(later)), restless, {periods * motion.dx, periods * motion.dy}) &&
           misplaced(later, motion) <= misplaced_now;
  }

  Integer misplaced(Generation generation, const Motion& motion) {
    const Cells expected = timeline_.at(generation).shifted(motion.dx, motion.dy);
    const Cells found = timeline_.at(generation + motion.period);
    return found.overlaid(expected).population() - found.population();
  }

  Timeline& timeline_;
  Orbits& orbits_;
  const Rise& rise_;
  Generation start_;
  Generation last_;
};

void find_engine(EngineSearch search, Identity& identity) {
  const std::optional<Motion> motion = search.find_motion();
  if (!motion) return;
  if (!motion->moves()) {
    identity.census = search.fired(*motion);
    if (identity.census.empty()) return;
  }
  identity.growth = motion->moves() ? Growth::puffer : Growth::gun;
  identity.motion = motion;
}

}  // namespace

std::optional<Identity> confirm_growth(Timeline& timeline, const Rise& rise, Generation now,
                                       Generation horizon, bool thrifty, Orbits& orbits) {
  const std::optional<Generation> reached = test_rise(timeline, rise, now, horizon, thrifty);
  if (!reached) return std::nullopt;
  Identity identity{.kind = Kind::grows, .examined = *reached, .motion = Motion{rise.period}};
  identity.growth = rise.degree == 1 ? Growth::linear : Growth::quadratic;
  const Setting& setting = timeline.setting();
  if (rise.degree == 1 && setting.topology.is_plane() && setting.has_objects() &&
      Effort(timeline.at(now)).can_list())
    find_engine({timeline, orbits, rise, now, *reached}, identity);
  if (rise.steady_gain) {
    const Integer gain = Integer(*rise.steady_gain) * identity.motion->period;
    if (gain % rise.period == 0 && identity.motion->period >= rise.period) identity.gain = gain / rise.period;
  }
  return identity;
}

}  // namespace life::analysis
