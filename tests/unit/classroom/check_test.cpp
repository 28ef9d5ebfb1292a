#include "life/check.hpp"

#include <doctest/doctest.h>

#include "life/error.hpp"
#include "life/formats.hpp"
#include "student.hpp"

namespace {

using life::Verdict;
using student::Grid;
using student::Style;
using Result = Verdict::Result;

Grid edge_test() {
  Grid grid(1);
  for (const char c : life::read_text(LIFE_SOURCE_DIR "/patterns/classic/edge-test.txt")) {
    if (c == '\n')
      grid.emplace_back();
    else
      grid.back() += c == '*' ? '*' : '.';
  }
  grid.pop_back();
  return grid;
}

Grid lone_glider() {
  return {"..........", "..........", "...*......", "....*.....",
          "..***.....", "..........", "..........", ".........."};
}

Grid dying_line() { return {"......", ".*....", "..*...", "...*..", "......"}; }

life::Checker checker_for(const Grid& grid, std::optional<std::size_t> generations = {},
                          bool last_only = false) {
  return life::Checker(
      {life::read_pattern(student::print({grid}, {.dead = "."}), "world").pattern, generations, last_only});
}

std::vector<Style> styles() {
  const std::vector<Style> bases{
      {.above = "GENERATION {}\n", .below = "\n"},
      {.opening = "Enter a file name: Enter generations (1-10): ",
       .above = "Generation {}:\n\n",
       .closing = "Bye now\n"},
      {.opening = "**********\n*        *\n*  LIFE  *\n**********\n", .above = "*** Step {} ***\n"},
      {.above = "\x1B[2J\x1B[H"},
      {.live = "#", .above = "#{}\n"},
      {.live = "0", .above = "[{}]\n", .below = "\n"},
      {.live = "+", .dead = "-", .above = "+----------+\n", .left = "|", .right = "|", .below = "\n"},
      {.live = "\x1B[32m#\x1B[0m",
       .above = std::string(30, '\n') + "Gen {}\n",
       .below = "Press Enter to go on\n"},
      {.live = "X ", .dead = "  ", .above = "Step {}\n"},
      {.live = "██",
       .dead = "  ",
       .above = "┌──────────┐\n",
       .left = "│",
       .right = "│",
       .below = "└──────────┘\n"},
      {.live = "|o", .dead = "| ", .above = "+-+-+\n", .right = "|"},
      {.above = "Generation {}\n   0123456789\n", .left = "{:2} "},
      {.live = "1", .dead = "0", .opening = "Welcome\nPlease enter filename\n", .below = "\n"},
      {.live = "1 ", .dead = "0 ", .opening = "File name: "},
      {.live = "1, ", .dead = "0, ", .left = "[", .right = "]", .below = "Population: 10\n"},
      {.live = "1. ", .dead = "0. ", .left = " [", .right = "]", .below = "\n"},
      {.live = "True, ", .dead = "False, ", .left = "[", .right = "]", .below = "\n"},
      {.live = "X", .dead = "-", .below = "\n"},
      {.live = "+ ", .dead = ". ", .opening = "How many?\n10\n", .above = "Day {}\n"},
      {.live = "@@", .dead = "..", .opening = "File name: ", .below = "\n"},
      {.live = "#",
       .dead = ".",
       .above = "############\n",
       .left = "#",
       .right = "#",
       .below = "############\n\n"},
      {.live = "O",
       .dead = ".",
       .above = "Time = {}\n",
       .left = "Row {}: ",
       .below = "--------------------\n"},
      {.live = "0", .dead = ".", .left = "    ", .right = "\r", .below = "\r\n"}};
  std::vector<Style> all;
  for (Style style : bases) {
    for (const int variant : {0, 1, 2, 3}) {
      style.strips = variant / 2 == 1;
      style.first = variant % 2;
      all.push_back(style);
    }
  }
  return all;
}

template <class Check>
void for_each_style_and_world(const Check& check) {
  for (const Grid& grid : {edge_test(), lone_glider(), dying_line()}) {
    life::Checker checker = checker_for(grid, 4);
    life::Checker unbounded = checker_for(grid);
    for (const Style& style : styles()) {
      const std::vector<Grid> grids = student::run(grid, 4);
      CAPTURE(student::print(grids, style));
      check(grids, style, checker, unbounded);
    }
  }
}

std::string ids_of(const Verdict& verdict) {
  std::string ids;
  for (const life::Mistake& mistake : verdict.mistakes) ids += mistake.id;
  return ids;
}

}  // namespace

