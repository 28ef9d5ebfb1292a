#include "viewer/shell/worker.hpp"

#include <algorithm>
#include <utility>

namespace life::app::viewer {

Worker::Worker(Simulation& simulation, std::function<void()> on_finish)
    : simulation_(simulation),
      on_finish_(std::move(on_finish)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Worker::add(std::vector<Job> jobs) {
  if (jobs.empty()) return;
  {
    const std::scoped_lock lock(mutex_);
    std::ranges::move(jobs, std::back_inserter(jobs_));
  }
  changed_.notify_all();
}

std::vector<Finished> Worker::take_finished() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(finished_, {});
}

void Worker::wait_until_idle(Time at_most) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, at_most, [this] { return jobs_.empty(); });
}

void Worker::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
    const Job job = std::move(jobs_.front());
    lock.unlock();
    const auto start = std::chrono::steady_clock::now();
    Finished finished = perform(job, simulation_, progress_);
    finished.took = std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start);
    lock.lock();
    finished_.push_back(std::move(finished));
    jobs_.pop_front();
    lock.unlock();
    changed_.notify_all();
    on_finish_();
    lock.lock();
  }
}

}  // namespace life::app::viewer
