#pragma once

#include <memory>

#include "engines/engine.hpp"
#include "life/world.hpp"

namespace life {

class World::Driver {
 public:
  Driver(const Pattern& pattern, Tuning tuning);
  Integer advance(const Integer& wanted, Clock::time_point deadline) {
    return engine_->advance(wanted, deadline);
  }
  const Engine& engine() const { return *engine_; }

 private:
  std::unique_ptr<Engine> engine_;
};

}  // namespace life