TEST_CASE("right output passes in every style") {
  for_each_style_and_world([](const auto& grids, const Style& style, auto& checker, auto& unbounded) {
    CHECK(checker.check(student::print(grids, style)).reason ==
          fmt::format("compared {} generations ({} to 4)", 5 - style.first, style.first));
    CHECK(unbounded.check(student::print(grids, style)).result == Result::right);
  });
}

TEST_CASE("one wrong cell is found in every style") {
  for_each_style_and_world([](auto grids, const Style& style, auto&, auto& unbounded) {
    char& cell = grids.back().at(4).at(5);
    cell = cell == '*' ? '.' : '*';
    const Verdict verdict = unbounded.check(student::print(grids, style));
    REQUIRE(verdict.difference);
    CHECK(verdict.reason == "generation 4 differs in 1 cell");
    CHECK(verdict.difference->cell == life::Site{5, 4});
  });
}

TEST_CASE("missing rows and generations never pass") {
  for_each_style_and_world([](auto grids, Style style, auto& checker, auto& unbounded) {
    const Grid last = grids.back();
    grids.pop_back();
    CHECK(checker.check(student::print(grids, style)).result == Result::too_few);
    const std::string whole = student::print(grids, style);
    style.opening = style.below = style.closing = "";
    style.first = 4;
    grids.emplace_back(last.begin(), last.end() - 1);
    if (style.above.empty()) grids.back().resize(2);
    CHECK(unbounded.check(whole + student::print(grids, style)).result != Result::right);
  });
}

TEST_CASE("each mistake is named on the edge test within three generations") {
  life::Checker checker = checker_for(edge_test());
  for (const std::string mistake : {"wrap", "in-place", "rows-run-together", "border", "counts-itself",
                                    "no-diagonals", "swapped", "one-based", "rule"}) {
    for (const Style& style : styles()) {
      const std::string output = student::print(student::run(edge_test(), 3, mistake), style);
      CAPTURE(output);
      const Verdict verdict = checker.check(output);
      CHECK(verdict.result != Result::right);
      REQUIRE(ids_of(verdict) == mistake);
      if (mistake == "rule") CHECK(verdict.mistakes.front().name == "another rule, B3/S234");
    }
  }
}

TEST_CASE("a mistake is named only if it reproduces the whole output") {
  std::vector<Grid> grids = student::run(edge_test(), 3, "wrap");
  grids.back() = grids.front();
  const Verdict verdict = checker_for(edge_test()).check(student::print(grids, {.below = "\n"}));
  CHECK(verdict.result == Result::wrong);
  CHECK(verdict.mistakes.empty());
}

TEST_CASE("a wrong cell is explained") {
  const auto explanation = [](std::string_view output) {
    return checker_for({"...", "***", "..."}).check(output).difference.value().explanation;
  };
  CHECK(explanation("000\n111\n000\n\n000\n010\n010\n") == "row 0, column 1 has 3 neighbours, so it is born");
  CHECK(explanation("010\n110\n010\n") == "row 1, column 0 has 1 neighbour, so it dies");
  CHECK(explanation("010\n000\n010\n") == "row 1, column 1 has 2 neighbours, so it survives");
  CHECK(explanation("110\n010\n010\n") == "row 0, column 0 has 2 neighbours, so it stays dead");
  CHECK(explanation("001\n111\n000\n") == "row 0, column 2 starts dead");
}

