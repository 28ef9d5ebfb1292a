#include "text.hpp"

#include <doctest/doctest.h>

#include "life/error.hpp"
#include "numbers.hpp"

namespace life::app {

TEST_CASE("counts are decimal and exact") {
  CHECK(parse_count("0") == 0);
  CHECK(parse_count("010") == 10);
  CHECK(parse_count("1,000,000") == 1'000'000);
  CHECK(parse_count("12_345") == 12'345);
  CHECK(parse_count("2.5E+6") == 2'500'000);
  CHECK(parse_count("0e999999999999") == 0);
  CHECK(parse_count("1^999999999999") == 1);
  CHECK(parse_count("2^64").get_str() == "18446744073709551616");
  CHECK(parse_count("3e30").get_str() == "3" + std::string(30, '0'));
  CHECK(parse_count("1e300").get_str().size() == 301);
}

TEST_CASE("what is not a count is refused") {
  for (const std::string text :
       {"",   "-1", "3.5", "2x",   "0x10",   " 1", "1 0", "1,00", "1000,000", ",100",
        "1,", "e3", "1e",  "1e-3", "1.25e1", "2^", "^2",  "2^-1", "nan",      "inf"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(parse_count(text), Error);
  }
  for (const std::string text : {"1e301", "2^1000", "9^99999999999999999999", "1e99999999999999999999"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(parse_count(text), LimitError);
  }
  CHECK(parse_count("10", 1, 10) == 10);
  CHECK_THROWS_WITH(parse_count("11", 1, 10), "'11' is not a whole number from 1 to 10");
  CHECK_THROWS_AS(parse_extent("11", 10), LimitError);
}

TEST_CASE("fractions and amounts of memory") {
  CHECK(parse_real(".25", 0, 1) == 0.25);
  CHECK(parse_real("50%", 0, 1) == 0.5);
  CHECK(parse_size("4096") == 4096);
  CHECK(parse_size("512M") == std::size_t{512} << 20);
  CHECK(parse_size("1.5 GiB") == std::size_t{3} << 29);
  CHECK(parse_size("64kb") == 65'536);
  for (const std::string text : {"", "nan", "inf", "-0.1", "0,5", "1x", "1e999", "M"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(parse_real(text, 0, 1), Error);
    CHECK_THROWS_AS(parse_size(text), Error);
  }
}

TEST_CASE("users' text stays text") {
  CHECK(printable("naïve 滑翔机 🙂") == "naïve 滑翔机 🙂");
  CHECK(printable("a\x1b[2J\tb\r\n\x7f") == "a?[2J b???");
  CHECK(printable("\xc2\x9b \x9b \xc0\x9b \xe0\x80\x9b \xed\xa0\x80 \xe2\x82") == "? ? ?? ??? ??? ??");
  CHECK(json_string("\"é\\\n\x1b\xff") == R"("\"é\\\u000a\u001b\ufffd")");
}

}  // namespace life::app
