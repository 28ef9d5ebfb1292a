#include "engines/hashlife/solver.hpp"

#include <algorithm>
#include <utility>

#include "kernel/blocks.hpp"

namespace life::hashlife {
namespace {

constexpr std::size_t batch_size = 32;  // tasks of each stage in a round
constexpr std::size_t block_batch = 8;  // as many as the widest vector has lanes
constexpr std::size_t rounds_between_clocks = 64;
constexpr std::size_t labels_remembered = 256;

constexpr Id link_to(std::uint32_t task, unsigned part) { return waiting_flag | task << 4 | part; }
constexpr std::uint32_t task_of(Id link) { return (link & ~waiting_flag) >> 4; }
constexpr unsigned part_of(Id link) { return link & 15; }

Id& part_at(std::array<Id, 9>& parts, unsigned part) { return *std::next(parts.begin(), part); }

// The two by two parts from `First`, out of three by three.
template <std::size_t First>
Children corner_of(const std::array<Id, 9>& parts) {
  return {std::get<First>(parts), std::get<First + 1>(parts), std::get<First + 3>(parts),
          std::get<First + 4>(parts)};
}

// Last in, first out, so that the tasks under way stay few.
void take(std::vector<std::uint32_t>& from, std::size_t most, std::vector<std::uint32_t>& to) {
  const auto first = from.end() - static_cast<std::ptrdiff_t>(std::min(most, from.size()));
  to.assign(first, from.end());
  from.erase(first, from.end());
}

}  // namespace

void Solver::begin(Id id, int level, const Integer& generations) {
  last_generation_ = generations - 1;
  full_level_ = static_cast<int>(mpz_scan1(generations.get_mpz_t(), 0)) + 2;
  if (labels_.size() > labels_remembered) labels_.clear();
  const auto [entry, is_new] = labels_.try_emplace(generations, waiting_flag | labels_made_);
  labels_made_ += is_new;
  label_ = entry->second;
  lookups_.resize(batch_size * (5 + 4 + 1));
  tasks_.assign(1, {.level = static_cast<std::uint16_t>(level + 1), .stage = cells});
  for (auto& tasks : ready_) tasks.clear();
  need(owner_for(id, level), 0, 0, true);
}

void Solver::abandon() {
  for (const Task& work : tasks_) {
    if (work.owner != 0) store_.node(work.owner).result = unknown;
  }
  tasks_.clear();
}

void Solver::add_roots(std::vector<Id*>& roots) {
  for (Task& work : tasks_) {
    if (work.stage == idle) continue;
    roots.push_back(&work.owner);
    for (Id& part : work.parts) roots.push_back(&part);
  }
}

bool Solver::has_room() {
  return store_.make_room(batch_size * (14 + 8 + 1), batch_size * 9 + 2 * block_batch);
}

Solver::Outcome Solver::run(Clock::time_point deadline) {
  for (std::size_t rounds = 1; !is_square(answer()); ++rounds) {
    if (!has_room()) return Outcome::out_of_room;
    if (rounds % rounds_between_clocks == 0 && Clock::now() >= deadline) return Outcome::out_of_time;
    round();
  }
  return Outcome::solved;
}

// A partial result depends on the generations too, so a node of its own holds it: {square, 0, 0, label}.
Id Solver::owner_for(Id id, int level) {
  return is_partial(level) && id != 0 ? store_.join({id, 0, 0, label_}) : id;
}

Children Solver::children_for(const Task& work) const {
  const Children& own = store_.node(work.owner).children;
  return work.partial ? store_.node(own.nw).children : own;
}

void Solver::round() {
  for (const Stage stage : {nine, four, one}) take(ready_.at(stage), batch_size, batch_.at(stage));
  Lookup* next = lookups_.data();
  for (const TaskNumber number : batch_.at(one)) {
    const auto& parts = task(number).parts;
    *next++ = store_.lookup({parts.at(0), parts.at(1), parts.at(2), parts.at(3)});
  }
  for (const TaskNumber number : batch_.at(four)) {
    const auto& parts = task(number).parts;
    *next++ = store_.lookup(corner_of<0>(parts));
    *next++ = store_.lookup(corner_of<1>(parts));
    *next++ = store_.lookup(corner_of<3>(parts));
    *next++ = store_.lookup(corner_of<4>(parts));
  }
  for (const TaskNumber number : batch_.at(nine)) ask_nine(number, next);

  const bool is_starved = next == lookups_.data();
  for (const Stage stage : {cells, some_cells}) {
    if (ready_.at(stage).size() >= (is_starved ? 1 : block_batch)) step_cells(stage);
  }
  store_.join_all({lookups_.data(), next});

  const Lookup* found = lookups_.data();
  for (const TaskNumber number : batch_.at(one)) finish(number, found++->id);
  for (const TaskNumber number : batch_.at(four)) {
    const int level = task(number).level - 1;
    const bool partial = task(number).partial && is_partial(level);
    for (unsigned part = 0; part < 4; ++part, ++found)
      need(partial ? owner_for(found->id, level) : found->id, number, part, partial);
    proceed(number);
  }
  for (const TaskNumber number : batch_.at(nine)) {
    const Children corners = children_for(task(number));
    const std::array<Id, 9> squares{corners.nw,  found++->id, corners.ne,  found++->id, found++->id,
                                    found++->id, corners.sw,  found++->id, corners.se};
    const int level = task(number).level - 1;
    if (task(number).partial && mpz_tstbit(last_generation_.get_mpz_t(), level - 2) == 0) {
      std::ranges::transform(squares, task(number).parts.begin(),
                             [&](Id id) { return store_.middle(id, level); });
    } else {
      for (unsigned part = 0; const Id id : squares) need(id, number, part++, false);
    }
    proceed(number);
  }
}

// Four of the nine are the node's children; the others straddle them.
void Solver::ask_nine(TaskNumber number, Lookup*& next) {
  const Children corners = children_for(task(number));
  const Children nw = store_.node(corners.nw).children;
  const Children ne = store_.node(corners.ne).children;
  const Children sw = store_.node(corners.sw).children;
  const Children se = store_.node(corners.se).children;
  *next++ = store_.lookup({nw.ne, ne.nw, nw.se, ne.sw});
  *next++ = store_.lookup({nw.sw, nw.se, sw.nw, sw.ne});
  *next++ = store_.lookup({nw.se, ne.sw, sw.ne, se.nw});
  *next++ = store_.lookup({ne.sw, ne.se, se.nw, se.ne});
  *next++ = store_.lookup({sw.ne, se.nw, sw.se, se.sw});
}

// Nodes of four leaves go to the kernel.
void Solver::step_cells(Stage stage) {
  constexpr int full_speed = block_side / 4;
  std::vector<TaskNumber> numbers;
  take(ready_.at(stage), block_batch, numbers);
  std::array<Block, block_batch> blocks;
  std::ranges::transform(numbers, blocks.begin(),
                         [&](TaskNumber number) { return store_.block_of(children_for(task(number))); });
  const auto some = static_cast<int>(mpz_fdiv_ui(last_generation_.get_mpz_t(), full_speed)) + 1;
  kernel::step_blocks(circuit_, std::span(blocks).first(numbers.size()), stage == cells ? full_speed : some);
  const Block* block = blocks.data();
  for (const TaskNumber number : numbers) finish(number, store_.leaf_of(*block++, full_speed, full_speed));
}

inline void Solver::need(Id owner, TaskNumber number, unsigned part, bool partial) {
  Id& result = store_.node(owner).result;
  part_at(task(number).parts, part) = result;
  if (is_square(result)) return;
  ++task(number).missing;
  if (std::exchange(result, link_to(number, part)) == unknown) start(owner, task(number).level - 1, partial);
}

void Solver::start(Id owner, int level, bool partial) {
  std::vector<TaskNumber>& spare = ready_.at(idle);
  if (spare.empty()) {
    spare.push_back(static_cast<TaskNumber>(tasks_.size()));
    tasks_.emplace_back();
  }
  const TaskNumber number = spare.back();
  spare.pop_back();
  const Stage stage = level > block_level ? nine : partial ? some_cells : cells;
  task(number) = {
      .owner = owner, .level = static_cast<std::uint16_t>(level), .stage = stage, .partial = partial};
  ready_.at(stage).push_back(number);
  const Children parts = children_for(task(number));
  for (const Id part : {parts.nw, parts.ne, parts.sw, parts.se}) {
    if (stage == nine) __builtin_prefetch(&store_.node(part));
  }
}

// On to the next stage, if nothing is missing.
inline void Solver::proceed(TaskNumber number) {
  Task& work = task(number);
  if (work.missing != 0 || number == 0) return;
  work.stage = static_cast<Stage>(work.stage + 1);
  ready_.at(work.stage).push_back(number);
}

void Solver::finish(TaskNumber number, Id result) {
  Id link = std::exchange(store_.node(std::exchange(task(number).owner, 0)).result, result);
  task(number).stage = idle;
  ready_.at(idle).push_back(number);
  while (link != unknown) {
    const TaskNumber waiter = task_of(link);
    link = std::exchange(part_at(task(waiter).parts, part_of(link)), result);
    --task(waiter).missing;
    proceed(waiter);
  }
}

}  // namespace life::hashlife
