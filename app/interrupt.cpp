#include "interrupt.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "commands/command.hpp"

namespace life::app {
namespace {

using namespace std::chrono_literals;

constexpr auto quiet_start = 1s;
constexpr auto drawing_interval = 100ms;
constexpr std::size_t bar_width = 20;

// After Ctrl-C an alarm keeps breaking into any write that waits on a full pipe; stdio would only retry it.
constexpr useconds_t nudge_microseconds = 20'000;

std::atomic<int> running_jobs = 0;
std::atomic<bool> stop_requested = false;

void on_interrupt(int) {
  if (running_jobs == 0) std::_Exit(interrupted);
  stop_requested = true;
  ualarm(nudge_microseconds, nudge_microseconds);
}

bool can_draw_bar() { return isatty(STDERR_FILENO) != 0 && tcgetpgrp(STDERR_FILENO) == getpgrp(); }

// Plain ASCII of a fixed width, so that a carriage return is all that the terminal has to understand.
std::string bar_text(double fraction, std::chrono::seconds elapsed) {
  const std::string filled(static_cast<std::size_t>(fraction * bar_width), '#');
  return fmt::format("[{:-<{}}] {:3}% {:4}:{:02}", filled, bar_width, static_cast<int>(fraction * 100),
                     elapsed.count() / 60, elapsed.count() % 60);
}

}  // namespace

void install_signal_handlers() {
  struct sigaction action{};  // without SA_RESTART, so that a write to a full pipe gives way
  action.sa_handler = on_interrupt;
  sigaction(SIGINT, &action, nullptr);
  action.sa_handler = [](int) {};
  sigaction(SIGALRM, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void throw_if_interrupted() {
  if (stop_requested) throw Interrupted();
}

Progress::Progress() : next_drawing_(start_ + quiet_start) { ++running_jobs; }

Progress::~Progress() {
  erase();
  --running_jobs;
}

bool Progress::report(double fraction_done) {
  if (const auto now = Clock::now(); now >= next_drawing_) {
    next_drawing_ = now + drawing_interval;
    on_screen_ = can_draw_bar();
    const auto elapsed = std::chrono::duration_cast<std::chrono::seconds>(now - start_);
    const double fraction = fraction_done > 0 ? std::min(fraction_done, 1.0) : 0;
    if (on_screen_) std::fputs(('\r' + bar_text(fraction, elapsed)).c_str(), stderr);
  }
  return !stop_requested;
}

void Progress::erase() {
  if (!on_screen_) return;
  on_screen_ = false;
  const std::size_t width = bar_text(0, 0s).size() + 2;  // and the terminal's echo of Ctrl-C
  std::fputs(fmt::format("\r{:{}}\r", "", width).c_str(), stderr);
}

}  // namespace life::app
