/* Rules on one output: whether some timing gives it, and the least delay that does. */
#include "answers.h"

#include <math.h>

/* Real runs mostly need little delay, and small bounds make small searches. */
static const double usual_delay = 16, unusual_delay = 1024;
static const double attempt_share = 0.1, proof_share = 0.4;

/* The share that is kept for random schedules, in case the search for a failure cannot finish. */
static const double sample_share = 0.05;

enum { QUICK_STEPS = 500, QUICK_SAMPLES = 200 };

struct work {
    struct search *search;
    const struct question *question;
    double low, high; /* The output was not found at low, and was at high. */
    bool found, sure; /* `sure`: the search at low was exhaustive. */
    double proved;    /* The highest delay at which it was. */
};

static enum finding seek(struct work *work, double delay, enum lo_precision precision, double share)
{
    return search_run(work->search, (struct plan){.delay = delay,
                                                  .precision = precision,
                                                  .goal = &work->question->goal,
                                                  .seconds = work->search->limit * share});
}

static enum finding note_finding(struct work *work, double delay, enum finding finding)
{
    if (finding == FOUND) {
        work->found = true;
        work->high = delay;
    } else if (isfinite(delay)) {
        work->low = delay;
        work->sure = finding == EXHAUSTED;
        work->proved = work->sure ? delay : work->proved;
    }
    return finding;
}

static enum finding try_delay(struct work *work, double delay, double share)
{
    return note_finding(work, delay, seek(work, delay, LO_EXACT, share));
}

/* Doubles the delay until the output is found, `up_to` is passed or a search is cut. */
static void climb(struct work *work, double up_to)
{
    while (isinf(work->high) && work->low < up_to && search_seconds_left(work->search) > 0)
        if (try_delay(work, work->low < 1 ? work->low + 1 : 2 * work->low, attempt_share) == CUT &&
            !work->found)
            return;
}

/* Timers can fire a millisecond early by a real clock. */
static bool ended_too_soon(struct work *work)
{
    const struct question *question = work->question;
    struct plan plan = {.delay = INFINITY,
                        .goal = &question->goal,
                        .timed = true,
                        .elapsed = question->elapsed + 1,
                        .seconds = work->search->limit * attempt_share};
    return question->timed && work->search->elapsed > plan.elapsed &&
           search_run(work->search, plan) == EXHAUSTED;
}

/* Most outputs are found at once. One that is not may come from many jobs. */
static void try_no_delay(struct work *work)
{
    struct search *search = work->search;
    const struct goal *goal = &work->question->goal;
    enum finding finding = search_run(search, (struct plan){.goal = goal, .steps = QUICK_STEPS});
    if (finding == CUT)
        goal_learn_ranks(search, goal, search->limit * attempt_share);
    else
        note_finding(work, 0, finding);
}

/* Searches without a bound on the delay. The judgement is ILLEGAL, or else UNKNOWN with any cause.
 */
static struct judgement try_any_delay(struct work *work)
{
    struct search *search = work->search;
    enum finding finding = try_delay(work, INFINITY, proof_share);
    struct judgement judgement = {.legality = UNKNOWN, .cause = search->cause};
    if (finding == EXHAUSTED ||
        (!work->found && seek(work, INFINITY, LO_LOOSE, attempt_share) == EXHAUSTED))
        return (struct judgement){.legality = ILLEGAL};
    return judgement;
}

static struct judgement rule_on_found(struct work *work)
{
    climb(work, longest_delay);
    while (isfinite(work->high) && work->high - work->low > 1)
        try_delay(work, floor((work->low + work->high) / 2), attempt_share);
    if (ended_too_soon(work))
        return (struct judgement){.legality = ILLEGAL, .too_soon = true};
    return (struct judgement){.legality = LEGAL,
                              .least = work->proved + 1,
                              .delay = isfinite(work->high) ? work->high : work->proved + 1,
                              .exact = isfinite(work->high) && work->sure};
}

static struct judgement check_once(struct search *search, const struct question *question)
{
    struct work work = {search, question, .low = -1, .high = INFINITY, .sure = true, .proved = -1};
    struct judgement judgement = {.legality = UNKNOWN};
    try_no_delay(&work);
    climb(&work, usual_delay);
    if (!work.found)
        judgement = try_any_delay(&work);
    if (judgement.legality == ILLEGAL)
        return judgement;
    if (!work.found && !cause_is_fatal(&judgement.cause))
        climb(&work, unusual_delay);
    if (work.found)
        return rule_on_found(&work);
    if (!judgement.cause.present)
        judgement.cause = search->cause;
    if (!judgement.cause.present)
        cause_set(&judgement.cause, LO_CAUSE_UNKNOWABLE,
                  "the output depends on the clock, and no delay that was tried gives it");
    judgement.least = work.proved + 1;
    return judgement;
}

static void try_at_random(struct work *work, double delay, size_t samples, double share)
{
    struct plan plan = {.delay = delay,
                        .goal = &work->question->goal,
                        .samples = samples,
                        .seconds = work->search->limit * share};
    if (search_run(work->search, plan) == FOUND)
        note_finding(work, delay, FOUND);
}

