#pragma once

// Small tools for walking and rebuilding quadtrees.

#include <array>
#include <cstddef>
#include <functional>
#include <unordered_map>

#include "life/cells.hpp"

namespace life::tree {

inline Integer side(int level) { return Integer(1) << level; }

// In two's complement, so a coordinate's bits spell its path down the tree.
inline bool bit(const Integer& number, int index) { return mpz_tstbit(number.get_mpz_t(), index) != 0; }
inline int offset_in_block(const Integer& number) {
  return static_cast<int>(mpz_fdiv_ui(number.get_mpz_t(), block_side));
}

// The least level whose centred square holds this coordinate.
int level_holding(const Integer& coordinate);

// The same cells under a root of a level no lower than their own.
Quad::Ptr raised(const Cells& cells, int level);

inline const Quad::Ptr empty_quad;

// Takes null for an empty square.
inline const Quad::Ptr& child(const Quad::Ptr& quad, bool east, bool south) {
  if (!quad) return empty_quad;
  if (south) return east ? quad->se : quad->sw;
  return east ? quad->ne : quad->nw;
}

// A branch made of make(east, south) for each of its quadrants.
template <class Make>
Quad::Ptr branch_of(Make make) {
  return Quad::branch(make(false, false), make(true, false), make(false, true), make(true, true));
}

template <class Visit>
void for_each_child(const Quad& quad, Visit visit) {
  if (quad.nw) visit(quad.nw, false, false);
  if (quad.ne) visit(quad.ne, true, false);
  if (quad.sw) visit(quad.sw, false, true);
  if (quad.se) visit(quad.se, true, true);
}

// Answers about squares, kept so that a shared square is worked out once.
template <class Answer>
class Memo {
 public:
  template <class Compute>
  Answer operator()(const Quad::Ptr& quad, Compute compute) {
    if (quad.use_count() == 1) return compute();
    if (const auto known = answers_.find(quad.get()); known != answers_.end()) return known->second;
    return answers_.emplace(quad.get(), compute()).first->second;
  }

 private:
  std::unordered_map<const Quad*, Answer> answers_;
};

// The same, for answers about several squares together.
struct GroupHash {
  template <std::size_t Size>
  std::size_t operator()(const std::array<const Quad*, Size>& group) const {
    std::size_t hash = 0;
    for (const Quad* quad : group) hash = (hash + std::hash<const Quad*>{}(quad)) * 0x9E3779B97F4A7C15U;
    return hash;
  }
};
template <std::size_t Size, class Answer>
using GroupMemo = std::unordered_map<std::array<const Quad*, Size>, Answer, GroupHash>;

// Throws a LimitError if a tree is to hold more blocks than limits::stored_blocks.
void check_stored_blocks(std::size_t count);

}  // namespace life::tree
