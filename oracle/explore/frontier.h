/* The states that a search has still to expand, and the signatures of all that it has met. */
#ifndef SEARCH_FRONTIER_H
#define SEARCH_FRONTIER_H

#include "history.h"
#include "loop/arena.h"
#include "loop/model.h"

struct choice {
    int taken, count;
};

/* The choices that led to a state, newest part first. */
struct trail {
    const struct trail *before;
    size_t count;
    struct choice choices[];
};

/* Where the program was at an earlier poll of those in a row that did not sleep. */
struct lap {
    const struct vertex *at;
    int64_t spins;
    int64_t waited; /* The poll at which its last wait ended; `spins` counts from there. */
    bool left;      /* It has been called since. */
};

/* The calls in a row that have done nothing but queue ticks and microtasks. */
struct drain {
    uint64_t calls;
    const struct print *heap; /* After an earlier one of them, of this kind. */
    enum lo_call_kind kind;
};

struct state {
    struct state *next;
    struct vertex *at;
    struct seen *seen; /* Null once a later state has been found to include this one. */
    struct lap lap;
    const struct trail *trail;
    struct trail *resume; /* The choices to go on with, if some have been tried. */
    double snapshot[];
};

struct frontier {
    struct lo_arena *arena;
    unsigned round;
    /* Deep: follow each new state at once, to get to some end soon. Otherwise let all the states of
     * a vertex meet before any is expanded, so that the fewest are. */
    bool deep;
    struct state *top;
    struct seen **buckets;
    size_t bucket_count, seen_count;
    /* Vertices with pending states. Those from `settled` on were reached from the one below. */
    struct vertex **stack;
    size_t height, settled, room;

    /* The choices of the run in progress, for search.c. */
    struct choice *choices;
    size_t choice_count, choices_made, choice_room;
    const struct trail *trail;
    double deadline; /* In CPU seconds: the rest is left to later searches. */
    size_t steps;
    struct lap lap;
    struct drain drain;
    struct edge *edges; /* For cycles.c. */
};

/* Saves the model's state unless a known one includes it. False if memory is short. */
bool frontier_add(struct frontier *frontier, struct lo_model *model, struct vertex *at,
                  struct lo_signature signature, const struct trail *trail);
/* Null when none is left. Either drop the state or, in a deep search, push it back. */
struct state *frontier_take(struct frontier *frontier);
void frontier_push(struct frontier *frontier, struct state *state);
void frontier_drop(struct frontier *frontier, struct state *state);

/* cycles.c */
/* Notes that a step led from one vertex to another, or with a null `to`, to an end. False if memory
 * is short. */
bool cycles_note_step(struct frontier *frontier, struct vertex *from, struct vertex *to,
                      bool spins);

enum trap { NO_TRAP, WAITING_TRAP, BUSY_TRAP };

/* After a search that left no state: marks the vertices from which no end and no output follows. */
enum trap cycles_mark_endless(const struct frontier *frontier);

#endif
