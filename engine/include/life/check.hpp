#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/pattern.hpp"

namespace life {

// What a program was asked to print. It may start at generation 0 or 1.
struct Assignment {
  Pattern start{};                           // a finite world of two states
  std::optional<std::size_t> generations{};  // the output must reach this one
  bool last_only = false;                    // it may leave out the generations before that
};

// The first generation that is wrong.
struct Difference {
  std::size_t generation = 0;
  Site cell{};  // the first wrong one, in reading order
  std::size_t wrong_cells = 0;
  std::string explanation{};  // "row 3, column 7 has 4 neighbours, so it dies"
  Cells expected{};
  Cells found{};
};

// A way to get Life wrong.
struct Mistake {
  std::string id{};    // for programs: "wrap", "in-place", ...
  std::string name{};  // for people: "edges that wrap"
  std::string advice{};
};

struct Verdict {
  enum class Result { right, wrong, no_grid, bad_grid, too_few };

  Result result = Result::no_grid;
  std::string reason{};   // one line
  std::size_t line = 0;   // of the output, where the trouble is; 0 if nowhere in particular
  std::size_t right = 0;  // how many grids were right, before any trouble
  std::optional<Difference> difference{};
  std::vector<Mistake> mistakes{};  // each reproduces the whole output
};

// Finds the grids in a program's captured output, and judges them. One serves a whole class, since it
// remembers the generations that it has computed.
class Checker {
 public:
  explicit Checker(Assignment assignment);  // throws an Error if the world does not suit
  Checker(Checker&& other) noexcept;
  Checker& operator=(Checker&& other) noexcept;
  ~Checker();

  Verdict check(std::string_view output);

 private:
  class Judge;
  std::unique_ptr<Judge> judge_;
};

}  // namespace life
