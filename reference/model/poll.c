/* The poll phase: how long it sleeps and what it finds.
 * Source: uv__io_poll in src/unix/linux.c, and uv__async_io in src/unix/async.c. */
#include "loop.h"

/* Code may be infinitely fast, so a loop that spins until a timer or job comes has no last turn.
 * After this many it is made to wait instead. */
enum { SPINS = 1000 };

/* V8 wakes the loop for tasks of its own, such as garbage collection. That seldom meets a ready
 * socket, so it is ranked with a stall of this length: legal, but beyond a usual tolerance. With
 * HTTP loaded it is common enough that some programs meet it in every run. */
static const double stray_wake_up_ms = 500;

enum wake { WOKE_AT_ONCE, WOKE_BY_JOB, WOKE_BY_TIMEOUT };

static bool must_not_sleep(const struct lo_loop *loop)
{
    return !lo_list_empty(&loop->idles) || !lo_list_empty(&loop->pending) ||
           !lo_list_empty(&loop->closing);
}

static bool may_sleep(const struct lo_loop *loop)
{
    return (loop->holding || loop->pool.busy || loop->network.requests) && !must_not_sleep(loop);
}

/* Whether a descriptor is ready, whatever the timing. */
static bool surely_ready(const struct lo_loop *loop)
{
    return loop->signalled || network_writable(loop) || signals_wait(loop);
}

static bool io_expected(const struct lo_loop *loop)
{
    return loop->pool.busy || network_expects(loop);
}

bool lo_skip_wait(struct lo_loop *loop, struct lo_time *stale)
{
    if (loop->clock->precision != LO_LOOSE || loop->timer_handles > 1 || must_not_sleep(loop) ||
        io_expected(loop) || surely_ready(loop))
        return false;
    if (stale)
        stale->reading = CLOCK_UNKNOWN;
    loop->skipped_wait = loop->first_timers;
    return true;
}

/* When the first quick job, of the pool or on a socket, must be done. */
static bool io_deadline(struct lo_loop *loop, struct lo_time *deadline)
{
    struct lo_time arrival;
    bool job = pool_deadline(loop, deadline);
    if (!network_deadline(loop, &arrival))
        return job;
    if (!job || clock_reached(loop->clock, arrival, *deadline))
        *deadline = arrival;
    return true;
}

static bool spun_too_long(struct lo_loop *loop)
{
    bool awaited = io_expected(loop) || !lo_list_empty(&loop->timers) || loop->awaits_clock;
    loop->spins = awaited ? loop->spins + 1 : 0;
    if (loop->spins < SPINS)
        return false;
    loop->clock->gap = "the loop spins while a timer or job is pending, for any number of turns";
    return true;
}

void poll_wait_out(struct lo_loop *loop)
{
    struct clock *clock = loop->clock;
    const struct lo_handle *timer = earliest_timer(loop);
    struct lo_time ends[3];
    size_t count = io_deadline(loop, &ends[0]);
    if (timer)
        ends[count++] = timer->due;
    if (loop->awaits_clock)
        ends[count++] = loop->awaited;
    loop->spins = 0;
    if (count == 0)
        return;
    struct lo_time first = ends[clock_earliest(clock, ends, count)];
    if (!clock_reached(clock, first, clock->state.last))
        clock_note(clock, LO_EVENT_BLOCK, clock_wait(clock, clock->state.last, &first), 0);
}

/* Sleeps until the nearest timer is due or a job is done, whichever the chooser wants first. */
static enum wake sleep_until_event(struct lo_loop *loop, bool signalled)
{
    struct clock *clock = loop->clock;
    struct lo_handle *timer = earliest_timer(loop);
    struct lo_time entry = clock_read(clock), deadline;
    if (timer && clock->precision == LO_LOOSE) { /* Returning at once covers every other course. */
        clock->slept = !signalled && !io_expected(loop);
        clock->slept_until = timer->due;
        return WOKE_AT_ONCE;
    }
    if (timer && clock_reached(clock, timer->due, entry))
        return WOKE_AT_ONCE;
    if (signalled) {
        clock_wait(clock, entry, &entry);
        return WOKE_AT_ONCE;
    }
    loop->spins = 0;
    loop->asleep = !timer && !io_expected(loop);
    if (loop->asleep)
        return WOKE_BY_TIMEOUT;

