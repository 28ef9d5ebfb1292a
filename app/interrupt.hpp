#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <string_view>

#include "life/world.hpp"

namespace life::app {

// Ctrl-C stopped a job. main() prints what() and exits with status 130.
class Interrupted : public std::runtime_error {
 public:
  explicit Interrupted(const std::string& message = "interrupted") : std::runtime_error(message) {}
};

// For main(): Ctrl-C ends the program at once with status 130, and a closed pipe or a file grown too large
// fails the write instead of killing the program.
void install_signal_handlers();

// What Ctrl-C says when it ends the program at once. Empty: nothing.
void say_if_interrupted(std::string_view message);

void throw_if_interrupted();

// A long job. While one lives, Ctrl-C only asks it to stop, so that it can tidy up and say how far
// it got. After a second it shows a bar on standard error, if that is a terminal.
class Progress {
 public:
  // A job that is slow to stop is ended with "interrupted 40% of the way to GOAL".
  explicit Progress(std::string_view goal = "");
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();  // erases the bar

  bool report(double fraction_done);  // false once Ctrl-C was pressed
  Monitor monitor() {
    return [this](double fraction_done) { return report(fraction_done); };
  }
  void erase();  // before printing to the same terminal

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  Clock::time_point next_drawing_;
  bool on_screen_ = false;
};

}  // namespace life::app
