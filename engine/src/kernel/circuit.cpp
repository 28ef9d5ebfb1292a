#include "kernel/circuit.hpp"

#include <algorithm>
#include <bit>

namespace life::kernel {
namespace {

constexpr Rule::Counts conway_counts{1 << 3, 1 << 2 | 1 << 3};

// A term is the parity of the outcomes of all inputs that its own include (the Moebius transform).
std::array<Word, 18> terms_of(Rule::Counts counts) {
  std::array<Word, 18> terms{};
  for (unsigned term = 0; term < terms.size(); ++term) {
    for (unsigned input = 0; input <= term; ++input) {
      const unsigned outcomes = input % 2 == 1 ? counts.survival : counts.birth;
      if ((input & ~term) == 0 && (outcomes >> (input / 2) & 1) != 0) terms.at(term) = ~terms.at(term);
    }
  }
  return terms;
}

unsigned mirrored(unsigned neighbourhood) {
  unsigned image = 0;
  for (int cell = 0; cell < 9; ++cell) image |= (neighbourhood >> cell & 1) << (cell % 3 * 3 + cell / 3);
  return image;
}

// Halves the truth table once for each input, naming each distinct pair of halves once.
std::array<std::vector<Circuit::Choice>, 9> layers_of(const Rule& rule, Circuit::Sweep sweep) {
  std::vector<std::uint32_t> table;
  table.reserve(Rule::neighbourhoods);
  for (unsigned cells = 0; cells < Rule::neighbourhoods; ++cells) {
    table.push_back(rule.lives(sweep == Circuit::Sweep::down ? cells : mirrored(cells)));
  }
  std::array<std::vector<Circuit::Choice>, 9> layers;
  std::uint32_t first_in_layer = 2;
  for (std::vector<Circuit::Choice>& layer : layers) {
    const auto alive = table.begin() + std::ssize(table) / 2;
    const bool is_last = table.size() == 2;
    std::transform(
        table.begin(), alive, alive, table.begin(), [&](std::uint32_t if_dead, std::uint32_t if_alive) {
          if (if_dead == if_alive && !is_last) return if_dead;
          const auto position = std::ranges::find(layer, Circuit::Choice{if_dead, if_alive}) - layer.begin();
          if (position == std::ssize(layer)) layer.push_back({if_dead, if_alive});
          return first_in_layer + static_cast<std::uint32_t>(position);
        });
    table.erase(alive, table.end());
    first_in_layer += layer.size();
  }
  return layers;
}

}  // namespace

Circuit::Circuit(const Rule& rule, Sweep sweep)
    : family(rule.family()), states(rule.states()), planes(std::bit_width(rule.states() - 1U)) {
  if (const auto counts = rule.counts()) {
    kind = *counts == conway_counts ? Kind::conway : Kind::counting;
    terms = terms_of(*counts);
  } else {
    layers = layers_of(rule, sweep);
  }
}

}  // namespace life::kernel
