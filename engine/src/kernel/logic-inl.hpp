// The one place where a rule is evaluated. Every bit of a vector is a separate cell, so a rule is a
// handful of Boolean gates. The engines differ only in how they line cells up with their neighbours.
//
// A sweep meets the world three cells abreast. Each Logic sums up such a `triple` once, and works out the
// `next` state of the middle cell of three successive triples.
//
// Highway includes this once for each instruction set, hence the unusual guard.
#if defined(LIFE_KERNEL_LOGIC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNEL_LOGIC_INL
#undef LIFE_KERNEL_LOGIC_INL
#else
#define LIFE_KERNEL_LOGIC_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>

#include "kernel/circuit.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::kernel::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::ScalableTag<Word>;
using Bits = hn::Vec<Tag>;
inline constexpr std::ptrdiff_t lanes = hn::MaxLanes(Tag{});

HWY_INLINE Bits load(const Word* from) { return hn::Load(Tag{}, from); }
HWY_INLINE void store(Bits bits, Word* to) { hn::Store(bits, Tag{}, to); }
HWY_INLINE Bits repeat(Word word) { return hn::Set(Tag{}, word); }

constexpr int but_not(int kept, int removed) { return kept & ~removed; }
HWY_INLINE Bits but_not(Bits kept, Bits removed) { return hn::AndNot(removed, kept); }

// Any formula of three inputs. AVX-512 has them all as one instruction, named by its truth table.
template <class Formula>
HWY_INLINE Bits gate(Bits a, Bits b, Bits c, Formula /*formula*/) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  constexpr int truth_table = Formula{}(0xF0, 0xCC, 0xAA);
  return {_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, truth_table)};
#else
  return Formula{}(a, b, c);
#endif
}

// Two bits of a sum.
struct Sum {
  Bits low;
  Bits high;
};

HWY_INLINE Sum add(Bits a, Bits b) { return {a ^ b, a & b}; }
HWY_INLINE Sum add(Bits a, Bits b, Bits c) {
  return {gate(a, b, c, [](auto x, auto y, auto z) HWY_ATTR { return x ^ y ^ z; }),
          gate(a, b, c, [](auto x, auto y, auto z) HWY_ATTR { return (x & y) | ((x ^ y) & z); })};
}
HWY_INLINE Bits plus_product(Bits sum, Bits factor, Bits other_factor) {
  return gate(sum, factor, other_factor, [](auto x, auto y, auto z) HWY_ATTR { return x ^ (y & z); });
}
HWY_INLINE Bits choose(Bits condition, Bits if_set, Bits if_clear) {
  return gate(condition, if_set, if_clear, [](auto c, auto y, auto n) HWY_ATTR { return n ^ (c & (y ^ n)); });
}

// What the rules that count neighbours share.
struct Adder {
  struct Triple {
    Bits middle;
    Sum flanks;
    Sum all;
  };

  // The count is ones + 2 * (carry + twos) + 4 * fours.
  struct Count {
    Bits ones, carry, twos, fours;
  };

  static HWY_INLINE Triple triple(Bits left, Bits middle, Bits right) {
    return {middle, add(left, right), add(left, right, middle)};
  }
  static HWY_INLINE Count count(const Triple& before, const Triple& here, const Triple& after) {
    const Sum low = add(before.all.low, after.all.low, here.flanks.low);
    const Sum high = add(before.all.high, after.all.high, here.flanks.high);
    return {low.low, low.high, high.low, high.high};
  }
};

struct ConwayLogic : Adder {
  static HWY_INLINE Bits next(const Triple& before, const Triple& here, const Triple& after) {
    const Count n = count(before, here, after);
    const Bits two_or_three =
        gate(n.carry, n.twos, n.fours, [](auto x, auto y, auto z) HWY_ATTR { return but_not(x ^ y, z); });
    return gate(n.ones, here.middle, two_or_three,
                [](auto x, auto y, auto z) HWY_ATTR { return (x | y) & z; });
  }
};

class CountingLogic : public Adder {
 public:
  explicit CountingLogic(const Circuit& circuit) {
    Bits* term = terms_.data();
    for (const Word word : circuit.terms) *term++ = repeat(word);
  }

  HWY_INLINE Bits next(const Triple& before, const Triple& here, const Triple& after) const {
    const Count n = count(before, here, after);
    const Sum twos = add(n.carry, n.twos);
    const Sum fours = add(twos.high, n.fours);
    const Bits below_eight = polynomial<0>(fours.low, twos.low, n.ones, here.middle);
    return plus_product(below_eight, fours.high, polynomial<16>(here.middle));
  }

 private:
  template <std::size_t First>
  HWY_INLINE Bits polynomial() const {
    return std::get<First>(terms_);
  }
  template <std::size_t First, class... Rest>
  HWY_INLINE Bits polynomial(Bits highest, Rest... rest) const {
    return plus_product(polynomial<First>(rest...), highest,
                        polynomial<First + (1 << sizeof...(rest))>(rest...));
  }

  std::array<Bits, 18> terms_;
};

class DiagramLogic {
 public:
  using Triple = std::array<Bits, 3>;

  explicit DiagramLogic(const Circuit& circuit) : layers_(circuit.layers) {
    values_.at(0) = repeat(0);
    values_.at(1) = repeat(~Word{0});
  }

  static HWY_INLINE Triple triple(Bits left, Bits middle, Bits right) { return {left, middle, right}; }

  HWY_INLINE Bits next(const Triple& before, const Triple& here, const Triple& after) {
    Bits* latest = &values_.at(1);
    const auto* layer = layers_.data();
    const auto decide = [&](Bits cell) HWY_ATTR {
      for (const Circuit::Choice choice : *layer++)
        *++latest = choose(cell, value(choice.if_alive), value(choice.if_dead));
    };
    for (const Bits cell : before) decide(cell);
    for (const Bits cell : here) decide(cell);
    for (const Bits cell : after) decide(cell);
    return *latest;
  }

 private:
  HWY_INLINE Bits value(std::uint32_t choice) const { return *std::next(values_.begin(), choice); }

  const std::array<std::vector<Circuit::Choice>, 9>& layers_;
  std::array<Bits, Circuit::max_choices> values_;
};

// Not a rule, but how LifeHistory finds the cells beside a wall.
struct NearnessLogic {
  using Triple = Bits;
  static HWY_INLINE Bits triple(Bits left, Bits middle, Bits right) { return left | middle | right; }
  static HWY_INLINE Bits next(Bits before, Bits here, Bits after) { return before | here | after; }
};

template <class Use>
HWY_INLINE void with_logic(const Circuit& circuit, Use use) {
  switch (circuit.kind) {
    case Circuit::Kind::conway: return use(ConwayLogic{});
    case Circuit::Kind::counting: return use(CountingLogic(circuit));
    case Circuit::Kind::diagram: return use(DiagramLogic(circuit));
  }
}

// One generation of a line of `length` vectors: takes length + 2 triples, and puts `length` results.
template <class Logic, class Take, class Put>
HWY_INLINE void slide(Logic& logic, std::ptrdiff_t length, Take take, Put put) {
  auto before = take();
  auto here = take();
#pragma GCC unroll 2
  for (; length > 0; --length) {
    const auto after = take();
    put(logic.next(before, here, after));
    before = here;
    here = after;
  }
}

}  // namespace life::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
