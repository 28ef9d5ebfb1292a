#include "engines/driver.hpp"

#include "engines/dense.hpp"
#include "engines/hashlife/hashlife.hpp"
#include "engines/memory.hpp"
#include "engines/tiles.hpp"

namespace life {

World::Driver::Driver(const Pattern& pattern, Tuning tuning) {
  if (tuning.max_memory == 0) tuning.max_memory = safe_memory_share();
  const Topology& topology = pattern.topology;
  const bool suits_dense = topology.is_finite() && topology.cols * topology.rows <= 1 << 26;
  if (pattern.rule.births_from_nothing() || (suits_dense && tuning.engine != EngineChoice::tiles)) {
    engine_ = std::make_unique<DenseEngine>(pattern.rule, topology, tuning.threads);
  } else if (tuning.engine == EngineChoice::hashlife && topology.is_plane() && pattern.rule.states() == 2) {
    engine_ = std::make_unique<HashLifeEngine>(pattern.rule, tuning.max_memory);
  } else {
    engine_ = std::make_unique<TileEngine>(pattern.rule, topology, tuning.threads, tuning.max_memory);
  }
  engine_->load(pattern.cells);
}

}  // namespace life
