/* The oracle's two questions, each answered by a series of searches. Both open the program
 * themselves; what they point to lasts until the search is used again. */
#ifndef SEARCH_ANSWERS_H
#define SEARCH_ANSWERS_H

#include "search.h"

/* No search for a delay goes past this. */
static const double longest_delay = 0x1p40;

enum { MOST_SAMPLES = 2000 }; /* Of random schedules. */

enum verdict { GUARANTEED, DEPENDABLE, RACE, UNDECIDED };

struct question {
    const struct engine_source *source;
    /* To list orders. */
    double tolerance;
    size_t lines;                /* Cut each outcome after this many, unless 0. */
    enum lo_precision precision; /* LO_STEPPED tests the search, and gives no verdict. */
    /* To check one. */
    struct goal goal;
    bool timed; /* The run is known to have taken at most `elapsed` ms. */
    double elapsed;
};

struct listing {
    enum verdict verdict;
    bool complete;
    double exact_up_to; /* Delays above this may be too high. */
    double margin;      /* For DEPENDABLE. */
    const struct outcome *cheapest_other;
    bool any_timing; /* No delay gives another outcome. */
    struct cause cause;
    size_t samples; /* Schedules tried at random, because not all could be. */
    size_t count;
    struct outcome **orders; /* By delay, then in the order of discovery. */
};

enum legality { LEGAL, ILLEGAL, UNKNOWN };

struct judgement {
    enum legality legality;
    double least; /* No smaller delay gives it. */
    double delay; /* LEGAL: one that does, or `least` if only a search without a bound found it. */
    bool exact;   /* That is the least. */
    size_t samples;     /* Schedules tried at random, because not all could be. */
    bool too_soon;      /* ILLEGAL only because of the elapsed time. */
    struct cause cause; /* For the rest of an ILLEGAL judgement, see the search's `miss`. */
};

/* Whether no run within the tolerance gives the goal. */
static inline bool ruled_out(const struct judgement *judgement, double tolerance)
{
    return judgement->legality == ILLEGAL || judgement->least > tolerance;
}

struct listing list_orders(struct search *search, const struct question *question);
/* After a LEGAL judgement the search holds a witness. */
struct judgement check_output(struct search *search, const struct question *question);

#endif
