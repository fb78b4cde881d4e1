/* Poll on the virtual clock: finish the scheduled jobs, then skip the sleep. */
#include "force.h"

#include <stddef.h>

/* Real time that a socket gets to become ready before the clock jumps past it. */
enum { GRACE_MS = 20 };

static bool just_polled, scheduled;

bool force_just_polled(void)
{
    bool polled = just_polled;
    just_polled = false;
    return polled;
}

/* False if the schedule has no poll left. Node makes a few more as it shuts down. */
static bool follow_schedule(void)
{
    force_open_pool();
    while (!force_reach(FORCE_POLL)) {
        if (force_peek().kind == FORCE_END)
            return false;
        force_diverge("the loop polled");
        force_take();
    }
    force_follow_jobs();
    force_plan_sockets();
    return true;
}

static int poll_loop(int epoll, struct epoll_event *events, int room, int timeout,
                     const sigset_t *mask)
{
    long before = force_now();
    /* To measure idle time, libuv polls once without sleeping and then again. */
    if (force_new_iteration())
        scheduled = follow_schedule();
    if (timeout > 0)
        timeout = force_now() - before < timeout ? timeout - (int)(force_now() - before) : 0;

    int ready = FORCE_REAL(epoll_pwait)(epoll, events, room, 0, mask);
    if (scheduled && ready > 0)
        ready = force_filter_sockets(events, ready);
    if (ready != 0 || timeout == 0)
        return ready;

    /* The schedule has nothing that ends this sleep, so let it end as it would. */
    if (force_finish_any_job())
        force_diverge("the loop waited for a job");
    else if (timeout < 0)
        force_report("asleep");
    ready = FORCE_REAL(epoll_pwait)(epoll, events, room, timeout < 0 ? -1 : GRACE_MS, mask);
    if (ready == 0)
        force_wait(timeout);
    return ready;
}

FORCE_EXPORT int epoll_pwait(int epoll, struct epoll_event *events, int room, int timeout,
                             const sigset_t *mask)
{
    if (!force_leads())
        return FORCE_REAL(epoll_pwait)(epoll, events, room, timeout, mask);
    int ready = poll_loop(epoll, events, room, timeout, mask);
    just_polled = true;
    return ready;
}

FORCE_EXPORT int epoll_wait(int epoll, struct epoll_event *events, int room, int timeout)
{
    return epoll_pwait(epoll, events, room, timeout, NULL);
}
