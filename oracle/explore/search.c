#include "search.h"

#include "frontier.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RESULT_BYTES = 128 << 20, STATE_BYTES = 512 << 20, STEPS_PER_LOOK = 128 };

/* Once a program is known to race, more orders are worth only this share of the time limit. */
static const double race_share = 0.24;

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double search_seconds_left(const struct search *search)
{
    /* What was found has still to be replayed, once for stand-ins and six times for the clock. */
    int passes = 1 + (history_host(search->history)->stand_in[0] != 0) +
                 6 * history_read_clock(search->history);
    double limit = search->limit * (search->racing ? race_share / passes : 1);
    return search->started + limit - cpu_seconds();
}

void cause_set(struct cause *cause, enum lo_cause kind, const char *message)
{
    *cause = (struct cause){.present = true, .kind = kind};
    (void)snprintf(cause->message, sizeof cause->message, "%s", message);
}

static _Noreturn void abandon(struct search *search)
{
    _longjmp(search->abandon, 1);
}

static _Noreturn void cut(struct search *search, const char *reason)
{
    if (!search->cause.present)
        cause_set(&search->cause, LO_CAUSE_LIMIT, reason);
    search->cut = true;
    abandon(search);
}

static void *need(struct search *search, void *block)
{
    if (!block)
        cut(search, "the search outgrew its memory limit; the program may be endless");
    return block;
}

static int on_choice(void *self, int count)
{
    struct search *search = self;
    struct frontier *frontier = search->frontier;
    if (search->follower)
        return search->witness[frontier->choices_made++];
    if (frontier->choices_made == frontier->choice_count) {
        if (frontier->choice_count == frontier->choice_room) {
            frontier->choice_room = 2 * frontier->choice_room + 16;
            frontier->choices =
                need(search, lo_arena_resize(search->states, frontier->choices,
                                             frontier->choice_room * sizeof(struct choice)));
        }
        frontier->choices[frontier->choice_count++] = (struct choice){0, count};
    }
    return frontier->choices[frontier->choices_made++].taken;
}

static const struct trail *extend_trail(struct search *search)
{
    const struct frontier *frontier = search->frontier;
    size_t bytes = frontier->choices_made * sizeof(struct choice);
    struct trail *trail = need(search, lo_arena_alloc(search->states, sizeof *trail + bytes));
    *trail = (struct trail){frontier->trail, frontier->choices_made};
    if (bytes)
        memcpy(trail->choices, frontier->choices, bytes);
    return trail;
}

static void keep_witness(struct search *search)
{
    const struct trail *last = extend_trail(search);
    size_t length = 0;
    for (const struct trail *trail = last; trail; trail = trail->before)
        length += trail->count;
    lo_arena_free(search->results, search->witness);
    search->witness = need(search, lo_arena_alloc(search->results, length * sizeof(int)));
    search->witness_delay = search->plan.delay;
    for (const struct trail *trail = last; trail; trail = trail->before)
        for (size_t i = trail->count; i-- > 0;)
            search->witness[--length] = trail->choices[i].taken;
}

static _Noreturn void reach_goal(struct search *search)
{
    if (search->plan.precision != LO_LOOSE && !search->follower) {
        search->elapsed = lo_model_elapsed(search->model);
        if (search->plan.timed && search->elapsed > search->plan.elapsed)
            abandon(search);
        keep_witness(search);
    }
    search->found = true;
    abandon(search);
}

/* `exit` is null for a loop that waits for ever. */
static _Noreturn void end_run(struct search *search, const struct lo_op *exit)
{
    const struct plan *plan = &search->plan;
    if (plan->goal && goal_allows_end(search, search->at->written, exit))
        reach_goal(search);
    search->found |= plan->one_run;
    if (plan->goal || plan->one_run || search->follower)
        abandon(search);
    struct outcome *outcome = need(search, outcome_here(search, exit));
    if (plan->seek_other && !outcome_within(outcome, plan->tolerance)) {
        search->other = outcome;
        search->found = true;
    }
    if (plan->precision != LO_LOOSE) {
        search->outcome_count += !outcome->legal;
        search->racing |= !plan->seek_other && search->outcome_count > 1;
        outcome->legal = true;
        outcome->delay = fmin(outcome->delay, plan->delay);
    }
    if (search->outcome_count >= MOST_ORDERS)
        cut(search, "there are more than 20,000 orders");
    abandon(search);
}

