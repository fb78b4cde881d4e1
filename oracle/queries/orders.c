/* Lists a program's orders, each with its least delay, and gives the verdict. */
#include "answers.h"

#include <math.h>
#include <stdlib.h>

/* Shares of the time limit for searches whose failure leaves other ways open. */
static const double attempt_share = 0.06, proof_share = 0.3, margin_share = 0.02;
/* The share that is kept for random schedules, in case the search cannot finish. */
static const double sample_share = 0.1;

struct work {
    struct search *search;
    const struct question *question;
    struct listing listing;
};

static enum finding collect(struct work *work, double delay, double seconds)
{
    struct search *search = work->search;
    if (seconds == 0 && !search->racing)
        seconds = fmax(1e-3, search_seconds_left(search) - search->limit * sample_share);
    return search_run(
        search,
        (struct plan){.delay = delay, .precision = work->question->precision, .seconds = seconds});
}

static enum finding seek_other(struct work *work, double delay, double seconds)
{
    return search_run(work->search, (struct plan){.delay = delay,
                                                  .seek_other = true,
                                                  .tolerance = work->question->tolerance,
                                                  .seconds = seconds});
}

static bool any_between(const struct search *search, double above, double up_to)
{
    for (const struct outcome *outcome = search->outcomes; outcome; outcome = outcome->next)
        if (outcome->legal && outcome->delay > above && outcome->delay <= up_to)
            return true;
    return false;
}

/* Notes a search within the tolerance that was not exhaustive. False if it was cut. */
static bool went_through(struct work *work, enum finding finding)
{
    if (finding != EXHAUSTED && !cause_is_fatal(&work->listing.cause))
        work->listing.cause = work->search->cause;
    return finding != CUT;
}

/* Both ends have been searched: bisects for the least delay of each order that lies between. */
static bool refine(struct work *work, double low, double high)
{
    if (high - low > 1 && any_between(work->search, low, high)) {
        double middle = floor((low + high) / 2);
        return went_through(work, collect(work, middle, 0)) && refine(work, low, middle) &&
               refine(work, middle, high);
    }
    work->listing.exact_up_to = high;
    return true;
}

/* Goes up by doubling, so that the cheapest orders are there when time runs out. With `all_met`,
 * every outcome is known already and only its delay is not. */
static void climb(struct work *work, bool all_met)
{
    double low = 0, tolerance = work->question->tolerance;
    while (low < tolerance && (!all_met || any_between(work->search, low, INFINITY))) {
        double high = fmin(fmax(1, 2 * low), tolerance);
        if (high > longest_delay) {
            cause_set(&work->listing.cause, LO_CAUSE_LIMIT, "there may be orders without end");
            return;
        }
        if (!went_through(work, collect(work, high, 0)) || !refine(work, low, high))
            return;
        low = high;
    }
}

/* Finds the orders from delay 1 to the tolerance, with one search at the tolerance if that ends. */
static void widen(struct work *work)
{
    struct search *search = work->search;
    double tolerance = work->question->tolerance;
    bool endless = isinf(tolerance);
    double seconds = search->limit * (endless ? proof_share : attempt_share);
    enum finding whole = collect(work, tolerance, seconds);
    if ((whole == CUT || (endless && whole == GAPPED)) && !cause_is_fatal(&search->cause))
        climb(work, false);
    else if (!went_through(work, whole))
        return;
    else if (endless)
        climb(work, true);
    else
        refine(work, 0, tolerance);
}

/* One order lies within the tolerance: finds the delay at which another appears, if any does. */
static void find_margin(struct work *work)
{
    struct search *search = work->search;
    struct listing *listing = &work->listing;
    if (seek_other(work, INFINITY, search->limit * proof_share) == EXHAUSTED) {
        listing->verdict = GUARANTEED;
        return;
    }
    listing->verdict = DEPENDABLE;
    double reserve =
        search_seconds_left(search) - search->limit * margin_share / (search->measures ? 16 : 1);
    double low = work->question->tolerance, high = INFINITY; /* None at low; trouble at high. */
    enum finding at_high = CUT;
    while (high - low > 1 && low < (search->measures ? 1024 : longest_delay)) {
        double delay = isinf(high) ? 2 * low + 1 : floor((low + high) / 2);
        double seconds = search_seconds_left(search) - reserve;
        enum finding finding = seconds > 0 ? seek_other(work, delay, seconds) : CUT;
        if (finding == EXHAUSTED) {
            low = delay;
        } else {
            high = delay;
            at_high = finding;
            listing->cheapest_other = finding == FOUND ? search->other : NULL;
        }
    }
    listing->margin = low + 1;
    listing->complete = at_high == FOUND;
}

struct ranked {
    struct outcome *outcome;
    size_t rank;
};

static int by_delay(const void *a, const void *b)
{
    const struct ranked *first = a, *second = b;
    if (first->outcome->delay != second->outcome->delay)
        return first->outcome->delay < second->outcome->delay ? -1 : 1;
    return first->rank < second->rank ? -1 : 1;
}

