// What the pointer check must find, and what it must let pass. It is never built.
#include <array>
#include <cstdlib>
#include <memory>

int subscript(const int* cells) { return cells[1]; }            // forbidden
int overloaded(std::array<int, 2>& cells) { return cells[1]; }  // forbidden
int dependent(auto& cells) { return cells[1]; }                 // forbidden
int* allocate() { return new int; }                             // forbidden
void release(int* cell) { delete cell; }                        // forbidden
void* allocate_in_c() { return std::malloc(1); }                // forbidden
void release_in_c(void* cells) { std::free(cells); }            // forbidden
std::unique_ptr<int[]> array_type;                              // forbidden

int walk(const std::array<int, 2>& cells) {
  const auto [first, second] = cells;
  const auto owner = std::make_unique<int>(first + second);
  int sum = [&] { return *owner; }();
  for (const int cell : cells) sum += cell;
  return sum;
}