TEST_CASE("stripped grids with no headings") {
  life::Checker checker = checker_for(lone_glider(), 4);
  const std::vector<Grid> grids = student::run(lone_glider(), 4);
  for (const char* below : {"", "\n", "\n\n"}) {
    for (const char* opening : {"", "Enter a file name: ", "Running now\n\n"}) {
      const Style style{.opening = opening, .below = below, .strips = true};
      CHECK(checker.check(student::print(grids, style)).reason == "compared 5 generations (0 to 4)");
      CHECK(ids_of(checker.check(student::print(student::run(lone_glider(), 4, "one-based"), style))) ==
            "one-based");
      std::vector<Grid> dying = grids;
      dying.back().assign(8, "..........");
      CHECK(checker_for(lone_glider()).check(student::print(dying, style)).result == Result::wrong);
    }
  }
}

TEST_CASE("live cells along the edges are not a border") {
  const Grid grid{"******.", "*****.."};
  CHECK(checker_for(grid).check("Step 0\n******\n*****\n\nStep 1\n*    *\n*    *\n").result == Result::right);
}

TEST_CASE("a dead grid is not passed over as blank lines") {
  life::Checker checker = checker_for({".....", "..**.", "..*..", ".....", "....."});
  const std::string dead = "Press Enter to go on\n\n\n\n\n\n\n";
  CHECK(checker.check("\n  **\n  **\n\n\n" + dead + dead).reason == "generation 2 differs in 4 cells");
}

TEST_CASE("output cut off among stripped dead rows never passes") {
  life::Checker checker = checker_for(lone_glider());
  const std::vector<Grid> grids = student::run(lone_glider(), 2);
  for (const Style& style : std::initializer_list<Style>{{.above = "After {} days\n", .strips = true},
                                                         {.above = "{}\n", .below = "\n", .strips = true},
                                                         {.above = "Next:\n", .strips = true},
                                                         {.left = "{:2} ", .below = "\n", .strips = true}}) {
    std::vector<Grid> cut = grids;
    cut.push_back({".........."});
    CAPTURE(student::print(cut, style));
    CHECK(checker.check(student::print(grids, style)).result == Result::right);
    const std::string output = student::print(cut, style);
    CHECK(checker.check(output.substr(0, output.size() - style.below.size())).result == Result::bad_grid);
  }
}

TEST_CASE("output cut off at any byte before its last row never passes") {
  life::Checker checker = checker_for(edge_test(), 1);
  for (Style style : styles()) {
    style.below = style.closing = "";
    const std::string output = student::print(student::run(edge_test(), 1), style);
    CAPTURE(output);
    for (std::size_t length = 0; length < output.rfind('\n', output.size() - 2); ++length)
      REQUIRE(checker.check(output.substr(0, length)).result != Result::right);
  }
}

TEST_CASE("a grid may be shown twice only as an echo or a summary") {
  life::Checker checker = checker_for(edge_test());
  const std::vector<Grid> grids = student::run(edge_test(), 2);
  const std::string all = student::print(grids, {.above = "Step {}\n"});
  const std::string first = student::print({grids.front()}, {});
  const std::string last = student::print({grids.back()}, {});
  CHECK(checker.check("Your file:\n" + first + all + "Final state:\n" + last).reason ==
        "compared 3 generations (0 to 2)");
  CHECK(checker.check(all + "Step 3\n" + last).result == Result::wrong);
  CHECK(checker.check(all + "\n" + last).result == Result::wrong);
  CHECK(
      checker.check("Step 0\n" + first + "Step 1\n" + first + "Step 2\n" + student::print({grids.at(1)}, {}))
          .result == Result::wrong);
}

TEST_CASE("a symmetric pattern does not hide swapped rows and columns") {
  const Grid block{"..........", ".**.......", ".**.......", ".........."};
  const Style style{.above = "Step {}\n", .strips = true};
  CHECK(checker_for(block).check(student::print(student::run(block, 2), style)).result == Result::right);
  CHECK(ids_of(checker_for(block).check(student::print(student::run(block, 2, "swapped"), style))) ==
        "swapped");
}

TEST_CASE("a blank line does not stand in for a row where dead rows show") {
  life::Checker checker = checker_for({"...", "**.", "**.", "..."});
  CHECK(checker.check("Next:\n0\n1 **\n2 **\n3\n").result == Result::right);
  CHECK(checker.check("Next:\n0 **\n1 **\n2\n").result != Result::right);
  CHECK(checker.check("Step 1\n\n*|*|\n*|*|\n | |\n").result != Result::right);
}

