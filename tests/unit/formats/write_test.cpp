#include <doctest/doctest.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>

#include "helpers.hpp"
#include "life/cells_builder.hpp"
#include "support/process.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

// Runs of every length and state, across the edges of blocks, in a random rule and world.
Pattern random_pattern(std::mt19937& random, const Names& rules, const Names& grids) {
  const auto below = [&](std::int64_t limit) { return static_cast<std::int64_t>(random() % limit); };
  Pattern pattern{.rule = Rule::parse(rules.at(below(std::ssize(rules)))),
                  .topology = Topology::parse(grids.at(below(std::ssize(grids))))};
  const std::int64_t longest = std::int64_t{2} << below(7);
  CellsBuilder builder;
  for (std::int64_t y = below(140); y < 131; y += 1 + below(longest)) {
    for (std::int64_t x = 0, length = 0; x < 200; x += length) {
      length = std::min(1 + below(longest), 200 - x);
      builder.add_run({x, y}, length, static_cast<State>(below(2) * (1 + below(pattern.rule.states() - 1))));
    }
  }
  pattern.cells = std::move(builder).finish();
  if (pattern.topology.cols == 0) pattern.cells = pattern.cells.shifted(below(400) - 300, 0);
  if (pattern.topology.rows == 0) pattern.cells = pattern.cells.shifted(0, below(400) - 300);
  return pattern;
}

void save(const fs::path& file, std::string_view text) {
  write_file(file, [&](const Sink& sink) { sink(text); });
}

}  // namespace

TEST_CASE("rle and mc read back all that was written") {
  std::mt19937 random(7);
  for (int round = 0; round < 120; ++round) {
    Pattern pattern =
        random_pattern(random, {"Life", "B2-a/S12", "B2/S3H", "345/2/4", "/2/256", "LifeHistory"},
                       {"", "", "P200,131", "T201+3,140", "T0,131", "K200*+1,133", "C200,131", "S257"});
    const Integer far = Integer(random() % 2) << 300;
    if (pattern.topology.is_plane()) pattern.cells = pattern.cells.shifted(-far, far);
    pattern.generation = far + random() % 3;
    pattern.name = "A name";
    pattern.comments = {"Author: Ren\xE9", "", "  x = 1, y = 1", "#R 1 2", "Name: not this one"};
    for (const char* format : {"rle", "mc"}) {
      INFO(format, " round ", round);
      const std::string text = written(pattern, format);
      const Reading reading = read_pattern(text, "");
      CHECK((reading.pattern.cells == pattern.cells));
      CHECK(reading.pattern.rule == pattern.rule);
      CHECK(reading.pattern.topology == pattern.topology);
      CHECK(reading.pattern.generation == pattern.generation);
      CHECK(reading.pattern.name == pattern.name);
      CHECK(reading.pattern.comments == pattern.comments);
      CHECK(reading.warnings.empty());
      for (const std::string& line : lines_of(text))
        if (!line.starts_with('#')) REQUIRE(line.size() <= 70);
    }
  }
}

TEST_CASE("the other formats read back their cells") {
  std::mt19937 random(8);
  for (int round = 0; round < 40; ++round) {
    INFO(round);
    Pattern pattern = random_pattern(random, {"Life"}, {""});
    pattern.comments = {"one", "", " two"};
    const Rect box = pattern.cells.bounds().value_or(Rect{});
    CHECK((parsed(written(pattern, "life106")).cells == pattern.cells));
    CHECK((parsed(written(pattern, "cells")).cells.shifted(box.x, box.y) == pattern.cells));
    CHECK(parsed(written(pattern, "cells")).comments == pattern.comments);

    const Pattern bounded = random_pattern(random, {"Life"}, {"P200,131", "P256,192"});
    for (const char* format : {"grid", "bits"}) {
      const Pattern again = parsed(written(bounded, format));
      CHECK((again.cells == bounded.cells));
      CHECK(again.topology == bounded.topology);
    }
  }
}

