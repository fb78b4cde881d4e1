/* What a program sees when it reads the clock.
 *
 * Readings in a row make the clock tick, and the ticks become one wait. Apart from that, the
 * cheapest of the clocks below is tried first. Replays in which the clock jumps then show whether
 * the program cared about the values that were not tried; if it did, the next clock is used. */
#ifndef SEARCH_WALL_H
#define SEARCH_WALL_H

#include "loop/program.h"

enum wall_clock {
    WALL_STILL,      /* It stands still. Enough for a program that only busy-waits. */
    WALL_LEAST,      /* It shows the least time that can have passed. Enough for "at least". */
    WALL_EACH,       /* The first reading of each row takes every possible value. */
    WALL_EACH_THREE, /* So do the first three. */
};

enum { USUAL_RATE = 4 }; /* Readings in a row per tick, in a recorded run. */

/* How a replay differs from the recorded run, to see whether the program cares. */
struct variant {
    double step;   /* The clock jumps by this at every reading that did not take every value... */
    double gap;    /* ... and by this more at the first of a row. */
    unsigned rate; /* Readings in a row per tick. */
    bool other_stand_ins;
    bool same_waits; /* Waits must keep their lengths. */
};

struct wall {
    double value, jumped, waited;
    bool read;
    unsigned row;   /* Readings since the last other request. */
    unsigned still; /* Rows since the value last changed. */
};

/* Counts a reading. True if the model is to be asked; then pass its answer to wall_answer. */
bool wall_read(struct wall *wall, enum wall_clock clock, const struct variant *variant);
void wall_answer(struct wall *wall, double value);
/* The wait that the ticks so far amount to. False if there were none. */
bool wall_take_wait(struct wall *wall, struct lo_op *wait);

#endif
