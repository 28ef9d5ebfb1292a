#pragma once

#include <doctest/doctest.h>

#include <string>

#include "support/process.hpp"

namespace life::test {

// What a shell script prints, given that it succeeds and warns of nothing.
inline std::string output_of(const std::string& script, const Folder& folder = Folder()) {
  CAPTURE(script);
  const Outcome outcome = folder.shell(script);
  CHECK_EQ(outcome.err, "");
  CHECK_EQ(outcome.status, 0);
  return outcome.out;
}

// A failure is one line on standard error, and nothing else.
inline void expect_failure(const std::string& script, int status, const std::string& cause,
                           const Folder& folder = Folder()) {
  CAPTURE(script);
  const Outcome outcome = folder.shell(script);
  CAPTURE(outcome.err);
  CHECK_EQ(outcome.status, status);
  CHECK_EQ(outcome.out, "");
  CHECK_EQ(lines_of(outcome.err).size(), 1);
  CHECK(outcome.err.starts_with("life: "));
  CHECK(contains(outcome.err, cause));
}

}  // namespace life::test
