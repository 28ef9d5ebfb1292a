#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "engines/engine.hpp"
#include "engines/hashlife/store.hpp"
#include "kernel/circuit.hpp"

namespace life::hashlife {

// Works out results. That of a node of level L takes three stages:
//
//   1. the results of the nine overlapping squares of level L - 1 in it, which are half way there;
//   2. the results of the four squares that those nine make up;
//   3. the node that those four make up.
//
// Done by recursion, nearly all the time would go in waiting for one cache miss after another. So each
// unknown result is a task, and a round takes many ready tasks through a stage together.
//
// A node large enough to overshoot the wanted generations is `partial`: it takes or skips stage 1 by one bit
// of their number, and leaves the rest to stage 2. So any number costs one pass, not one for each bit.
class Solver {
 public:
  Solver(const Rule& rule, Store& store) : circuit_(rule, kernel::Circuit::Sweep::down), store_(store) {}

  // Starts on the middle half of a node, fewer than 2^(level - 2) generations ahead.
  void begin(Id id, int level, const Integer& generations);
  void abandon();

  // Works until that is known, the deadline has passed, or the store is full.
  enum class Outcome { solved, out_of_time, out_of_room };
  Outcome run(Clock::time_point deadline);
  Id answer() const { return tasks_.front().parts.front(); }

  bool has_room();  // for one more round
  void add_roots(std::vector<Id*>& roots);

 private:
  enum Stage : std::uint8_t { nine, four, one, cells, some_cells, idle };

  // A part is a square once it is known. Until then it is a link in the list of all the parts that wait
  // for the same result, which starts at that result.
  struct Task {
    Id owner = 0;  // the node whose result this is
    std::array<Id, 9> parts{};
    std::uint16_t level = 0;
    std::uint8_t missing = 0;
    Stage stage = idle;
    bool partial = false;
  };
  using TaskNumber = std::uint32_t;

  Task& task(TaskNumber number) { return *std::next(tasks_.begin(), number); }
  bool is_partial(int level) const { return level > full_level_; }
  Children children_for(const Task& work) const;
  Id owner_for(Id id, int level);

  void round();
  void ask_nine(TaskNumber number, Lookup*& next);
  void step_cells(Stage stage);
  void need(Id owner, TaskNumber number, unsigned part, bool partial);
  void start(Id owner, int level, bool partial);
  void proceed(TaskNumber number);
  void finish(TaskNumber number, Id result);

  kernel::Circuit circuit_;
  Store& store_;
  Integer last_generation_;  // counting from 0
  int full_level_ = 0;
  Id label_ = 0;  // tells the partial results for this many generations from others
  std::map<Integer, Id> labels_;
  Id labels_made_ = 0;
  std::vector<Task> tasks_;  // the first only waits for the answer
  std::array<std::vector<TaskNumber>, idle + 1> ready_;
  std::array<std::vector<TaskNumber>, cells> batch_;
  std::vector<Lookup> lookups_;
};

}  // namespace life::hashlife
