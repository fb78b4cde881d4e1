/* The states that a search has still to expand, and the signatures of all that it has met. */
#ifndef SEARCH_FRONTIER_H
#define SEARCH_FRONTIER_H

#include "history.h"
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

struct state {
    struct state *next;
    struct moment *at;
    struct seen *seen; /* Null once a later state has been found to include this one. */
    const struct trail *trail;
    struct trail *resume; /* The choices to go on with, if some have been tried. */
    double snapshot[];
};

struct frontier {
    struct lo_arena *arena;
    unsigned round;
    /* Deep: follow each new state at once, to get to some end soon. Otherwise let all the states of
     * a moment meet before any is expanded, so that the fewest are. */
    bool deep;
    struct state *top;
    struct seen **buckets;
    size_t bucket_count, seen_count;
    /* Moments with pending states. Those from `settled` on were reached from the one below. */
    struct moment **stack;
    size_t height, settled, room;

    /* The choices of the run in progress, for search.c. */
    struct choice *choices;
    size_t choice_count, choices_made, choice_room;
    const struct trail *trail;
    double reserve; /* CPU seconds to leave to later searches. */
    size_t most_moments, steps;
};

/* Saves the model's state unless a known one includes it. False if memory is short. */
bool frontier_add(struct frontier *frontier, struct lo_model *model, struct moment *at,
                  struct lo_signature signature, const struct trail *trail);
/* Null when none is left. Either drop the state or, in a deep search, push it back. */
struct state *frontier_take(struct frontier *frontier);
void frontier_push(struct frontier *frontier, struct state *state);
void frontier_drop(struct frontier *frontier, struct state *state);

#endif
