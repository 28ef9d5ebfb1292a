#include "viewer/panels/browser.hpp"

#include <algorithm>
#include <utility>

#include "life/error.hpp"
#include "viewer/controls/leaving.hpp"
#include "viewer/controls/opening.hpp"
#include "viewer/model.hpp"
#include "viewer/panels/browser_view.hpp"

namespace life::app::viewer {
namespace {

void open_browser(Model& model, bool picks_stamp) {
  model.agenda.cancel({Chore::play, Chore::search});
  model.panel = Browser{.picks_stamp = picks_stamp};
  search_again(model);
}

void open_entry(Model& model, const Entry& entry) {
  model.tour.reset();
  open_world(model, entry.label, [entry, soup = soup_source(model)] { return read_entry(entry, soup); });
  ++model.settings.seed;
}

}  // namespace

void browse_to_open(Model& model) { open_browser(model, false); }
void browse_for_stamp(Model& model) { open_browser(model, true); }

void search_again(Model& model) {
  auto& browser = std::get<Browser>(model.panel);
  browser.entries = entries_for(browser.query);
  browser.selected = 0;
  load_preview(model);
}

void move_selection(Model& model, int rows) {
  auto& browser = std::get<Browser>(model.panel);
  const int last = std::max(0, static_cast<int>(browser.entries.size()) - 1);
  const int selected = std::clamp(browser.selected + rows, 0, last);
  if (std::exchange(browser.selected, selected) != selected) load_preview(model);
}

void switch_shelf(Model& model) {
  std::string& query = std::get<Browser>(model.panel).query;
  query = query.find('/') == std::string::npos ? "./" : "";
  search_again(model);
}

void choose_entry(Model& model) {
  auto& browser = std::get<Browser>(model.panel);
  if (browser.chosen() == nullptr) return;
  const Entry entry = *browser.chosen();
  if (entry.type == Entry::Type::folder) {
    browser.query = entry.target;
    return search_again(model);
  }
  const bool picks_stamp = browser.picks_stamp;
  model.agenda.cancel({Chore::preview});
  model.panel = {};
  if (!picks_stamp)
    return unless_drawing_is_lost(model, "Open another", [entry](Model& asked) { open_entry(asked, entry); });
  if (!is_small(entry)) throw LimitError("a stamp is limited to a megabyte; o opens it", {entry.label});
  pick_up_stamp(model, read_entry(entry, soup_source(model)).pattern, entry.label);
}

// One click selects, and a second chooses.
void browse_by_mouse(Model& model, const Mouse& mouse) {
  using enum Mouse::Action;
  if (mouse.action == wheel_up || mouse.action == wheel_down)
    return move_selection(model, mouse.action == wheel_up ? -1 : 1);
  const Area list = list_area(model);
  if (mouse.action != press || mouse.at.col > list.right() || mouse.at.row < list.corner.row ||
      mouse.at.row > list.bottom())
    return;
  const auto& browser = std::get<Browser>(model.panel);
  const int away = first_listed(model, browser) + mouse.at.row - list.corner.row - browser.selected;
  away == 0 ? choose_entry(model) : move_selection(model, away);
}

Source soup_source(const Model& model) {
  return {.tuning = model.settings.tuning,
          .seed = model.settings.seed,
          .soup_rows = std::max(1, model.screen.rows - 2),
          .soup_cols = model.screen.cols};
}

}  // namespace life::app::viewer
