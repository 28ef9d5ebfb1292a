#pragma once

#include <deque>

#include "viewer/screen/frame.hpp"
#include "viewer/time/simulation.hpp"

namespace life::app::viewer {

struct Model;

// The populations of the latest moments that were shown.
struct Graph {
  struct Sample {
    Integer generation;
    Integer population;
  };
  std::deque<Sample> samples{};
  bool is_open = false;
};

void add_sample(Graph& graph, const Moment& moment);
bool population_repeats(const Graph& graph);

int graph_rows(const Model& model);  // which it takes from the world
void draw_graph(Frame& frame, const Model& model);

}  // namespace life::app::viewer
