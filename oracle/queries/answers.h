/* The oracle's two questions, each answered by a series of searches. Both open the program
 * themselves; what they point to lasts until the search is used again. */
#ifndef SEARCH_ANSWERS_H
#define SEARCH_ANSWERS_H

#include "search.h"

/* No search for a delay goes past this. */
static const double longest_delay = 0x1p40;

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
    bool any_timing; /* Even a loose search gives no other outcome. */
    struct cause cause;
    size_t count;
    struct outcome **orders; /* By delay, then in the order of discovery. */
};

enum legality { LEGAL, ILLEGAL, UNKNOWN };

struct ruling {
    enum legality legality;
    double delay; /* LEGAL: the least, if `exact`. UNKNOWN: no less is enough. */
    bool exact;
    bool any_timing;    /* ILLEGAL even in a loose search. */
    bool too_soon;      /* ILLEGAL only because of the elapsed time. */
    struct cause cause; /* For the rest of an ILLEGAL ruling, see the search's `miss`. */
};

struct listing list_orders(struct search *search, const struct question *question);
/* After a LEGAL ruling the search holds a witness. */
struct ruling check_output(struct search *search, const struct question *question);

/* doubt.c: whether what was found holds for the values that the model only stood in for. */
enum doubt {
    DOUBT_NONE,
    DOUBT_AGAIN, /* The search has been restarted with a more careful clock: ask again. */
    DOUBT_CLOCK, /* The runs found are legal, but there may be others. */
    DOUBT_ALL,   /* Nothing found can be relied on. */
};

/* `any_waits` says that the answer does not depend on how long any wait is. */
enum doubt find_doubt(struct search *search, bool any_waits, struct cause *cause);

#endif
