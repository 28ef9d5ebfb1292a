#include "engines/choose.hpp"

#include <algorithm>

#include "engines/cycles.hpp"
#include "engines/dense.hpp"
#include "engines/hashlife/hashlife.hpp"
#include "engines/memory.hpp"
#include "engines/race.hpp"
#include "engines/streams/streams.hpp"
#include "engines/tiles.hpp"

namespace life {
namespace {

constexpr double always_dense_area = 1 << 17;  // stepped whole in the time that a few tiles take
constexpr int shortest_for_hashlife = 256;

// Rough figures, in seconds, that serve until a pace has been measured.
Race::Forecast forecast_tiles(const Cells& cells) {
  const double blocks = cells.block_count();
  return {blocks * 1.5e-6, blocks * 5e-9, static_cast<double>(cells.bytes()) * 1.5e-9};
}

Race::Forecaster forecast_dense(double area) {
  return [area](const Cells& cells) {
    return Race::Forecast{area * 1e-10, area * 2.5e-12, forecast_tiles(cells).to_load};
  };
}

}  // namespace

std::unique_ptr<Engine> make_engine(const Rule& rule, const Topology& topology, Tuning tuning) {
  const std::size_t memory =
      tuning.max_memory != 0 ? std::min(tuning.max_memory, safe_memory_share() / 2 * 3) : safe_memory_share();
  const auto tiles = [=] { return std::make_unique<TileEngine>(rule, topology, tuning.threads, memory); };
  const auto dense = [=] { return std::make_unique<DenseEngine>(rule, topology, tuning.threads); };
  const auto hashlife = [=]() -> std::unique_ptr<Engine> {
    auto engine = std::make_unique<HashLifeEngine>(rule, tuning.threads, memory);
    if (rule == Rule()) return std::make_unique<StreamSplitter>(std::move(engine));
    return engine;
  };
  const auto skipping = [](std::unique_ptr<Engine> engine) {
    return std::make_unique<CycleSkipper>(std::move(engine));
  };

  if (topology.is_plane() && rule.states() == 2 && tuning.engine != EngineChoice::tiles) {
    if (tuning.engine == EngineChoice::hashlife) return hashlife();
    return std::make_unique<Race>(Race::Runner{tiles}, Race::Runner{hashlife}, forecast_tiles,
                                  shortest_for_hashlife, memory);
  }
  const double area = static_cast<double>(topology.cols) * static_cast<double>(topology.rows);
  const bool fits_dense =
      topology.is_finite() && DenseEngine::bytes_for(rule, topology) <= static_cast<double>(memory);
  if (rule.births_from_nothing()) {  // no tile could ever sleep
    if (!fits_dense) throw out_of_memory(memory);
    return skipping(dense());
  }
  if (!fits_dense || tuning.engine == EngineChoice::tiles) return skipping(tiles());
  if (area <= always_dense_area) return skipping(dense());
  return skipping(
      std::make_unique<Race>(Race::Runner{dense}, Race::Runner{tiles}, forecast_dense(area), 1, memory));
}

}  // namespace life
