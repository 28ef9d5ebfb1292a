#include "viewer/controls/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "interrupt.hpp"
#include "text.hpp"
#include "viewer/controls/navigation.hpp"
#include "viewer/model.hpp"
#include "viewer/saving.hpp"

namespace life::app::viewer {
namespace {

enum class Subject { present, drawing };  // the drawing is the world as it was last edited

void save_pattern_in_turn(Model& model, const std::string& file, Subject subject) {
  model.agenda.add(Chore::save, "Saving", [file, subject](Simulation& simulation, const Monitor&) -> Sequel {
    std::vector<std::string> report =
        save_pattern(subject == Subject::drawing ? simulation.start() : simulation.present(), file);
    report.insert(report.begin(), "Saved " + file);
    return [report](Model& saved) {
      saved.saved_version = saved.moment.version;
      saved.say(joined(report, "; "));
    };
  });
}

// If all of the pattern is in view the picture frames it, wherever it goes. Otherwise it shows what the
// screen does.
Recording recording_of(const Model& model, const std::string& file, const Integer& generations) {
  Recording recording{file, model.settings.picture, model.settings.speed, generations};
  recording.style.theme = model.look.theme;
  const std::optional<Rect> all = model.world().is_finite() ? rect_of(model.world()) : model.moment.bounds;
  if (all && !model.camera.shows(*all)) recording.style.view = model.camera.viewport();
  return recording;
}

void record_in_turn(Model& model, const std::string& file) {
  const Integer ten_seconds = model.settings.speed.generations_in(std::chrono::seconds(10));
  const Recording recording = recording_of(model, file, std::max<Integer>(ten_seconds, 1));
  const Work work = [recording](Simulation& simulation, const Monitor& monitor) -> Sequel {
    const std::string report = record(recording, simulation.present(), simulation, monitor);
    return [report](Model& recorded) { recorded.say(report); };
  };
  model.agenda.add(Chore::record, "Recording", work);
}

void save_as_typed(Model& model, const std::string& text, Subject subject) {
  const std::string file = file_to_save(text);
  const auto save = [file, subject](Model& asked) {
    picture_format_of(file) ? record_in_turn(asked, file) : save_pattern_in_turn(asked, file, subject);
  };
  std::error_code unknown;
  if (std::filesystem::exists(file, unknown))
    model.panel = Question{.text = file + " exists. Overwrite it?", .on_yes = save};
  else
    save(model);
}

Prompt save_prompt(Subject subject) {
  return {
      .label = subject == Subject::drawing ? "Save the drawing as" : "Save as",
      .fallback = "life.rle",
      .advice = ".rle .cells .lif .mc .txt .png .gif",
      .accept = [subject](Model& model, const std::string& text) { save_as_typed(model, text, subject); }};
}

void leave(Model& model, ExitStatus status) {
  if (model.agenda.has({Chore::save, Chore::record})) {
    // Decide once the save is known to have worked, and stay to show its error if not.
    return model.agenda.add(Chore::step, "Saving", [status](Simulation&, const Monitor&) -> Sequel {
      return [status](Model& saved) {
        if (!saved.message.is_error) leave(saved, status);
      };
    });
  }
  unless_drawing_is_lost(model, "Quit", [status](Model& leaving) {
    leaving.agenda.cancel_computing();
    leaving.exit = status;
  });
}

}  // namespace

void open_world(Model& model, const std::string& title, std::function<Reading()> read) {
  model.agenda.cancel({Chore::play, Chore::preview, Chore::search});
  const Work work = [title, read = std::move(read)](Simulation& simulation,
                                                    const Monitor& monitor) -> Sequel {
    const Reading reading = read();
    if (!monitor(1)) return {};
    simulation.open(reading.pattern);
    return [reading, title](Model& opened) { greet_world(opened, reading, title); };
  };
  model.agenda.add(Chore::open, "Opening " + title, work);
}

void greet_world(Model& model, const Reading& reading, const std::string& title) {
  model.settings.title = title;
  model.editor.reset();
  model.pause_at.reset();
  if (reading.steps) model.pause_at = model.generation() + *reading.steps;
  if (!reading.warnings.empty()) model.say(joined(reading.warnings, "; "));
  if (model.tour) return direct_scene(model);
  model.follow = Follow::off;
  fit_pattern(model);
  if (reading.format == empty_format) open_editor(model);
}

void start_empty_world(Model& model) {
  unless_drawing_is_lost(model, "Start afresh", [](Model& asked) {
    asked.tour.reset();
    const Rule& rule = asked.moment.pattern.rule;
    open_world(asked, "", [rule = rule.births_from_nothing() ? Rule() : rule] {
      return Reading{.pattern = {.rule = rule}, .format = empty_format};
    });
  });
}

void ask_for_file_to_save(Model& model) { model.panel = save_prompt(Subject::present); }
void ask_to_save_drawing(Model& model) { model.panel = save_prompt(Subject::drawing); }

void save_on_leaving(const Model& model, const Simulation& simulation) {
  const std::string& file = model.settings.output;
  if (file.empty()) return;
  if (!picture_format_of(file)) {
    for (const std::string& warning : save_pattern(simulation.present(), file)) warn(warning);
    return;
  }
  Progress progress;
  const Integer generations = model.generation() - simulation.start().generation;
  record(recording_of(model, file, generations), simulation.start(), simulation, progress.monitor());
}

bool has_unsaved_drawing(const Model& model) {
  return model.agenda.has({Chore::edit}) ||
         (model.moment.drawn && model.moment.version != model.saved_version);
}

void unless_drawing_is_lost(Model& model, const std::string& verb,
                            const std::function<void(Model&)>& action) {
  if (!has_unsaved_drawing(model)) return action(model);
  model.panel = Question{.text = fmt::format("Your drawing is unsaved. {} anyway?", verb),
                         .on_yes = action,
                         .offers_to_save = true};
}

void quit(Model& model) { leave(model, done); }

// A second Ctrl-C answers the question that the first one raised.
void interrupt(Model& model) {
  const auto* question = std::get_if<Question>(&model.panel);
  model.agenda.cancel_computing();
  if (question != nullptr && question->offers_to_save)
    model.exit = interrupted;
  else
    leave(model, interrupted);
}

}  // namespace life::app::viewer
