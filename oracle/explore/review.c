/* Whether what a search has found holds for all that it left out or only stood in for. */
#include "search.h"

#include <stdio.h>

/* The program's own waits take less than `dormant_ms`, which is half of the timeout. For the other
 * half, each wait can add the delay twice: as a slow job, and as the stretch that follows. The
 * bound is rough, so it is rounded down to a power of two. */
static double delay_to_use_up(const struct search *search, int refinement)
{
    double ms = search->dormant_ms[refinement];
    double delay = fmax(1, ms / (2 * (double)(search->most_waits + 1)));
    return ms > 0 ? exp2(floor(log2(delay))) : INFINITY;
}

double search_timeout_delay(const struct search *search)
{
    double least = INFINITY;
    for (int i = 0; i < LO_REFINEMENT_COUNT; i++)
        least = fmin(least, delay_to_use_up(search, i));
    return least;
}

bool search_admit_timeouts(struct search *search, double delay, double elapsed)
{
    unsigned before = search->refinements;
    for (int i = 0; i < LO_REFINEMENT_COUNT; i++)
        if (search->dormant_ms[i] > 0 && search->dormant_ms[i] <= elapsed &&
            delay_to_use_up(search, i) <= delay)
            search->refinements |= 1U << i;
    return search->refinements != before;
}

static enum review blame(struct search *search, struct cause *cause, const char *what,
                         enum review review)
{
    char message[sizeof cause->message];
    (void)snprintf(message, sizeof message, "the output depends on %s", what);
    if (history_host(search->history)->expired)
        cause_set(cause, LO_CAUSE_LIMIT, "the search reached its time limit");
    else
        cause_set(cause, LO_CAUSE_UNKNOWABLE, message);
    return review;
}

enum review search_review(struct search *search, struct cause *cause, bool anything_found)
{
    struct engine_host *host = history_host(search->history);
    bool refined = search->refinements == host->refinements;
    enum agreement agreement = refined && anything_found && host->notes.stand_in[0]
                                   ? history_try_stand_ins(search->history)
                                   : AGREES;
    if (agreement == DISAGREES)
        return blame(search, cause, host->notes.stand_in, REVIEW_UNSOUND);
    if (refined && agreement == AGREES)
        return host->notes.read_chance ? REVIEW_SAMPLED : REVIEW_SOUND;
    host->settings.no_merging |= agreement == MERGES_DISAGREE;
    search_restart(search);
    return REVIEW_AGAIN;
}
