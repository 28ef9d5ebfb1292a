/* Compiled as C, and written as a student would. steps_test.cpp calls it. */
#include <life/steps.h>

struct link_node* list_from_file(FILE* file) {
  int steps = 0;
  struct link_node* start = makeNode(file, &steps);
  for (int step = 0; step < steps; ++step) nextnStep(start);
  return start;
}

int print_and_free(struct link_node* start) {
  printTheList(start);
  const int printed = lastStepError() == NULL;
  freeTheList(start);
  return printed;
}