static void sort_orders(struct work *work)
{
    struct search *search = work->search;
    struct listing *listing = &work->listing;
    lo_arena_clear(search->states);
    struct ranked *ranked = lo_arena_alloc(search->states, search->entries * sizeof *ranked);
    for (struct outcome *outcome = search->outcomes; outcome; outcome = outcome->next)
        if (outcome_within(outcome, work->question->tolerance)) {
            ranked[listing->count] = (struct ranked){outcome, listing->count};
            listing->count++;
        }
    qsort(ranked, listing->count, sizeof *ranked, by_delay);
    listing->orders =
        (struct outcome **)lo_arena_alloc(search->states, listing->count * sizeof(void *));
    for (size_t i = 0; i < listing->count; i++)
        listing->orders[i] = ranked[i].outcome;
}

/* A loose search is cheap, and often shows that one run has given the only outcome there is. But it
 * can lose its way among runs that are not legal, so a short exact one gets a turn too. */
static bool has_one_outcome(struct work *work)
{
    static const struct {
        enum lo_precision precision;
        size_t steps;
    } turns[] = {{LO_LOOSE, 2000}, {LO_EXACT, 500}, {LO_LOOSE, 0}};
    struct search *search = work->search;
    double seconds = search->limit * proof_share;
    if (work->question->precision != LO_EXACT ||
        search_run(search, (struct plan){.one_run = true, .seconds = seconds}) != FOUND ||
        search->cause.present || search->measures)
        return false;
    enum finding finding = CUT;
    for (size_t i = 0; finding == CUT && i < sizeof turns / sizeof *turns; i++)
        finding = search_run(search, (struct plan){.delay = INFINITY,
                                                   .precision = turns[i].precision,
                                                   .seek_other = true,
                                                   .only_proves = true,
                                                   .tolerance = work->question->tolerance,
                                                   .steps = turns[i].steps,
                                                   .seconds = 2 * seconds});
    return finding == EXHAUSTED;
}

/* What random schedules find is legal, and may show a race that the search had no time to reach. */
static void sample(struct work *work)
{
    struct search *search = work->search;
    if (search->racing || work->listing.cause.kind != LO_CAUSE_LIMIT || !search->outcome_count)
        return;
    search_run(search, (struct plan){.delay = fmin(work->question->tolerance, longest_delay),
                                     .samples = MOST_SAMPLES});
    work->listing.samples = search->samples;
}

static void list_once(struct work *work)
{
    struct search *search = work->search;
    struct listing *listing = &work->listing;
    const struct question *question = work->question;
    *listing = (struct listing){.any_timing = has_one_outcome(work)};
    if (!listing->any_timing && went_through(work, collect(work, 0, 0)) && question->tolerance > 0)
        widen(work);
    if (listing->cause.present)
        sample(work);
    if (!listing->cause.present && search->outcome_count == 0)
        cause_set(&listing->cause, LO_CAUSE_LIMIT, "no run ends within the tolerance");
    listing->complete = !listing->cause.present;
    if (cause_is_fatal(&listing->cause) || (search->outcome_count < 2 && !listing->complete))
        listing->verdict = UNDECIDED;
    else if (search->outcome_count > 1)
        listing->verdict = RACE;
    else if (listing->any_timing || isinf(question->tolerance))
        listing->verdict = GUARANTEED;
    else
        find_margin(work);
}

/* A stall can use up one of Node's default timeouts, which the searches have left out. */
static void allow_for_timeouts(struct work *work)
{
    struct listing *listing = &work->listing;
    if (listing->cause.present ||
        search_admit_timeouts(work->search, work->question->tolerance, INFINITY))
        return;
    double delay = search_timeout_delay(work->search);
    if (listing->verdict == RACE ||
        delay >= (listing->verdict == GUARANTEED ? INFINITY : listing->margin))
        return;
    listing->verdict = DEPENDABLE;
    listing->margin = delay;
    listing->complete = listing->any_timing = false;
}

struct listing list_orders(struct search *search, const struct question *question)
{
    struct work work = {.search = search, .question = question};
    struct listing *listing = &work.listing;
    search_open(search, question->source, (struct output_limit){.lines = question->lines});
    enum review review;
    do {
        list_once(&work);
        allow_for_timeouts(&work);
        review = search_review(search, &listing->cause,
                               search->outcome_count && !cause_is_fatal(&listing->cause));
    } while (review == REVIEW_AGAIN);
    /* One outcome of every draw is a proof. Several are no race, since timing does not decide. */
    if (search->chance.present && listing->verdict == RACE)
        listing->cause = search->chance;
    if (review == REVIEW_SAMPLED && !cause_is_fatal(&listing->cause))
        cause_set(&listing->cause, LO_CAUSE_UNKNOWABLE, "the output may depend on random bytes");
    if (review == REVIEW_SOUND && !cause_is_fatal(&listing->cause))
        sort_orders(&work);
    if (review != REVIEW_SOUND || cause_is_fatal(&listing->cause) ||
        (listing->verdict == RACE && listing->count < 2)) {
        listing->verdict = UNDECIDED;
        listing->complete = false;
    }
    for (size_t i = 0; i < listing->count && !listing->cause.present; i++)
        if (listing->orders[i]->ending == LO_END_STARVED) {
            listing->verdict = UNDECIDED;
            cause_set(&listing->cause, LO_CAUSE_LIMIT,
                      "ticks or microtasks go round for ever, so the loop never turns again");
        }
    return *listing;
}
