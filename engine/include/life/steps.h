/* Conway's Life for C programs: a linked list with one node a time step. The edges are dead. */
#ifndef LIFE_STEPS_H
#define LIFE_STEPS_H

/* NOLINTBEGIN(readability-identifier-naming,modernize-*): this is C, and the assignment fixes the names */
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

struct link_node {
  int rows;
  int columns;
  int* gridd; /* rows * columns cells, row by row: 1 is alive and 0 is dead. You may change them. */
  struct link_node* next_step;
};

/* Reads a step count, rows and columns, then 0-based row-column pairs, up to the end of the file.
   Returns the first node and stores the step count, or returns NULL. */
struct link_node* makeNode(FILE* inputf, int* nsteps);

/* Returns a first node whose cells are all dead, or NULL. */
struct link_node* makeEmptyNode(int rows, int columns);

/* Appends the next step to the list's end. If you cut a list short, free the rest before you call this. */
void nextnStep(struct link_node* start);

/* Prints every grid to standard output in 0 and 1, with a blank line between. */
void printTheList(struct link_node* start);

/* Frees the library's nodes from `start` on. Never pass them to free(). NULL is allowed. */
void freeTheList(struct link_node* start);

/* Why this thread's latest call above failed, or NULL if it did not. Valid until its next call. */
const char* lastStepError(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(readability-identifier-naming,modernize-*) */

#endif
