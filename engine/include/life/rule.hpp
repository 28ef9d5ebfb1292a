#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

namespace life {

// What becomes of a cell, given its 3 x 3 neighbourhood.
class Rule {
 public:
  enum class Family {
    two_state,
    generations,  // a cell that fails to survive ages through states 2, 3, ...; only state 1 is a neighbour
    history,      // LifeHistory: odd states are alive, even ones are marks, and state 6 kills its neighbours
  };

  // Bit n of each is set if n live neighbours, out of eight, give birth or survival.
  struct Counts {
    unsigned birth = 0;
    unsigned survival = 0;
    bool operator==(const Counts&) const = default;
  };

  // A neighbourhood is nine bits in reading order: north-west is 256, the cell itself 16, south-east 1.
  static constexpr unsigned neighbourhoods = 512;
  static constexpr unsigned centre = 16;

  Rule();  // Conway's Life
  explicit Rule(Counts counts);

  // Any supported spelling, without a topology suffix. Throws an Error that names the cause.
  static Rule parse(std::string_view text);

  const std::string& name() const { return name_; }  // as Golly writes it
  Family family() const { return family_; }
  int states() const { return states_; }
  bool lives(unsigned neighbourhood) const { return table_.test(neighbourhood); }
  bool births_from_nothing() const { return lives(0); }
  std::optional<Counts> counts() const;  // if only the number of the eight neighbours matters

  bool operator==(const Rule& other) const {
    return table_ == other.table_ && family_ == other.family_ && states_ == other.states_;
  }

 private:
  std::bitset<neighbourhoods> table_;
  Family family_ = Family::two_state;
  int states_ = 2;
  std::string name_;
};

}  // namespace life
