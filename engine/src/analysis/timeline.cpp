#include "analysis/timeline.hpp"

#include <iterator>
#include <utility>

namespace life::analysis {

void Setting::poll() const {
  if (carry_on && !carry_on()) throw Stopped();
}

Timeline::Timeline(const Cells& start, Setting setting)
    : setting_(std::move(setting)),
      kept_{{0, {.cells = start, .rule = setting_.rule, .topology = setting_.topology}}},
      world_(kept_.at(0), setting_.tuning) {}

Cells Timeline::at(Generation generation) {
  if (const auto kept = kept_.find(generation); kept != kept_.end()) return kept->second.counted();
  go_to(generation);
  return world_.snapshot().counted();
}

Cells Timeline::keep(Generation generation) {
  if (!kept_.contains(generation)) {
    go_to(generation);
    kept_.emplace(generation, world_.snapshot());
  }
  return at(generation);
}

Word Timeline::population_at(Generation generation) {
  go_to(generation);
  return world_.population().get_ui();
}

Generation Timeline::onset(Generation low, Generation high, const std::function<bool(Generation)>& holds) {
  while (low < high) {
    // Kept generations cost nothing to reach, so they narrow the range before halving does.
    const auto later = kept_.lower_bound(high);
    const Generation kept = std::prev(later)->first;
    const Generation probe = kept >= low ? kept : low + (high - low) / 2;
    keep(probe);
    if (holds(probe)) {
      high = probe;
    } else {
      low = probe + 1;
    }
  }
  return high;
}

void Timeline::go_to(Generation generation) {
  setting_.poll();
  const auto& [nearest, pattern] = *std::prev(kept_.upper_bound(generation));
  if (generation < now_ || nearest > now_ + 1) {
    world_.set_cells(pattern.cells);
    now_ = nearest;
  }
  const auto monitor = [this](double) { return !setting_.carry_on || setting_.carry_on(); };
  if (!world_.advance(generation - now_, monitor)) throw Stopped();
  now_ = generation;
}

}  // namespace life::analysis
