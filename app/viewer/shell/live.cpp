#include "viewer/shell/live.hpp"

#include "text.hpp"
#include "viewer/controls/files.hpp"
#include "viewer/controls/leaving.hpp"
#include "viewer/saving.hpp"
#include "viewer/shell/terminal.hpp"
#include "viewer/shell/worker.hpp"
#include "viewer/viewer.hpp"

namespace life::app::viewer {
namespace {

// Most jobs are done at once. Waiting this long for them saves drawing the moment between.
constexpr Time brief_job = std::chrono::milliseconds(8);

void collect(Viewer& viewer, Worker& worker, Time now) {
  for (Finished& finished : worker.take_finished()) viewer.handle(std::move(finished), now);
  worker.add(viewer.take_jobs());
}

void converse(Viewer& viewer, Terminal& terminal, Worker& worker) {
  while (!viewer.model().exit && !terminal.fatal_signal()) {
    std::vector<Job> jobs = viewer.take_jobs();
    const bool has_new_jobs = !jobs.empty();
    worker.add(std::move(jobs));
    if (has_new_jobs) worker.wait_until_idle(brief_job);
    collect(viewer, worker, terminal.now());
    if (viewer.model().exit) return;
    if (viewer.needs_drawing() && terminal.can_take_frame()) terminal.show(viewer.draw());

    for (const Event& event : terminal.wait(viewer.deadline(), viewer.needs_drawing()))
      viewer.handle(event, terminal.now());
    const std::optional<Time> deadline = viewer.deadline();
    if ((deadline && terminal.now() >= *deadline) || !viewer.model().agenda.empty())
      viewer.handle(Tick{worker.progress()}, terminal.now());
  }
}

// Edits and saves that were asked for are still carried out.
void wind_down(Viewer& viewer, Worker& worker) {
  while (!viewer.model().agenda.empty()) {
    viewer.abandon_work();
    worker.wait_until_idle(brief_job);
    collect(viewer, worker, viewer.model().now);
  }
}

}  // namespace

ExitStatus run_live(const Reading& reading, const Settings& settings) {
  Simulation simulation(reading.pattern, settings.tuning);
  const Moment first = simulation.moment();
  std::optional<Viewer> viewer;
  std::optional<int> fatal_signal;
  std::exception_ptr failure;
  {
    const Signals signals;
    Worker worker(simulation, [&signals] { signals.wake(); });
    try {
      Terminal terminal(signals);
      viewer.emplace(reading, first, settings, terminal.display());
      converse(*viewer, terminal, worker);
      fatal_signal = terminal.fatal_signal();
    } catch (...) {
      if (!viewer) throw;
      failure = std::current_exception();
    }
    wind_down(*viewer, worker);
  }
  if (!fatal_signal && !failure) {
    try {
      save_on_leaving(viewer->model(), simulation);
      return *viewer->model().exit;
    } catch (...) {
      failure = std::current_exception();
    }
  }
  if (has_unsaved_drawing(viewer->model())) warn("your unsaved drawing is in " + rescue(simulation.start()));
  if (failure) std::rethrow_exception(failure);
  return static_cast<ExitStatus>(128 + *fatal_signal);
}

}  // namespace life::app::viewer