static _Noreturn void give_up(struct search *search, const struct lo_op *op)
{
    struct cause *cause = &search->cause;
    if (!cause_is_fatal(cause)) {
        *cause = (struct cause){.present = true, .kind = (enum lo_cause)op->a, .line = op->line};
        (void)snprintf(cause->message, sizeof cause->message, "%.*s", (int)op->size,
                       op->size ? op->data : "");
    }
    /* Another run may still give the goal, but no list can be whole now. */
    search->cut |= cause_is_fatal(cause) && !search->plan.goal;
    abandon(search);
}

static double on_request(void *self, const struct lo_op *op)
{
    struct search *search = self;
    if (op->kind == LO_OP_EXIT)
        end_run(search, op);
    if (op->kind == LO_OP_UNDECIDED)
        give_up(search, op);
    return op->kind == LO_OP_WRITE ? 0 : lo_model_request(search->model, op);
}

/* Plays the moment's requests to the model. Returns the answer to the last. */
static double play(struct search *search, const struct moment *moment)
{
    const struct goal *goal = search->plan.goal;
    size_t offset = moment->parent->written;
    double answer = 0;
    for (const struct lo_op *op = moment->ops; op && op < moment->ops + moment->op_count; op++) {
        if (search->follower)
            search->follower->request(search->follower->observer.self, op);
        if (goal && op->kind == LO_OP_WRITE) {
            if (!goal_allows_write(search, offset, op))
                abandon(search);
            if ((offset += op->size) >= goal->size && goal->prefix)
                reach_goal(search);
            /* Later lines of one checkpoint are there because of those before them. */
            if (moment->call.kind == LO_CALL_MICROTASKS)
                search->rule = LO_RULE_MICROTASK_FIFO;
        }
        answer = on_request(search, op);
    }
    return answer;
}

static void count_step(struct search *search)
{
    struct frontier *frontier = search->frontier;
    if (++frontier->steps == search->plan.steps)
        cut(search, "the search reached its limit of steps");
    if (frontier->steps % STEPS_PER_LOOK == 0 && !search->follower &&
        search_seconds_left(search) < frontier->reserve)
        cut(search, "the search reached its time limit; the program may be endless");
}

static struct lo_result on_call(void *self, const struct lo_call *call)
{
    struct search *search = self;
    count_step(search);
    if (history_moments(search->history) > search->frontier->most_moments)
        cut(search, "a loose search strayed too far from the legal runs");
    search->rule = call->rule;
    if (search->follower)
        search->follower->call(search->follower->observer.self, call);
    search->at = need(search, history_call(search->history, search->at, call));
    for (;;) {
        double answer = play(search, search->at);
        if (search->at->returned)
            return search->at->result;
        search->at = need(search, history_answer(search->history, search->at, answer));
    }
}

static void step(struct search *search)
{
    count_step(search);
    if (!lo_model_step(search->model))
        end_run(search, NULL);
}

/* Runs from the state to the end of the first step that has a choice, and saves what it reaches. */
static void follow_choices(struct search *search, const struct state *state)
{
    struct frontier *frontier = search->frontier;
    lo_model_restore(search->model, state->snapshot);
    search->at = state->at;
    frontier->trail = state->trail;
    frontier->choices_made = 0;
    if (_setjmp(search->abandon))
        return;
    while (frontier->choices_made == 0)
        step(search);
    if (!frontier_add(frontier, search->model, search->at,
                      lo_model_signature(search->model, search->plan.timed),
                      search->plan.goal ? extend_trail(search) : NULL))
        need(search, NULL);
}

/* Counts through the choices like an odometer. False after the last. */
static bool next_choices(struct frontier *frontier)
{
    for (; frontier->choice_count > 0; frontier->choice_count--) {
        struct choice *last = &frontier->choices[frontier->choice_count - 1];
        if (++last->taken < last->count)
            return true;
    }
    return false;
}