TEST_CASE("the longest gap that can be written is read back") {
  for (const char* pairs : {"0 0 1152921504606846975 0", "0 0 0 1152921504606846975"}) {
    const Pattern pattern = parsed(pairs, {.from = "pairs"});
    CHECK(parsed(written(pattern, "rle")).cells == pattern.cells);
  }
}

TEST_CASE("a run too long to store is refused") {
  CHECK(refusal("200000000o!") ==
        "limit: the pattern is past the size limit of 1048576 blocks of 64 x 64 cells");
}

TEST_CASE("each format spells the glider") {
  const Pattern glider =
      parsed("#CXRLE Pos=-1,-2 Gen=4\n#N Glider\n#C small\nx = 3, y = 3, rule = Life:P5,4\nbo$2bo$3o!");
  CHECK(written(glider, "rle") ==
        "#CXRLE Pos=-1,-2 Gen=4\n#N Glider\n#C small\nx = 3, y = 3, rule = B3/S23:P5,4\nbo$2bo$3o!\n");
  CHECK(written(glider, "grid") == "  *  \n   * \n *** \n     \n");
  CHECK(written(glider, "bits") == "00100\n00010\n01110\n00000\n");
  CHECK(written(glider, "cells") == "!Name: Glider\n!small\n.O.\n..O\nOOO\n");
  CHECK(written(glider, "life106") == "#Life 1.06\n2 0\n3 1\n1 2\n2 2\n3 2\n");
  CHECK(written({}, "rle") == "x = 0, y = 0, rule = B3/S23\n!\n");
}

TEST_CASE("a format says what it drops and refuses what it cannot hold") {
  const Sink discard = [](std::string_view) {};
  const Sink forbid = [](std::string_view) { FAIL("a refusal must come before the first byte"); };
  CHECK(write_pattern(parsed("o!"), "cells", discard).empty());
  CHECK(write_pattern(parsed("o!", {.edges = Edges::dead}), "grid", discard).empty());
  CHECK(write_pattern(parsed("o!", {.rule = "Seeds:T5,4"}), "life106", discard) ==
        Names{"the life106 format drops the rule, B2/S; rle and mc keep it",
              "the life106 format drops the world, T5,4; rle and mc keep it"});

  std::string tree = "[M2]\n**$**$\n";
  for (int level = 4; level <= 40; ++level) tree += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
  for (const std::string format : {"grid", "bits", "cells", "life106"}) {
    CHECK(refusal_of([&] { write_pattern(parsed("x = 1, y = 1, rule = /2/3\nB!"), format, forbid); }) ==
          "the " + format + " format cannot hold the states of /2/3; use rle or mc");
  }
  for (const char* format : {"grid", "bits", "cells", "life106", "rle"})
    CHECK_THROWS_AS(write_pattern(parsed(tree), format, forbid), LimitError);
  CHECK_THROWS_AS(write_pattern({}, "mcell", forbid), Error);
}

TEST_CASE("comments cannot steer a terminal or become cells") {
  const Pattern pattern{.name = "a\x1b[2Jb", .comments = {"one\n3o!", "\xC2\x9B\x9B\x07 \xE2\x80\x9C"}};
  CHECK(written(pattern, "rle").starts_with("#N a?[2Jb\n#C one\n#C 3o!\n#C ??? \xE2\x80\x9C\n"));
}

TEST_CASE("an extension names a format") {
  CHECK(format_of("a.b/c.RLE.GZ") == "rle");
  CHECK(format_of("c.lif") == "life106");
  CHECK(format_of("c.txt") == "grid");
  CHECK(!format_of("c.gz"));
  CHECK(!format_of("rle"));
}