    bool limited = io_deadline(loop, &deadline);
    if (timer && (!limited || clock_allows(clock, timer->due, deadline)) &&
        (!io_expected(loop) || clock_choose(clock, 2))) {
        if (limited)
            clock_require(clock, timer->due, deadline);
        clock_wait(clock, timer->due, &timer->due);
        return WOKE_BY_TIMEOUT;
    }
    const struct lo_time *latest = timer ? &timer->due : NULL;
    if (limited && clock_reached(clock, deadline, entry))
        latest = &entry;
    else if (limited && (!timer || clock_reached(clock, deadline, timer->due)))
        latest = &deadline;
    clock_wait(clock, entry, latest);
    return WOKE_BY_JOB;
}

/* One scan serves the pool, then the wake-ups that exist now, in the order of creation. */
static void begin_scan(struct lo_loop *loop)
{
    loop->scan = SCAN_BEGUN;
    loop->scan_has_cause = loop->signalled && loop->model->stale_wake_ups;
    loop->signalled = false;
    lo_list_take(&loop->turn, &loop->wakeups);
}

/* A job that ends while a scan is under way is served by it, but has made the descriptor readable
 * again. The next poll then returns for nothing. That takes a few microseconds of bad luck, and is
 * ranked like a stray wake-up. Source: uv__async_io in src/unix/async.c, and uv__work_done. */
void poll_note_job(struct lo_loop *loop)
{
    if (!loop->model->stale_wake_ups || loop->clock->delay < stray_wake_up_ms)
        return;
    if (loop->scan_has_cause && !loop->signalled)
        loop->signalled = clock_choose(loop->clock, 2);
    loop->scan_has_cause = true;
}

static void take_batches(struct lo_loop *loop, const struct lo_time *woke_at)
{
    bool by_socket =
        woke_at && network_expects(loop) && (!loop->pool.busy || clock_choose(loop->clock, 2));
    pool_take_batch(loop, by_socket ? NULL : woke_at);
    network_take_batch(loop, by_socket);
}

void poll_begin(struct lo_loop *loop)
{
    bool sleeps = may_sleep(loop), ready = surely_ready(loop);
    loop->signals.will_read = signals_wait(loop);
    bool forced = (!sleeps || ready) && spun_too_long(loop);
    if (forced && loop->awaits_clock) {
        poll_wait_out(loop);
        forced = false;
    }
    loop->restless = sleeps && !ready ? 0 : loop->restless + 1;
    loop->awaits_clock &= loop->restless > 0;
    enum wake wake = sleeps || forced ? sleep_until_event(loop, ready && !forced) : WOKE_AT_ONCE;
    struct lo_time woke_at = loop->clock->state.last;
    /* Only a job's deadline depends on when poll returns; without one, the next reading will do. */
    struct lo_time deadline;
    if (wake != WOKE_BY_TIMEOUT &&
        (pool_deadline(loop, &deadline) || network_deadline(loop, &deadline)))
        clock_read(loop->clock);
    clock_note(loop->clock, LO_EVENT_POLL, loop->clock->state.last, wake != WOKE_AT_ONCE);
    if (wake != WOKE_BY_TIMEOUT)
        take_batches(loop, wake == WOKE_BY_JOB ? &woke_at : NULL);
    if (loop->network.serving && !loop->signalled &&
        (loop->busy_heap || loop->clock->delay >= stray_wake_up_ms))
        loop->signalled = clock_choose(loop->clock, 2);
    if (loop->network.serving && (loop->pool.serving || loop->signalled))
        loop->scan = SCAN_FIRST;
    else
        begin_scan(loop);
}

/* Sockets may come before the wake-up descriptor, if that was readable when epoll returned. The
 * scan then sees what their callbacks have started. */
static bool socket_before_scan(struct lo_loop *loop)
{
    enum scan scan = loop->scan;
    if (scan == SCAN_FIRST)
        loop->scan = loop->signalled ? SCAN_AFTER_SIGNAL : SCAN_AFTER_JOB;
    if (network_next(loop, true))
        return true;
    if (scan != SCAN_FIRST)
        pool_retake_batch(loop, scan == SCAN_AFTER_SIGNAL);
    begin_scan(loop);
    return false;
}

bool poll_next(struct lo_loop *loop)
{
    if ((loop->scan != SCAN_BEGUN && socket_before_scan(loop)) || pool_next(loop))
        return true;
    for (struct lo_handle *wakeup; (wakeup = lo_list_first(&loop->turn));) {
        lo_list_append(&loop->wakeups, &wakeup->entry.link);
        if (wakeup->woken) {
            wakeup->woken = false;
            loop_invoke(loop, &wakeup->entry);
            return true;
        }
    }
    return (loop->network.serving && network_next(loop, false)) || signals_next(loop);
}
