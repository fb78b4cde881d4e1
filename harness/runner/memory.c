/* loop.h's memory, for any loop that has no arena. */
#include "loop/loop.h"

#include <stdlib.h>

void *lo_alloc(struct lo_loop *loop, size_t size)
{
    (void)loop;
    void *block = calloc(1, size);
    if (!block)
        abort();
    return block;
}

void lo_free(struct lo_loop *loop, void *block)
{
    (void)loop;
    free(block);
}
