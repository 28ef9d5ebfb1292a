#pragma once

#include <atomic>
#include <functional>
#include <stop_token>
#include <string>

#include "viewer/events.hpp"
#include "viewer/time/simulation.hpp"

namespace life::app::viewer {

struct Model;

// Whatever costs by the pattern's size is a job, done away from the screen and strictly in order.
// Its work may touch only the Simulation; what it has to say to the Model, it returns as a sequel.
using Sequel = std::function<void(Model&)>;
using Work = std::function<Sequel(Simulation&, const Monitor&)>;

struct Job {
  Work work;
  std::stop_token stop;
};

struct Finished {
  Moment moment{};
  Sequel sequel{};
  std::string error{};
  Time took{};
};

Finished perform(const Job& job, Simulation& simulation, std::atomic<double>& progress);

std::string explained(const std::exception& error);

}  // namespace life::app::viewer
