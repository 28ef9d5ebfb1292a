#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "viewer/time/job.hpp"

namespace life::app::viewer {

// Does jobs in order on a thread of its own, which has the Simulation to itself for as long as this lives.
// Every job that was added is finished before the destructor returns.
class Worker {
 public:
  Worker(Simulation& simulation, std::function<void()> on_finish);

  void add(std::vector<Job> jobs);
  std::vector<Finished> take_finished();
  double progress() const { return progress_; }
  void wait_until_idle(Time at_most);

 private:
  void work(const std::stop_token& stop);

  Simulation& simulation_;
  std::function<void()> on_finish_;
  std::atomic<double> progress_ = 0;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;  // the first is in hand
  std::vector<Finished> finished_;
  std::jthread thread_;  // last, so that it ends first
};

}  // namespace life::app::viewer
