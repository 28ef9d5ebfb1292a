#pragma once

#include <functional>
#include <memory>

#include "engines/engine.hpp"

namespace life {

// Two engines as one: a steady one, whose pace is known, and a bold one, which may be far faster or far
// slower. The bold one runs for as long as the time it has lost against the steady one's pace stays within
// an allowance, a small share of the whole job. So the wrong choice costs little, whichever it is.
// The share is larger once the steady engine has seen the pattern repeat itself.
class Race final : public Engine {
 public:
  struct Runner {
    std::function<std::unique_ptr<Engine>()> make;
    std::unique_ptr<Engine> engine{};
    bool has_failed = false;  // it ran out of memory
  };

  // What the steady engine is expected to take for some cells, in seconds.
  struct Forecast {
    double to_load;
    double per_generation;
    double to_load_bold;  // and what the bold one is
  };
  using Forecaster = std::function<Forecast(const Cells&)>;

  // The bold engine is not tried for fewer than `shortest_dash` generations.
  Race(Runner steady, Runner bold, Forecaster forecast, int shortest_dash, std::size_t max_memory);

  void load(const Cells& cells) override;
  Integer advance(const Integer& wanted, Clock::time_point deadline) override;
  Cells cells() const override { return leader_ != nullptr ? leader_->engine->cells() : waiting_; }
  std::optional<Integer> population() override;
  std::size_t bytes() const override;

 private:
  Runner& other_than(const Runner& runner) { return &runner == &bold_ ? steady_ : bold_; }
  double allowance(const Integer& wanted) const;
  Runner& choose(const Integer& wanted);
  void hand_over(Runner& runner);
  Integer run(const Integer& wanted, Clock::time_point deadline);

  Runner steady_;
  Runner bold_;
  Forecaster forecast_;
  int shortest_dash_;
  std::size_t max_memory_;
  Runner* leader_ = nullptr;  // the one that has the cells; else they are waiting
  Cells waiting_;
  Character character_ = Character::unknown;  // as the steady engine last saw it

  // In seconds.
  Forecast steady_cost_{};
  double last_pace_ = 0;
  double steady_time_ = 0;
  double lost_ = 0;        // by the bold engine, handovers included
  double stint_lost_ = 0;  // since it last took over; below zero while it gains
  double stint_time_ = 0;
  double grace_ = 0;  // how long it may go without a result, on the strength of its last
  double handover_time_ = 0;
};

}  // namespace life
