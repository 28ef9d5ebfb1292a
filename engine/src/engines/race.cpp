#include "engines/race.hpp"

#include <algorithm>
#include <utility>

#include "life/error.hpp"

namespace life {
namespace {

constexpr double share_of_past = 0.06;
constexpr double shortest_trial = 0.001;

// How much is bet on the bold engine.
struct Stakes {
  double share_of_future;
  double patience;         // but no more than this many times the past
  double least_handovers;  // a shorter trial would show nothing
  double penalty;          // on a trial that got nowhere
};

Stakes stakes_for(Engine::Character character) {
  if (character == Engine::Character::repetitive) return {0.4, 8, 4, 1};
  // A young pattern soon gets cheaper, so its future is less than it seems.
  return character == Engine::Character::chaotic ? Stakes{0.03, 0.1, 16, 3} : Stakes{0.03, 8, 4, 3};
}

Clock::time_point after(double seconds, Clock::time_point deadline) {
  const Clock::time_point now = Clock::now();
  if (seconds >= std::chrono::duration<double>(deadline - now).count()) return deadline;
  return now + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

}  // namespace

Race::Race(Runner steady, Runner bold, Forecaster forecast, int shortest_dash, std::size_t max_memory)
    : steady_(std::move(steady)),
      bold_(std::move(bold)),
      forecast_(std::move(forecast)),
      shortest_dash_(shortest_dash),
      max_memory_(max_memory) {}

void Race::load(const Cells& cells) {
  leader_ = nullptr;
  waiting_ = cells;
  steady_cost_ = forecast_(cells);
  last_pace_ = steady_cost_.per_generation;
  handover_time_ = 2 * steady_cost_.to_load_bold;
}

std::optional<Integer> Race::population() {
  return leader_ != nullptr ? leader_->engine->population() : std::nullopt;
}

std::size_t Race::bytes() const {
  return (steady_.engine ? steady_.engine->bytes() : 0) + (bold_.engine ? bold_.engine->bytes() : 0);
}

// Even for an endless job the steady engine gets a turn now and then: it is the quicker way through chaos.
double Race::allowance(const Integer& wanted) const {
  const double future = wanted.get_d() * steady_cost_.per_generation;
  const Stakes stakes = stakes_for(character_);
  const double patience = stakes.patience * (steady_time_ + shortest_trial);
  return share_of_past * steady_time_ + std::min(stakes.share_of_future * future, patience) - lost_;
}

Race::Runner& Race::choose(const Integer& wanted) {
  if (steady_.has_failed) return bold_;
  if (bold_.has_failed) return steady_;
  const double return_fare = 2 * steady_cost_.to_load;
  if (leader_ == &bold_)
    return stint_lost_ < std::max(allowance(wanted), 0.0) + return_fare + grace_ ? bold_ : steady_;
  if (leader_ == nullptr)
    return steady_cost_.to_load > 8 * steady_cost_.to_load_bold + shortest_trial ? bold_ : steady_;
  const double least =
      std::max({shortest_trial, lost_ / 2, stakes_for(character_).least_handovers * handover_time_});
  return wanted >= shortest_dash_ && allowance(wanted) >= least ? bold_ : steady_;
}

void Race::hand_over(Runner& runner) {
  const Clock::time_point start = Clock::now();
  const bool was_bold = leader_ == &bold_;
  waiting_ = cells();
  if (was_bold && !bold_.has_failed) {
    // The pattern may have outgrown the steady engine meanwhile.
    const Forecast now = forecast_(waiting_);
    if (now.to_load > 2 * steady_cost_.to_load && now.to_load > stint_lost_) {
      steady_cost_ = now;
      waiting_ = {};
      return;
    }
  }
  leader_ = nullptr;
  const bool was_hopeless = stint_lost_ > 0.9 * stint_time_;
  lost_ += std::max(std::exchange(stint_lost_, 0), 0.0) * (was_hopeless ? stakes_for(character_).penalty : 1);
  stint_time_ = grace_ = 0;
  steady_.engine.reset();  // only the bold engine learns anything worth keeping
  if (bold_.has_failed) bold_.engine.reset();
  if (!runner.engine) runner.engine = runner.make();
  runner.engine->load(waiting_);
  leader_ = &runner;
  waiting_ = {};
  if (!was_bold && steady_time_ == 0) return;
  handover_time_ = seconds_since(start);
  lost_ += handover_time_;
}

Integer Race::run(const Integer& wanted, Clock::time_point deadline) {
  const Clock::time_point start = Clock::now();
  if (leader_ == &steady_) {
    Integer done =
        steady_.engine->advance(wanted, after(std::max(shortest_trial / 4, steady_time_ / 2), deadline));
    const double time = seconds_since(start);
    // One slow turn may only mean that the machine was busy.
    const double pace = time / done.get_d();
    steady_cost_.per_generation = std::min(pace, 1.5 * std::exchange(last_pace_, pace));
    character_ = steady_.engine->character();
    steady_time_ += time;
    stint_time_ += time;
    return done;
  }
  Integer done = bold_.engine->advance(
      wanted, after(std::max(shortest_trial, allowance(wanted) - stint_lost_), deadline));
  const double time = seconds_since(start);
  stint_time_ += time;
  // Past gains count only so far, or a turn for the worse would go unnoticed.
  stint_lost_ = std::max(stint_lost_ + time - done.get_d() * steady_cost_.per_generation, -stint_time_);
  if (done > 0) grace_ = stint_lost_ < 0 ? 4 * stint_time_ : 0;
  return done;
}

Integer Race::advance(const Integer& wanted, Clock::time_point deadline) {
  Runner* runner = &choose(wanted);
  try {
    if (runner != leader_) hand_over(*runner);
    runner = leader_;
    if (bytes() > max_memory_) other_than(*runner).engine.reset();
    return run(wanted, deadline);
  } catch (const LimitError&) {
    if (other_than(*runner).has_failed || runner->has_failed) throw;
    runner->has_failed = true;
    return 0;
  }
}

}  // namespace life
