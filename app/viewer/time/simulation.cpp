#include "viewer/time/simulation.hpp"

#include <algorithm>
#include <utility>

namespace life::app::viewer {
namespace {

constexpr std::size_t most_undos = 1000;

// A viewer runs for hours, and HashLife's cache would grow to fill whatever it is allowed.
Tuning with_modest_memory(Tuning tuning) {
  if (tuning.max_memory == 0) tuning.max_memory = std::min(std::size_t{1} << 30, safe_memory_share());
  return tuning;
}

std::size_t history_budget(const Tuning& tuning) {
  return std::min(std::size_t{64} << 20, tuning.max_memory / 4);
}

}  // namespace

Simulation::Simulation(const Pattern& pattern, const Tuning& tuning)
    : tuning_(with_modest_memory(tuning)),
      version_{pattern, pattern},
      history_(Step(pattern), history_budget(tuning_)),
      world_(std::in_place, pattern, tuning_) {}

Moment Simulation::moment() const {
  const Step& now = history_.last();
  const bool repeats = cycle_ && now.generation >= cycle_->since;
  return {present(),       now.population, now.bounds, repeats ? cycle_ : std::nullopt,
          version_.number, version_.drawn};
}

Pattern Simulation::pattern_at(const Step& step) const {
  Pattern pattern = start();
  pattern.cells = step.cells;
  pattern.generation = step.generation;
  return pattern;
}

std::vector<Pattern> Simulation::recent(std::size_t count) const {
  const std::list<Step>& steps = history_.steps();
  std::vector<Pattern> patterns;
  for (auto step = std::prev(steps.end(), std::min(count, steps.size())); step != steps.end(); ++step)
    patterns.push_back(pattern_at(*step));
  return patterns;
}

void Simulation::go_to(const Integer& generation, const Monitor& monitor) {
  if (generation < present().generation)
    go_back(generation, monitor);
  else if (generation > present().generation)
    go_forward(generation, monitor);
}

void Simulation::go_forward(const Integer& generation, const Monitor& monitor) {
  World world = world_ ? *std::exchange(world_, std::nullopt) : World(present(), tuning_);
  world.advance(generation - world.generation(), monitor);
  if (world.generation() > present().generation) {
    history_.append(Step(world.snapshot()));
    version_.present = pattern_at(history_.last());
    if (!cycle_) cycle_ = find_cycle(history_, present(), tuning_, monitor);
  }
  world_ = std::move(world);
}

void Simulation::go_back(const Integer& generation, const Monitor& monitor) {
  world_.reset();
  History past = history_;
  past.forget_after(generation);
  if (past.last().generation < generation) {
    // One step back is seldom the last, so leave stepping stones, closer and closer to the goal.
    World world(pattern_at(past.last()), tuning_);
    for (const int short_by : {65536, 4096, 256, 16, 4, 0}) {
      const Integer leg = generation - short_by - world.generation();
      if (leg <= 0) continue;
      if (!world.advance(leg, monitor)) return;
      past.append(Step(world.snapshot()));
    }
    world_ = std::move(world);
  }
  history_ = std::move(past);
  version_.present = pattern_at(history_.last());
}

void Simulation::adopt(Version version) {
  World world(version.present, tuning_);  // refuses what the rule or the world cannot hold
  History history(Step(version.start), history_budget(tuning_));
  if (version.present.generation > version.start.generation) history.append(Step(version.present));
  world_ = std::move(world);
  history_ = std::move(history);
  version_ = std::move(version);
  cycle_.reset();
}

void Simulation::open(const Pattern& pattern) {
  adopt({pattern, pattern, ++versions_});
  undone_to_.clear();
  redone_to_.clear();
}

void Simulation::edit(const Pattern& edited, bool continues_last_edit) {
  Version before = version_;
  adopt({edited, edited, ++versions_, true});
  redone_to_.clear();
  if (!continues_last_edit) undone_to_.push_back(std::move(before));
  if (undone_to_.size() > most_undos) undone_to_.pop_front();
}

bool Simulation::take_from(std::deque<Version>& source, std::deque<Version>& other) {
  if (source.empty()) return false;
  Version left = version_;
  adopt(source.back());
  source.pop_back();
  other.push_back(std::move(left));
  return true;
}

}  // namespace life::app::viewer
