# The harness is always compiled, so that it cannot rot. fuzz.sh builds it into a program.
option(LIFE_FUZZ "Link the libFuzzer harness (clang only)" OFF)

add_library(life_fuzz_harness OBJECT harness.cpp)
target_link_libraries(life_fuzz_harness PUBLIC life::engine)
if(LIFE_FUZZ)
  add_executable(life_fuzz)
  target_link_libraries(life_fuzz PRIVATE life_fuzz_harness)
  target_link_options(life_fuzz PRIVATE -fsanitize=fuzzer)
endif()
