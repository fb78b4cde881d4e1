/* Holds the requests of a replay under a variant against those that a moment recorded. */
#ifndef SEARCH_COMPARISON_H
#define SEARCH_COMPARISON_H

#include "history.h"
#include "masks.h"

struct comparison {
    const struct variant *variant;
    struct masks *masks; /* If not null, learns the numbers that differ, and lets them pass. */
    const struct moment *moment;
    uint32_t next; /* Its first request that has not been met. */
};

enum likeness {
    ALIKE_SO_FAR,
    ALIKE, /* Up to where the record ends the run. */
    UNLIKE,
};

enum likeness compare_request(struct comparison *comparison, const struct lo_op *op);
/* The call has returned. */
bool compare_result(struct comparison *comparison, struct lo_result result);

/* A long computation may come a little sooner or later in a replay. */
bool is_computation(const struct lo_op *op);

#endif
