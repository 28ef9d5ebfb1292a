#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace life {

// A place in a file. Lines and columns count from 1; 0 or an empty name means "not known".
struct Location {
  std::string file{};
  std::size_t line = 0;
  std::size_t column = 0;
};

// Bad input, usage or output. what() reads "FILE: line L, column C: cause", less the unknown parts.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause, Location where = {});
  const std::string& cause() const { return cause_; }
  const Location& where() const { return where_; }

 private:
  std::string cause_;
  Location where_;
};

// The request is sound, but past one of the stated limits.
class LimitError : public Error {
 public:
  using Error::Error;
};

}  // namespace life
