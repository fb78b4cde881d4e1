/* Numbers in the output that depend on the clock, and are to print as U+FFFC.
 * A write's shape is its call stack and its text without the numbers; a mask says which numbers of
 * a shape to hide. */
#ifndef SEARCH_MASKS_H
#define SEARCH_MASKS_H

#include "loop/program.h"

enum { MASK_SHAPES = 256, MASKED_BYTES = 4096 };

struct masks {
    size_t count;
    size_t learnt; /* Rises whenever more is to be hidden. */
    struct {
        uint64_t shape, hidden;
    } of[MASK_SHAPES];
    char text[3 * MASKED_BYTES];
};

/* If two writes differ only in numbers, hides those from now on and returns true. */
bool masks_learn(struct masks *masks, const struct lo_op *a, const struct lo_op *b);
/* Points the write to its masked text, which lasts until the next call. */
void masks_apply(struct masks *masks, struct lo_op *write);

#endif
