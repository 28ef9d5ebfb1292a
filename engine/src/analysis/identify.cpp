// The pattern is run in rounds, each as long as all before it. A round ends by watching the population, and
// whatever that hints at is then tried on the cells.
#include "life/identify.hpp"

#include <algorithm>
#include <numeric>

#include "analysis/ash.hpp"
#include "analysis/census.hpp"
#include "analysis/effort.hpp"
#include "analysis/growth.hpp"

namespace life {
namespace analysis {
namespace {

constexpr Generation first_round = 8;
constexpr Generation usual_limit = Generation{1} << 20;
constexpr Generation furthest_limit = Generation{1} << 48;
constexpr Generation unbroken_watch = 1024;  // rounds up to this long are watched from end to end
constexpr Generation turns = 4;          // a shape may come back turned or flipped, with the same population
constexpr Generation census_span = 120;  // a multiple of every common period
constexpr Generation longest_blind_span = 1024;
constexpr Generation growth_horizon = 16;  // times the age or the width, so that ships cross the pattern
constexpr State killing_state = 6;

// LifeHistory's marks only record the past; unless some kill, what is left is Life.
Pattern without_marks(Pattern pattern) {
  if (pattern.rule.family() == Rule::Family::history && pattern.cells.highest_state() < killing_state) {
    pattern.cells = pattern.counted();
    pattern.rule = Rule();
  }
  return pattern;
}

// The least period of objects that all have one velocity.
Integer common_period(const std::vector<Object>& objects) {
  Integer period = 1;
  for (const Object& object : objects) period = lcm(period, Integer(object.orbit->motion.period));
  return period;
}

class Inquiry {
 public:
  Inquiry(const Pattern& pattern, const IdentifyOptions& options, const Monitor& monitor)
      : thrifty_(!options.generations),
        limit_(thrifty_ ? usual_limit : std::min(*options.generations, Integer(furthest_limit)).get_si()),
        timeline_(moved_home(pattern), {pattern.rule, pattern.topology, options.tuning,
                                        [this, &monitor] { return !monitor || monitor(progress_); }}),
        orbits_(timeline_.setting()),
        effort_(pattern.cells) {}

  Identity conclude() {
    try {
      if (std::optional<Identity> identity = search()) return *std::move(identity);
    } catch (const Stopped&) {
      return {.examined = now_};
    }
    return {.examined = now_};
  }

 private:
  static Cells moved_home(const Pattern& pattern) {
    const std::optional<Rect> box = pattern.cells.bounds();
    const bool is_far = pattern.topology.is_plane() && box && pattern.cells.level() > 32;
    return is_far ? pattern.cells.shifted(-box->x, -box->y) : pattern.cells;
  }

  const Setting& setting() const { return timeline_.setting(); }

  std::optional<Identity> search() {
    for (Generation end = first_round;; end *= 2) {
      if (std::optional<Identity> identity = run_round(std::min(end, limit_))) return identity;
      const Generation last = thrifty_ ? std::min(limit_, effort_.generations()) : limit_;
      if (now_ >= last) return try_blind();
      progress_ = std::max(progress_, static_cast<double>(now_) / static_cast<double>(last));
    }
  }

  std::optional<Identity> run_round(Generation end) {
    const bool is_last_asked = end == limit_ && !thrifty_;
    const Generation wanted =
        is_last_asked ? end : std::clamp(end - now_, end / 4, std::max(end / 4, unbroken_watch));
    const Generation from = end - std::min(wanted, effort_.watches());
    timeline_.keep(from);
    const Cells earlier = timeline_.at(from);
    const Populations populations = watch(timeline_, from, end);
    const Cells cells = timeline_.keep(end);
    now_ = end;
    effort_ = Effort(cells, earlier);

    if (cells.empty() && !setting().rule.births_from_nothing()) return vanished();
    if (const std::optional<Calm> calm = find_calm(populations))
      if (std::optional<Identity> identity = try_calm(*calm)) return identity;
    if (setting().topology.is_finite()) return std::nullopt;
    const std::optional<Rise> rise = find_rise(populations);
    return rise ? confirm_growth(timeline_, *rise, now_, horizon(), thrifty_, orbits_) : std::nullopt;
  }

  // Cheapest first.
  std::optional<Identity> try_calm(const Calm& calm) {
    const Generation span = std::min(calm.length, std::max(turns * calm.period, now_ / 512));
    if (auto identity = try_voyage(span)) return identity;
    if (auto identity = try_return(now_ - span, calm.period, turns)) return identity;
    if (auto identity = try_ash(span)) return identity;
    return try_return(now_ - calm.length, calm.period, effort_.looks());
  }

  // With no hint: a period nearly as long as the whole run, or objects whose periods have a vast multiple.
  std::optional<Identity> try_blind() {
    if (now_ <= effort_.watches())
      if (auto identity = try_return(0, 1, effort_.looks())) return identity;
    return try_ash(std::min({now_ / 2, longest_blind_span, effort_.looks()}));
  }

