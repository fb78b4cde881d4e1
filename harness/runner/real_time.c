/* loop.h's questions about time, for any loop whose times are plain numbers. */
#include "loop/loop.h"

bool lo_surely_before(const struct lo_loop *loop, struct lo_time a, struct lo_time b)
{
    (void)loop;
    return a.ms <= b.ms;
}

bool lo_reached(struct lo_loop *loop, struct lo_time due, struct lo_time now)
{
    return lo_surely_before(loop, due, now);
}

struct lo_time lo_later(struct lo_loop *loop, struct lo_time a, struct lo_time b)
{
    return lo_surely_before(loop, a, b) ? b : a;
}

size_t lo_earliest(struct lo_loop *loop, const struct lo_time *times, size_t count)
{
    size_t first = 0;
    for (size_t i = 1; i < count; i++)
        first = lo_surely_before(loop, times[first], times[i]) ? first : i;
    return first;
}

bool lo_skip_wait(struct lo_loop *loop, struct lo_time *stale)
{
    (void)loop;
    (void)stale;
    return false;
}

bool lo_skip_links(struct lo_loop *loop)
{
    (void)loop;
    return false;
}

enum lo_possibility lo_suppose(struct lo_loop *loop, uint64_t name, enum lo_progress progress)
{
    (void)loop;
    (void)name;
    (void)progress;
    return LO_POSSIBLE;
}

int lo_choose(struct lo_loop *loop, int count)
{
    (void)loop;
    (void)count;
    return 0;
}
