#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace life::test {

struct Outcome {
  int status = 0;  // as a shell reports it: 128 + the signal, if one killed the program
  std::string out;
  std::string err;
};

// The built program. Test programs that run it name `life_app` in life_add_tests(), which builds it first.
std::filesystem::path life_program();

// A temporary folder, removed with all that it holds.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  const std::filesystem::path& path() const { return path_; }
  std::string write(const std::string& name, std::string_view content) const;  // returns the full path
  std::string read(const std::string& name) const;
  std::vector<std::string> files() const;  // their names, sorted

  // These run in the folder, with `input` piped in. In a script, `life` is the built program.
  Outcome life(const std::vector<std::string>& arguments, std::string_view input = "") const;
  Outcome shell(const std::string& script, std::string_view input = "") const;

 private:
  std::filesystem::path path_;
};

// Runs the program in an empty folder.
Outcome run_life(const std::vector<std::string>& arguments, std::string_view input = "");

std::string read_file(const std::filesystem::path& file);
std::string shell_quoted(std::string_view word);
std::vector<std::string> lines_of(std::string_view text);  // without their line ends

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace life::test