  std::optional<Identity> try_return(Generation from, Generation stride, Generation looks) {
    const std::optional<Motion> motion = find_return(timeline_, from, now_, stride, looks);
    if (!motion) return std::nullopt;
    return cycle(*motion, from);
  }

  // On a torus, a spaceship is known by what it does on the plane, long before it has gone round.
  std::optional<Identity> try_voyage(Generation span) {
    if (!wraps_evenly(setting().topology) || !can_separate(span)) return std::nullopt;
    const Generation from = now_ - span;
    const Shape cells = unwrapped(shape_of(timeline_.keep(from)), setting().topology);
    const Orbit* orbit = cells.empty() ? nullptr : orbits_.of(cells, span);
    if (!orbit || !orbit->motion.moves() || !repeats(timeline_, from, orbit->motion)) return std::nullopt;
    return cycle(orbit->motion, from);
  }

  std::optional<Identity> try_ash(Generation span) {
    if (!setting().topology.is_plane() || !can_separate(span)) return std::nullopt;
    const auto objects = separate_fully(timeline_, now_ - span, span, orbits_);
    if (!objects || objects->empty()) return std::nullopt;
    const std::optional<Generation> onset = find_settling(timeline_, *objects, now_ - span, span);
    if (!onset) return std::nullopt;
    return ash(*objects, *onset);
  }

  bool can_separate(Generation span) const {
    return setting().has_objects() && effort_.can_list() && span <= effort_.looks();
  }

  Generation horizon() {
    const Rect box = timeline_.at(0).bounds().value_or(Rect{});
    const Integer scale = std::max({Integer(now_), box.width, box.height});
    return std::min(Integer(growth_horizon * scale), Integer(thrifty_ ? furthest_limit : limit_)).get_si();
  }

  Identity settled(Generation onset) {
    return {.kind = Kind::settles,
            .proved = true,
            .examined = now_,
            .settles_at = onset,
            .final_population = timeline_.at(onset).population()};
  }

  Identity periodic(Kind kind) const { return {.kind = kind, .proved = true, .examined = now_}; }

  Identity vanished() {
    const Generation onset =
        timeline_.onset(0, now_, [&](Generation then) { return timeline_.at(then).empty(); });
    return onset == 0 ? periodic(Kind::empty) : settled(onset);
  }

  // The whole world repeats from generation `known`, if not sooner.
  Identity cycle(const Motion& motion, Generation known) {
    const Generation onset =
        timeline_.onset(0, known, [&](Generation then) { return repeats(timeline_, then, motion); });
    Identity identity = onset == 0 ? periodic(motion.kind()) : settled(onset);
    identity.motion = motion;
    const Topology& world = setting().topology;
    const Generation span = world.is_plane() ? motion.period : std::min(motion.period, census_span);
    if (!can_separate(span)) return identity;

    const auto [objects, other_cells] = separate(timeline_, onset, span, orbits_);
    identity.census = census_of(objects, orbits_);
    identity.other_cells = objects.empty() ? 0 : other_cells;
    if (onset != 0 || !can_separate(motion.period)) return identity;
    const std::optional<Object> whole = as_object(shape_of(timeline_.at(0)), motion.period, world, orbits_);
    if (whole && whole->orbit->motion == motion) {
      const Species species = species_of(*whole, orbits_);
      identity.apgcode = species.apgcode;
      identity.name = species.name;
    }
    return identity;
  }

  // Its period is that of what stays behind, or of the ships if they are all there is and fly together.
  Identity ash(const std::vector<Object>& objects, Generation onset) {
    std::vector<Object> body = objects;
    const Motion& first = objects.front().orbit->motion;
    const bool is_one_body = std::ranges::all_of(
        objects, [&](const Object& object) { return same_velocity(object.orbit->motion, first); });
    if (!is_one_body) std::erase_if(body, [](const Object& object) { return object.orbit->motion.moves(); });

    const Motion pace = is_one_body ? first : Motion{};
    Identity identity = onset == 0 && is_one_body
                            ? periodic(pace.moves() ? Kind::spaceship : Kind::oscillator)
                            : settled(onset);
    identity.census = census_of(objects, orbits_);
    const Integer period = common_period(body);
    if (period > furthest_limit) {
      identity.vast_period = period;
    } else if (!body.empty()) {
      const Generation times = period.get_si() / pace.period;
      identity.motion = {period.get_si(), times * pace.dx, times * pace.dy};
    }
    return identity;
  }

  bool thrifty_;  // no limit was given, so the pattern's size sets one
  Generation limit_;
  Generation now_ = 0;
  double progress_ = 0;
  Timeline timeline_;
  Orbits orbits_;
  Effort effort_;
};

}  // namespace
}  // namespace analysis

Identity identify(const Pattern& pattern, const IdentifyOptions& options, const Monitor& monitor) {
  Identity identity = analysis::Inquiry(analysis::without_marks(pattern), options, monitor).conclude();
  identity.population = pattern.counted().population();
  identity.ships_escape = pattern.topology.is_plane();
  return identity;
}

}  // namespace life