/* Slips the state in below the one that it has just led to, with the choices still to try. */
static bool put_off(struct search *search, struct state *state)
{
    struct frontier *frontier = search->frontier;
    size_t bytes = frontier->choice_count * sizeof(struct choice);
    struct trail *resume = lo_arena_resize(search->states, state->resume, sizeof *resume + bytes);
    if (!resume)
        return false;
    resume->count = frontier->choice_count;
    memcpy(resume->choices, frontier->choices, bytes);
    state->resume = resume;
    state->next = frontier->top->next;
    frontier->top->next = state;
    return true;
}

/* Tries the choices that follow the state. */
static void expand(struct search *search, struct state *state)
{
    struct frontier *frontier = search->frontier;
    const struct state *top = frontier->top;
    frontier->choice_count = state->resume ? state->resume->count : 0;
    if (frontier->choice_count)
        memcpy(frontier->choices, state->resume->choices,
               frontier->choice_count * sizeof(struct choice));
    for (;;) {
        follow_choices(search, state);
        if (search->found || search->cut || !next_choices(frontier))
            break;
        if (frontier->top != top && put_off(search, state))
            return;
    }
    frontier_drop(frontier, state);
}

enum finding search_run(struct search *search, struct plan plan)
{
    struct frontier frontier = {
        .arena = search->states,
        .round = ++search->round,
        /* Among the runs that only a loose search allows, some may be endless. */
        .most_moments =
            plan.precision == LO_LOOSE ? 2 * history_moments(search->history) + 200 : SIZE_MAX,
        .deep = plan.goal || plan.one_run || (plan.delay == 0 && plan.precision == LO_EXACT),
        .reserve = plan.seconds > 0 ? fmax(0, search_seconds_left(search) - plan.seconds) : 0};
    lo_arena_clear(search->states);
    search->frontier = &frontier;
    search->plan = plan;
    search->found = search->cut = search->cause.present = false;
    lo_model_start(search->model, plan.delay, plan.precision, NULL);
    frontier_add(&frontier, search->model, search->root, (struct lo_signature){0}, NULL);
    for (struct state *state; !search->found && !search->cut && (state = frontier_take(&frontier));)
        expand(search, state);
    search->frontier = NULL;

    if (!search->cause.present && lo_model_gap(search->model))
        cause_set(&search->cause, LO_CAUSE_LIMIT, lo_model_gap(search->model));
    return search->found ? FOUND : search->cut ? CUT : search->cause.present ? GAPPED : EXHAUSTED;
}

static void run_witness(struct search *search)
{
    if (!_setjmp(search->abandon))
        for (;;)
            step(search);
}

void search_replay(struct search *search, const struct follower *follower)
{
    struct frontier frontier = {.most_moments = SIZE_MAX};
    search->frontier = &frontier;
    search->follower = follower;
    search->plan.steps = 0;
    search->at = search->root;
    lo_model_start(search->model, search->witness_delay, LO_EXACT, &follower->observer);
    run_witness(search);
    search->follower = NULL;
    search->frontier = NULL;
}

void search_open(struct search *search, const struct engine_source *source, struct cut cut)
{
    search->started = cpu_seconds();
    history_open(search->history, source, cut, search->limit);
}

void search_restart(struct search *search, enum wall_clock clock)
{
    search->clock = clock;
    search->root = history_restart(search->history, clock);
    lo_arena_clear(search->results);
    search->outcomes = search->other = NULL;
    search->last_outcome = &search->outcomes;
    search->outcome_count = search->entries = search->bucket_count = 0;
    search->racing = false;
    search->witness = NULL;
    search->rank_count = 0;
    search->miss.line_start = search->miss.count = 0;
    search->miss.wrong_code = false;
}

struct search *search_new(const struct engine_settings *settings, double limit)
{
    struct search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->limit = limit;
    search->history = history_new(settings);
    search->model = lo_model_new(&(struct lo_model_setup){.profile = settings->profile,
                                                          .program = {on_call, on_request, search},
                                                          .choose = on_choice,
                                                          .rank = goal_rank});
    search->results = lo_arena_new(RESULT_BYTES);
    search->states = lo_arena_new(STATE_BYTES);
    if (search->history && search->model && search->results && search->states)
        return search;
    search_delete(search);
    return NULL;
}

void search_delete(struct search *search)
{
    if (!search)
        return;
    history_delete(search->history);
    lo_model_delete(search->model);
    lo_arena_delete(search->results);
    lo_arena_delete(search->states);
    free(search);
}