/* What matters of a failure is whether it lies within the tolerance, so most time goes to that. A
 * search goes deep first and may never get back to an early choice, which random schedules do. */
static struct judgement seek_failure(struct search *search, const struct question *question)
{
    struct work work = {search, question, .low = -1, .high = INFINITY, .sure = true, .proved = -1};
    double tolerance = question->tolerance;
    enum finding at_zero = try_delay(&work, 0, attempt_share);
    if (!work.found && seek(&work, INFINITY, LO_LOOSE, attempt_share) == EXHAUSTED)
        return (struct judgement){.legality = ILLEGAL};
    if (at_zero == CUT)
        try_at_random(&work, 0, QUICK_SAMPLES, sample_share);
    if (work.found)
        return (struct judgement){.legality = LEGAL, .exact = true};
    double left = search_seconds_left(search) / search->limit - sample_share;
    enum finding finding =
        try_delay(&work, tolerance, fmin(1 - proof_share, fmax(left, sample_share)));
    struct judgement judgement = {.legality = UNKNOWN, .cause = search->cause};
    if (finding == EXHAUSTED && (isinf(tolerance) || try_any_delay(&work).legality == ILLEGAL))
        return (struct judgement){.legality = ILLEGAL};
    if (finding == CUT) {
        try_at_random(&work, fmin(tolerance, longest_delay), MOST_SAMPLES, 1);
        judgement.samples = search->samples;
        if (work.found)
            return (struct judgement){.legality = LEGAL, .delay = work.high};
    }
    if (work.found)
        return rule_on_found(&work);
    judgement.least = work.proved + 1;
    return judgement;
}

/* No delay below `least` gives the output. Timeouts seldom change that, which a loose search shows
 * far sooner than one that must count their seconds. */
static struct judgement check_with_timeouts(struct search *search, const struct question *question,
                                            double least)
{
    struct work work = {search,           question,     .low = least - 1,
                        .high = INFINITY, .sure = true, .proved = least - 1};
    if (seek(&work, INFINITY, LO_LOOSE, 2 * proof_share) == EXHAUSTED)
        return (struct judgement){.legality = ILLEGAL};
    struct judgement judgement = try_any_delay(&work);
    judgement.least = least;
    if (judgement.legality == UNKNOWN && !cause_is_fatal(&judgement.cause))
        cause_set(&judgement.cause, LO_CAUSE_LIMIT,
                  "only a stall that uses up one of Node's default timeouts could give this, and "
                  "there are too many such timings to try; --elapsed can rule them out");
    return work.found ? rule_on_found(&work) : judgement;
}

/* A stall can use up one of Node's default timeouts, which the searches have left out. Weakens the
 * judgement to what they have shown, or returns true if it must be made again with the timeouts. */
static bool allow_for_timeouts(struct search *search, const struct question *question,
                               struct judgement *judgement)
{
    double delay = search_timeout_delay(search);
    bool verifies = question->goal.failure, illegal = judgement->legality == ILLEGAL;
    if (delay >= (illegal ? INFINITY : judgement->least))
        return false;
    if ((verifies || illegal) &&
        search_admit_timeouts(search, verifies ? question->tolerance : INFINITY,
                              question->timed ? question->elapsed : INFINITY))
        return true;
    if (illegal && verifies)
        judgement->legality = UNKNOWN;
    judgement->least = delay;
    judgement->exact = false;
    return false;
}

struct judgement check_output(struct search *search, const struct question *question)
{
    const struct goal *goal = &question->goal;
    search_open(search, question->source,
                (struct output_limit){.bytes = goal->size + !goal->prefix});
    if (goal->prefix && goal->size == 0)
        return (struct judgement){.legality = LEGAL, .exact = true};
    struct judgement judgement;
    enum review review;
    bool denies;
    double ruled_out_below = 0;  /* By the searches without timeouts, once those are brought in. */
    struct near_miss miss = {0}; /* Of the same searches: a loose one notes none. */
    do {
        if (goal->failure)
            judgement = seek_failure(search, question);
        else if (ruled_out_below > 0)
            judgement = check_with_timeouts(search, question, ruled_out_below);
        else
            judgement = check_once(search, question);
        if (allow_for_timeouts(search, question, &judgement)) {
            ruled_out_below = search_timeout_delay(search);
            miss = search->miss;
        }
        denies = ruled_out(&judgement, goal->failure ? question->tolerance : INFINITY);
        review = search_review(search, &judgement.cause, denies || judgement.legality == LEGAL);
    } while (review == REVIEW_AGAIN);
    if (ruled_out_below > 0 && search->miss.line_start <= miss.line_start)
        search->miss = miss;
    if (review == REVIEW_SAMPLED && denies)
        cause_set(&judgement.cause, LO_CAUSE_UNKNOWABLE, "the output may depend on random bytes");
    if (review == REVIEW_UNSOUND || (review == REVIEW_SAMPLED && denies))
        return (struct judgement){.legality = UNKNOWN, .cause = judgement.cause};
    judgement.cause.present &= judgement.legality == UNKNOWN;
    return judgement;
}
