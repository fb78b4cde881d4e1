#include "answers.h"

#include <stdio.h>

/* The clock jumps by this much at every reading. A program that makes the same requests at each of
 * these, and when the clock stands still, is taken not to care what the clock shows. */
static const double jumps[] = {1000003, 1, 7, 40, 300};

static bool ignores_values(struct history *history)
{
    for (size_t i = 0; i < sizeof jumps / sizeof *jumps; i++)
        if (!history_agrees(history, &(struct variant){.step = jumps[i], .rate = USUAL_RATE}))
            return false;
    return true;
}

/* A busy-wait that counts from a reading before the last request has no fixed length. */
static bool waits_are_fixed(struct history *history)
{
    return history_agrees(history, &(struct variant){.gap = 3, .rate = 3, .same_waits = true});
}

static enum doubt blame(struct search *search, struct cause *cause, const char *what,
                        enum doubt doubt)
{
    char message[sizeof cause->message];
    (void)snprintf(message, sizeof message, "the output depends on %s", what);
    if (history_host(search->history)->expired)
        cause_set(cause, LO_CAUSE_LIMIT, "the search reached its time limit");
    else
        cause_set(cause, LO_CAUSE_UNKNOWABLE, message);
    return doubt;
}

enum doubt find_doubt(struct search *search, bool any_waits, struct cause *cause)
{
    struct history *history = search->history;
    const struct engine_host *host = history_host(history);
    size_t masks = history_masks(history);
    enum wall_clock clock = search->clock;
    bool each = search_needs_bound(search);
    if (host->stand_in[0] &&
        !history_agrees(history, &(struct variant){.rate = USUAL_RATE, .other_stand_ins = true}))
        return blame(search, cause, host->stand_in, DOUBT_ALL);
    if (history_read_clock(history) &&
        !(ignores_values(history) && (each || any_waits || waits_are_fixed(history)))) {
        if (clock == WALL_EACH_THREE || host->expired)
            return blame(search, cause, "how fast the machine runs a busy-wait",
                         each ? DOUBT_CLOCK : DOUBT_ALL);
        clock++;
    }
    if (clock == search->clock && masks == history_masks(history))
        return DOUBT_NONE;
    search_restart(search, clock);
    return DOUBT_AGAIN;
}
