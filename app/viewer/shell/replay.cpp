#include "viewer/shell/replay.hpp"

#include <algorithm>

namespace life::app::viewer {

Replay::Replay(const Reading& reading, const Settings& settings, const Display& display)
    : simulation_(reading.pattern, settings.tuning),
      viewer_(reading, simulation_.moment(), settings, display),
      screen_(display.size) {
  settle();
}

void Replay::play(const std::vector<Cue>& cues, const std::function<void(const Frame&)>& shoot) {
  for (const Cue& cue : cues) {
    if (model().exit) return;
    if (const auto* event = std::get_if<Event>(&cue))
      send(*event);
    else if (const auto* pause = std::get_if<Wait>(&cue))
      wait(pause->time);
    else if (shoot)
      shoot(screen_);
  }
}

void Replay::send(const Event& event) {
  viewer_.handle(event, now_);
  settle();
}

void Replay::wait(Time time) {
  const Time until = now_ + time;
  while (now_ < until) {
    now_ = std::clamp(viewer_.deadline().value_or(until), now_, until);
    send(Tick{});
  }
}

// Every frame is drawn, as on a terminal, since ages and trails come from the frames before.
void Replay::settle() {
  std::atomic<double> progress = 0;
  for (std::vector<Job> jobs = viewer_.take_jobs(); !jobs.empty(); jobs = viewer_.take_jobs())
    for (const Job& job : jobs) viewer_.handle(perform(job, simulation_, progress), now_);
  if (viewer_.needs_drawing()) screen_ = viewer_.draw();
}

}  // namespace life::app::viewer