TEST_CASE("the only mark of a dead world is dead unless custom says otherwise") {
  life::Checker checker = checker_for({"*..", "...", "..."});
  CHECK(checker.check("⬜⬜⬜\n⬜⬜⬜\n⬜⬜⬜\n").result == Result::right);
  CHECK(checker.check("XXX\nXXX\nXXX\n").result == Result::wrong);
}

TEST_CASE("an output past the limit is refused however its lines are ended") {
  life::Checker checker = checker_for(lone_glider());
  for (const char end : {'\n', '\f'})
    CHECK_THROWS_AS(checker.check(std::string(1'000'001, end)), life::LimitError);
}

TEST_CASE("output with no grid never passes even if the world dies") {
  life::Checker checker = checker_for({"*..", "...", "..."});
  for (const char* output : {"", "\n\n\n\n\n\n", "Enter a file name:\n\n\n\n", "GENERATION 1\nGENERATION 2\n",
                             "Segmentation fault\n"}) {
    CHECK(checker.check(output).result == Result::no_grid);
  }
  CHECK(checker.check("GENERATION 1\n\n\n\n").result == Result::right);
  CHECK(checker.check("***\n***\n***\n").result == Result::wrong);
  CHECK(checker.check("100\n000\n000\n").reason == "too few generations: it shows only the starting grid");
}

TEST_CASE("misshapen grids are pointed out") {
  life::Checker checker = checker_for({"....", "***.", "...."});
  const std::string first = "Step 1\n0100\n0100\n0100\n";
  CHECK(checker.check(first + "Step 2\n0000\n1110\n").reason ==
        "line 6: the grid that starts here has 2 rows, but the world has 3");
  CHECK(checker.check(first + "Step 2\n0000\n1110\n0000\n0000\n").reason ==
        "line 6: the grid that starts here has 4 rows, but the world has 3");
  CHECK(checker.check(first + "Step 2\n0000\n1110\n00").reason ==
        "line 8: this row has 2 cells, but the world has 4 columns");
  CHECK(checker.check(first + "Step 2\n0000\n1210\n0000\n").reason ==
        "line 7: this row has a mark that is neither live nor dead");
  CHECK(checker.check(first + "Step 2\n").reason == "line 5: no whole grid follows this heading");
  CHECK(checker.check("01000\n01000\n01000\n").reason ==
        "line 1: this row has 5 cells, but the world has 4 columns");
}

TEST_CASE("marks that custom does not settle are taken either way") {
  const std::vector<Grid> grids = student::run(edge_test(), 2);
  life::Checker checker = checker_for(edge_test());
  CHECK(checker.check(student::print(grids, {.live = "X", .dead = "O"})).result == Result::right);
  CHECK(checker.check(student::print(grids, {.live = "O", .dead = "X"})).result == Result::right);
  CHECK(checker.check(student::print(grids, {.live = "0", .dead = "1"})).result == Result::wrong);
}

TEST_CASE("only the last generation passes only when that is allowed") {
  const std::string output = student::print(student::run(edge_test(), 5), {.first = 5});
  CHECK(checker_for(edge_test()).check(output).result == Result::wrong);
  CHECK(checker_for(edge_test(), 5).check(output).result == Result::too_few);
  CHECK(checker_for(edge_test(), 5, true).check(output).reason == "compared 1 generation (5)");
  CHECK(checker_for(edge_test(), 4, true).check(output).result == Result::wrong);
  CHECK(ids_of(checker_for(edge_test(), 5, true)
                   .check(student::print(student::run(edge_test(), 5, "wrap"), {.first = 5}))) == "wrap");
}

TEST_CASE("a world that cannot be checked is refused") {
  CHECK_THROWS_AS(life::Checker({}), life::Error);
  CHECK_THROWS_AS(
      life::Checker({{.topology = {.edges = life::Edges::dead, .cols = 100'000, .rows = 100'000}}}),
      life::LimitError);
}
