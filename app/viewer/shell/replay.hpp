#pragma once

#include <functional>
#include <string>
#include <vector>

#include "viewer/shell/script.hpp"
#include "viewer/viewer.hpp"

namespace life::app::viewer {

// The viewer with no terminal, on a simulated clock. Each event's jobs are done before the next event.
class Replay {
 public:
  Replay(const Reading& reading, const Settings& settings, const Display& display);

  // Stops early if the viewer quits. `shoot` gets the screen at each Shot.
  void play(const std::vector<Cue>& cues, const std::function<void(const Frame&)>& shoot = {});

  const Frame& screen() const { return screen_; }
  const Model& model() const { return viewer_.model(); }
  const Simulation& simulation() const { return simulation_; }

 private:
  void send(const Event& event);
  void wait(Time time);
  void settle();

  Simulation simulation_;
  Viewer viewer_;
  Frame screen_;
  Time now_{};
};

}  // namespace life::app::viewer
