// Rules with more than two states. A cell's state is a binary number, one bit in each of several planes
// of equal layout. The two-state logic says which cells would live; the rest is done cell by cell.
#if defined(LIFE_KERNEL_STATES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNEL_STATES_INL
#undef LIFE_KERNEL_STATES_INL
#else
#define LIFE_KERNEL_STATES_INL
#endif

#include "kernel/logic-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::kernel::HWY_NAMESPACE {

// Planes of `size` words each, end to end.
struct Planes {
  Word* first;
  std::ptrdiff_t size;
  Word* plane(int index) const { return first + index * size; }
};

// In Generations, state 1 alone is alive.
HWY_INLINE void find_alive(const Circuit& circuit, Planes cells, Word* alive) {
  for (const Word* low = cells.first; low != cells.plane(1); low += lanes, alive += lanes) {
    Bits found = load(low);
    const Word* higher = low;
    for (int plane = 1; plane < circuit.planes; ++plane) found = but_not(found, load(higher += cells.size));
    store(found, alive);
  }
}

// Counts up every cell that is born, starts to die or is dying; past the last state comes 0.
HWY_INLINE void grow_older(const Circuit& circuit, Planes cells, const Word* lives) {
  const int last_state = circuit.states - 1;
  for (Word* low = cells.first; low != cells.plane(1); low += lanes, lives += lanes) {
    Bits dying = repeat(0);
    Bits staying = repeat(0);  // not in the last state
    const Word* reader = low;
    for (int plane = 0; plane < circuit.planes; ++plane, reader += cells.size) {
      if (plane > 0) dying = dying | load(reader);
      staying = staying | (load(reader) ^ repeat(-Word(last_state >> plane & 1)));
    }
    Bits carry = dying | (load(low) ^ load(lives));
    Word* writer = low;
    for (int plane = 0; plane < circuit.planes; ++plane, writer += cells.size) {
      const Sum sum = add(load(writer), carry);
      store(sum.low & staying, writer);
      carry = sum.high;
    }
  }
}

// LifeHistory's state 6.
HWY_INLINE void find_walls(Planes cells, Word* walls) {
  for (const Word* two = cells.plane(1); two != cells.plane(2); two += lanes, walls += lanes) {
    store(load(two) & load(two + cells.size), walls);
  }
}

// Births turn 0 and 2 into 1, and 4 into 3. Deaths turn 1 into 2, and 3 and 5 into 4.
HWY_INLINE void record_history(Planes cells, const Word* lives, const Word* near_wall) {
  for (Word* one = cells.first; one != cells.plane(1); one += lanes, lives += lanes, near_wall += lanes) {
    Word* const two = one + cells.size;
    Word* const four = two + cells.size;
    const Bits alive = load(one);
    const Bits next = but_not(load(lives), (load(two) & load(four)) | (alive & load(near_wall)));
    const Bits born = but_not(next, alive);
    const Bits died = but_not(alive, next);
    const Bits marked = load(two) | load(four);
    store(next, one);
    store(choose(born, load(four), choose(died, hn::Not(marked), load(two))), two);
    store(choose(died, marked, but_not(load(four), born)), four);
  }
}

// One generation, in place. sweep(logic, from, to) runs two-state logic over one plane of the caller's
// layout. `scratch` has three planes.
template <class Logic, class Sweep>
HWY_INLINE void step_states(const Circuit& circuit, Logic& logic, Planes cells, Planes scratch, Sweep sweep) {
  Word* const found = scratch.plane(0);
  Word* const lives = scratch.plane(1);
  if (circuit.family == Rule::Family::generations) {
    find_alive(circuit, cells, found);
    sweep(logic, found, lives);
    grow_older(circuit, cells, lives);
  } else {
    Word* const near_wall = scratch.plane(2);
    NearnessLogic nearness;
    find_walls(cells, found);
    sweep(nearness, found, near_wall);
    sweep(logic, cells.first, lives);
    record_history(cells, lives, near_wall);
  }
}

}  // namespace life::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
