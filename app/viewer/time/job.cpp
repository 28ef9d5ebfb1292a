#include "viewer/time/job.hpp"

#include <new>

namespace life::app::viewer {

Finished perform(const Job& job, Simulation& simulation, std::atomic<double>& progress) {
  const Monitor monitor = [&](double fraction) {
    progress = fraction;
    return !job.stop.stop_requested();
  };
  Finished finished;
  try {
    if (monitor(0)) finished.sequel = job.work(simulation, monitor);
  } catch (const std::exception& error) {
    finished.error = explained(error);
  }
  finished.moment = simulation.moment();
  return finished;
}

std::string explained(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what();
}

}  // namespace life::app::viewer
