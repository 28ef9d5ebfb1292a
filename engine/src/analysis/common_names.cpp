#include <algorithm>
#include <array>

#include "analysis/census.hpp"

namespace life::analysis {
namespace {

struct NamedCode {
  std::string_view name;
  std::string_view apgcode;
};

constexpr auto named_codes = std::to_array<NamedCode>({
    {"block", "xs4_33"},
    {"glider", "xq4_153"},
});

}  // namespace

std::string_view common_name(std::string_view apgcode) {
  const auto found = std::ranges::find(named_codes, apgcode, &NamedCode::apgcode);
  return found == named_codes.end() ? "" : found->name;
}

}  // namespace life::analysis