TEST_CASE("a name that ends in .gz is gzipped") {
  const Folder folder;
  const std::string text(300'000, 'o');
  save(folder.path() / "\xD0\xB6 a.rle.gz", text);
  std::string zipped = folder.read("\xD0\xB6 a.rle.gz");
  CHECK(zipped.starts_with("\x1F\x8B"));
  CHECK((read_text(folder.write("any name", zipped)) == text));
  zipped.at(zipped.size() - 6) ^= 1;
  CHECK(contains(refusal_of([&] { read_text(folder.write("damaged", zipped)); }), "data is damaged"));
  CHECK(contains(refusal_of([&] { read_text(folder.path()); }), "Is a directory"));
  CHECK(contains(refusal_of([&] { read_text(folder.path() / "missing"); }), "No such file"));
}

TEST_CASE("text is limited once unzipped") {
  const Folder folder;
  save(folder.path() / "part.gz", std::string(1 << 20, 'b'));
  std::string parts;
  for (int part = 0; part <= 256; ++part) parts += folder.read("part.gz");
  CHECK(contains(refusal_of([&] { read_text(folder.write("large.gz", parts)); }), "size limit of 256 MiB"));
}

TEST_CASE("a save keeps links and permissions") {
  const Folder folder;
  const fs::path file = folder.write("file", "old");
  const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
  fs::permissions(file, mode);
  fs::create_symlink("file", folder.path() / "link");
  fs::create_symlink("new", folder.path() / "dangling");
  fs::create_symlink("loop", folder.path() / "loop");
  save(folder.path() / "link", "one");
  save(folder.path() / "dangling", "two");
  CHECK_THROWS_AS(save(folder.path() / "loop", "three"), Error);
  CHECK(folder.read("file") == "one");
  CHECK(folder.read("new") == "two");
  CHECK(fs::status(file).permissions() == mode);
  CHECK(fs::is_symlink(folder.path() / "link"));
  CHECK(folder.files() == Names{"dangling", "file", "link", "loop", "new"});
}

TEST_CASE("an open stream is written to and not replaced") {
  const Folder folder;
  const int stream = open(folder.write("log", "first ").c_str(), O_WRONLY | O_APPEND);
  save(fmt::format("/dev/fd/{}", stream), "second");
  close(stream);
  CHECK(folder.read("log") == "first second");
}

TEST_CASE("a save that fails leaves the old file and nothing else") {
  const Folder folder;
  const fs::path file = folder.write("file", "old");
  const std::string large(200'000, 'o');

  SUBCASE("the writer throws") {
    const auto write = [&](const Sink& sink) {
      sink(large);
      throw Error("stopped");
    };
    CHECK_THROWS_WITH(write_file(file, write), "stopped");
  }
  SUBCASE("there is no room") {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{2, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const Names messages{refusal_of([&] { save(file, large); }), refusal_of([&] { save(file, "small"); })};
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    CHECK(messages == Names(2, file.string() + ": cannot write it: File too large"));
  }
  SUBCASE("the process is killed") {
    const pid_t child = fork();
    if (child == 0) {
      write_file(file, [&](const Sink& sink) {
        sink(large);
        std::raise(SIGKILL);
      });
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK(WIFSIGNALED(status));
  }
  SUBCASE("the name is wrong") {
    CHECK_THROWS_AS(save(folder.path(), "new"), Error);
    CHECK_THROWS_AS(save(folder.path() / "missing" / "file", "new"), Error);
  }
  SUBCASE("it or its folder is read-only") {
    if (geteuid() == 0) return;  // nothing is, to root
    for (const fs::path& locked : {file, folder.path()}) {
      fs::permissions(locked, fs::perms::owner_write, fs::perm_options::remove);
      CHECK(contains(refusal_of([&] { save(file, "new"); }), "Permission denied"));
      fs::permissions(locked, fs::perms::owner_write, fs::perm_options::add);
    }
  }
  CHECK(folder.read("file") == "old");
  CHECK(folder.files() == Names{"file"});
}

}  // namespace life::test
