#include <doctest/doctest.h>
#include <life/steps.h>
#include <unistd.h>

#include <array>
#include <memory>
#include <string>
#include <vector>

extern "C" link_node* list_from_file(FILE* file);
extern "C" int print_and_free(link_node* start);

namespace {

using File = std::unique_ptr<FILE, int (*)(FILE*)>;

link_node* list_from(std::string text) {
  const File file(fmemopen(text.data(), text.size(), "r"), std::fclose);
  return list_from_file(file.get());
}

std::string printed_and_freed(link_node* list) {
  const File capture(std::tmpfile(), std::fclose);
  std::fflush(stdout);
  const int saved = dup(STDOUT_FILENO);
  REQUIRE(saved >= 0);
  dup2(fileno(capture.get()), STDOUT_FILENO);
  const int printed = print_and_free(list);
  dup2(saved, STDOUT_FILENO);
  close(saved);
  CHECK(printed == 1);
  std::string text(1 << 16, '\0');
  text.resize(pread(fileno(capture.get()), text.data(), text.size(), 0));
  return text;
}

std::vector<link_node*> nodes_of(link_node* list) {
  std::vector<link_node*> nodes;
  for (; list != nullptr; list = list->next_step) nodes.push_back(list);
  return nodes;
}

std::string step_error() { return lastStepError() != nullptr ? lastStepError() : "none"; }

}  // namespace

TEST_CASE("a C program reads and steps and prints") {
  CHECK(printed_and_freed(list_from("2\r\n3 4\r\n1 0 1 1 1 2")) ==
        "0000\n1110\n0000\n\n0100\n0100\n0100\n\n0000\n1110\n0000\n");
}

TEST_CASE("C is told why a call failed") {
  CHECK(list_from("3 10 12 7 7 8") == nullptr);
  CHECK(step_error() == "line 1, column 13: a row with no column");
  CHECK(list_from("3 100000 100000") == nullptr);
  CHECK(step_error() == "a node is limited to 67108864 cells");
  CHECK(list_from("3000000000 2 2") == nullptr);
  CHECK(step_error() == "the step count does not fit an int");
  CHECK(list_from_file(nullptr) == nullptr);
  CHECK(step_error() == "the file is NULL; check that fopen() succeeded");
  nextnStep(nullptr);
  CHECK(step_error() == "the list is NULL");
  printTheList(nullptr);
  CHECK(step_error() == "the list is NULL");
  freeTheList(nullptr);
  CHECK(step_error() == "none");
}

TEST_CASE("a list may start with the program's own node") {
  std::array cells{1, 1, 1, 0};
  link_node start{2, 2, cells.data(), nullptr};
  nextnStep(&start);
  CHECK(printed_and_freed(&start) == "11\n10\n\n11\n11\n");
}

TEST_CASE("a long list can be cut and grown again") {
  link_node* list = list_from("1000 3 3 1 0 1 1 1 2");
  const std::vector<link_node*> nodes = nodes_of(list);
  REQUIRE(nodes.size() == 1001);
  nodes.at(600)->next_step = nullptr;
  freeTheList(nodes.at(601));
  nextnStep(list);
  CHECK(nodes_of(list).size() == 602);
  CHECK(nodes_of(list).back()->gridd[1] == 1);
  freeTheList(list);
}
