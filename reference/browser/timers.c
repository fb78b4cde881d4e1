/* Timers. Source: HTML, "timer initialization steps" and "run steps after a timeout".
 *
 * The standard lets a timer be late by any amount, so each has a window in which it is queued, and
 * its lateness counts as delay. Finding the timers that may run next is linear in their number. */
#include "browser.h"

enum {
    CLAMP_MS = 4,
    DEEPEST_UNCLAMPED = 5,
    DEEPEST_UNCLAMPED_IN_FIREFOX = 3,
};

struct window window_after(const struct page *page, int64_t least, int64_t most)
{
    const struct clock *clock = page->clock;
    struct lo_time earliest = lo_after(clock->state.last, least);
    if (!clock_bounded(clock))
        return (struct window){earliest, earliest};
    return (struct window){earliest, lo_after(clock->state.stretch, (int64_t)clock->delay + most)};
}

void window_visit(const struct page *page, struct window *window, struct lo_visitor *visitor)
{
    lo_visit_time(visitor, &window->earliest);
    if (clock_bounded(page->clock))
        lo_visit_time(visitor, &window->latest);
}

/* The delay is a Web IDL long: the program has dropped the fraction and wrapped it to 32 bits. */
static int64_t asked_delay(double delay)
{
    return delay > 0 ? (int64_t)delay : 0;
}

static bool is_too_deep(struct page *page, int level)
{
    return level > DEEPEST_UNCLAMPED ||
           (level > DEEPEST_UNCLAMPED_IN_FIREFOX && page_departs(page, EARLY_CLAMP));
}

static bool is_clamped(struct page *page, int64_t asked)
{
    if (asked >= CLAMP_MS || !is_too_deep(page, page->nesting.kept))
        return false;
    return is_too_deep(page, page->nesting.strict) || page_departs(page, MICROTASKS_KEEP_NESTING);
}

static int deeper(int level)
{
    return level + (level <= DEEPEST_UNCLAMPED);
}

static void initialize(struct page *page, struct timer *timer)
{
    bool clamped = is_clamped(page, timer->asked);
    timer->delay = clamped ? CLAMP_MS : timer->asked;
    timer->rule = clamped         ? LO_RULE_WEB_TIMER_CLAMP
                  : timer->is_lap ? LO_RULE_WEB_INTERVAL
                                  : LO_RULE_WEB_TIMER_ORDER;
    timer->nesting = (struct nesting){deeper(page->nesting.strict), deeper(page->nesting.kept)};
    timer->due = window_after(page, timer->delay, timer->delay);
    /* Chromium queues a zero timer at once, ahead of those that fell due during this task. */
    if (timer->delay == 0)
        timer->due.earliest = page->began;
    lo_list_append(&page->timers, &timer->item.link);
}

void web_timer_set(struct page *page, const struct lo_op *op)
{
    struct timer *timer = item_new(page, &page->timers, sizeof *timer, op->id);
    timer->asked = asked_delay(op->a);
    timer->repeats = (int)op->b & LO_TIMER_REPEAT;
    initialize(page, timer);
}

void web_timer_clear(struct page *page, uint32_t id)
{
    if (page->timer && page->timer->item.id == id) {
        item_delete(page, page->timer);
        page->timer = NULL;
    } else {
        item_delete(page, item_find(&page->timers, id));
    }
}

/* A timer waits for each earlier one whose delay is no longer. Chromium counts a lap from when the
 * last was due, so a lap is sure to wait only for zero timers. */
struct timer *web_timer_next_free(struct page *page, struct timer *after)
{
    int64_t shortest = after ? after->shortest_so_far : INT64_MAX;
    struct lo_link *link = after ? after->item.link.next : page->timers.next;
    for (; link != &page->timers && shortest > 0; link = link->next) {
        struct timer *timer = (struct timer *)link;
        if (timer->delay < shortest || timer->is_lap) {
            timer->shortest_so_far = timer->delay < shortest ? timer->delay : shortest;
            return timer;
        }
    }
    return NULL;
}

bool web_zero_timer_waits(const struct page *page)
{
    for (struct lo_link *link = page->timers.next; link != &page->timers; link = link->next)
        if (((struct timer *)link)->delay == 0)
            return true;
    return false;
}

/* The standard counts the next lap from the end of the callback, and Chromium from when this lap
 * was due, skipping laps that it has missed. The window covers both. */
static void set_lap(struct page *page, struct timer *timer)
{
    struct lo_time was_due = timer->due.earliest;
    timer->is_lap = true;
    initialize(page, timer);
    struct lo_time on_the_beat = lo_after(was_due, timer->delay);
    bool missed = !clock_allows(page->clock, page->began, on_the_beat);
    timer->due.earliest = missed || timer->delay == 0 ? page->began : on_the_beat;
}

void web_timer_run(struct page *page, struct timer *timer)
{
    struct lo_call call = page_task(timer->item.id, LO_QUEUE_TIMERS, timer->rule);
    page->nesting = timer->nesting;
    page->timer = timer;
    lo_list_remove(&timer->item.link);
    if (timer->repeats && timer->delay == 0 && page_departs(page, ZERO_INTERVAL_SET_FIRST)) {
        page->timer = NULL;
        set_lap(page, timer);
    }
    page_callback(page, call);
    if (page->timer && timer->repeats)
        set_lap(page, timer);
    else
        item_delete(page, page->timer);
    page->timer = NULL;
}

void web_timers_visit(struct page *page, struct lo_visitor *visitor)
{
    for (struct lo_link *link = page->timers.next; link != &page->timers; link = link->next) {
        struct timer *timer = (struct timer *)link;
        lo_visit_task(visitor, LO_QUEUE_TIMERS, timer->item.id);
        lo_visit_word(visitor, (uint64_t)timer->delay << 8 | (uint64_t)timer->nesting.strict << 4 |
                                   (uint64_t)timer->nesting.kept);
        window_visit(page, &timer->due, visitor);
    }
    lo_visit_word(visitor, UINT64_MAX);
}
