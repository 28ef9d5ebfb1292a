#include "viewer/controls/opening.hpp"

#include "text.hpp"
#include "viewer/controls/leaving.hpp"
#include "viewer/controls/navigation.hpp"
#include "viewer/model.hpp"

namespace life::app::viewer {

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

}  // namespace life::app::viewer
