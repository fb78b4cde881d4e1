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
    /* What was found has still to be replayed with the second stand-ins. */
    double share = history_host(search->history)->notes.stand_in[0] ? 0.5 : 1;
    double limit = search->limit * share * (search->racing ? race_share : 1);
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

/* A run that is no longer than one that has ended gives no reason to think it endless. */
static bool has_seen_an_end(const struct search *search)
{
    return search->at->depth <= 2 * search->longest_ended;
}

static void *need(struct search *search, void *block)
{
    if (!block)
        cut(search, search->frontier->seen_count > search->at->depth || has_seen_an_end(search)
                        ? "there are too many timings to try within the memory limit"
                        : "the run outgrew the memory limit, and may be endless");
    return block;
}

static int on_choice(void *self, int count)
{
    struct search *search = self;
    struct frontier *frontier = search->frontier;
    if (search->follower)
        return search->witness[frontier->choices_made++];
    if (search->plan.samples) {
        search->random = search->random * 6364136223846793005U + 1442695040888963407U;
        frontier->choice_count = frontier->choices_made;
    }
    if (frontier->choices_made == frontier->choice_count) {
        if (frontier->choice_count == frontier->choice_room) {
            frontier->choice_room = 2 * frontier->choice_room + 16;
            frontier->choices =
                need(search, lo_arena_resize(search->states, frontier->choices,
                                             frontier->choice_room * sizeof(struct choice)));
        }
        int first = search->plan.samples ? (int)((search->random >> 33) % (unsigned)count) : 0;
        frontier->choices[frontier->choice_count++] = (struct choice){first, count};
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
    search->witness_plan = search->plan;
    search->witness_asks_clock = search->asks_clock;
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

/* Detail that was left out starts to matter once enough time has passed. A margin is not worth a
 * finer model, in which the orders themselves may be too much to find. */
static void wake_refinements(struct search *search, bool for_ever)
{
    for (int i = 0; i < LO_REFINEMENT_COUNT; i++)
        if (search->dormant_ms[i] > 0 &&
            (for_ever || (search->plan.precision != LO_LOOSE &&
                          lo_model_elapsed(search->model) >= search->dormant_ms[i]))) {
            if (search->plan.seek_other && !for_ever)
                cut(search, "the program needs a finer model");
            search->refinements |= 1U << i;
        }
    if (search->refinements != history_host(search->history)->refinements)
        cut(search, "the program needs a finer model");
}

/* `exit` is null for a loop that waits for ever. */
static _Noreturn void end_run(struct search *search, const struct lo_op *exit)
{
    const struct plan *plan = &search->plan;
    if (search->at->depth > search->longest_ended)
        search->longest_ended = search->at->depth;
    wake_refinements(search, false);
    if (plan->goal && goal_allows_end(search, search->at->written, exit))
        reach_goal(search);
    search->found |= plan->one_run;
    if (plan->goal || search->follower)
        abandon(search);
    struct outcome *outcome = need(search, outcome_here(search, exit));
    if (plan->seek_other && !outcome_within(outcome, plan->tolerance)) {
        search->other = outcome;
        search->found = true;
    }
    if (plan->precision != LO_LOOSE && !plan->only_proves) {
        search->outcome_count += !outcome->legal;
        search->racing |= !plan->seek_other && search->outcome_count > 1;
        outcome->legal = true;
        outcome->delay = fmin(outcome->delay, plan->delay);
    }
    if (search->outcome_count >= MOST_ORDERS)
        cut(search, "there are more than 20,000 orders");
    abandon(search);
}

static void note_cause(struct cause *cause, enum lo_cause kind, const char *start,
                       const struct lo_op *op)
{
    if (cause_is_fatal(cause))
        return;
    *cause = (struct cause){.present = true, .kind = kind, .line = op->line};
    (void)snprintf(cause->message, sizeof cause->message, "%s%.*s", start, (int)op->size,
                   op->size ? op->data : "");
}

/* Another run may still give the goal, but no list can be whole now. */
static _Noreturn void give_up(struct search *search)
{
    search->cut |= cause_is_fatal(&search->cause) && !search->plan.goal;
    abandon(search);
}

static void note_choice(struct search *search, const struct lo_op *op)
{
    if ((int)op->b == LO_CHOICE_OF_TIMING)
        return;
    note_cause(&search->chance, LO_CAUSE_UNKNOWABLE, "the output depends on ", op);
    if ((int)op->b == LO_CHOICE_OF_CHANCE)
        return;
    note_cause(&search->cause, LO_CAUSE_UNKNOWABLE, "the output depends on ", op);
    if (!search->plan.goal)
        give_up(search);
}

/* Readings are left out of the model until the program asks about one. */
static void follow_readings(struct search *search)
{
    if (search->asks_clock)
        return;
    search->asks_clock = search->again = search->cut = true;
    abandon(search);
}

static double on_request(void *self, const struct lo_op *op)
{
    struct search *search = self;
    switch (op->kind) {
    case LO_OP_EXIT:
        end_run(search, op);
    case LO_OP_UNDECIDED:
        note_cause(&search->cause, (enum lo_cause)op->a, "", op);
        give_up(search);
    case LO_OP_IMPOSSIBLE:
        abandon(search);
    case LO_OP_REFINE: {
        double *dormant = &search->dormant_ms[(int)op->a];
        *dormant = *dormant > 0 ? fmin(*dormant, op->b) : op->b;
        search->refinements |= op->b > 0 ? 0 : 1U << (int)op->a;
        wake_refinements(search, false);
        return 0;
    }
    case LO_OP_WRITE:
    case LO_OP_TRACE:
    case LO_OP_ASIDE:
        return 0;
    case LO_OP_CLOCK:
        return search->asks_clock ? lo_model_request(search->model, op) : 0;
    case LO_OP_CHOOSE:
        note_choice(search, op);
        break;
    default:
        if (op->other)
            follow_readings(search);
        search->measures |= op->kind == LO_OP_MEASURE;
    }
    return lo_model_request(search->model, op);
}

/* Plays the vertex's requests to the model. Returns the answer to the last. */
static double play(void *self, struct vertex *vertex)
{
    struct search *search = self;
    search->at = vertex;
    const struct goal *goal = search->plan.goal;
    size_t offset = vertex->parent->written;
    double answer = 0;
    for (const struct lo_op *op = vertex->ops; op && op < vertex->ops + vertex->op_count; op++) {
        if (search->follower)
            search->follower->request(search->follower->observer.self, op);
        if (goal && op->kind == LO_OP_WRITE) {
            if (!goal_allows_write(search, offset, op)) {
                wake_refinements(search, false);
                abandon(search);
            }
            if ((offset += op->size) >= goal->size && goal->prefix)
                reach_goal(search);
            /* Later lines of one checkpoint are there because of those before them. */
            if (vertex->call.kind == LO_CALL_MICROTASKS)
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
        (search_seconds_left(search) < 0 || cpu_seconds() > frontier->deadline))
        cut(search, frontier->seen_count > search->at->depth || has_seen_an_end(search)
                        ? "there are too many timings to try within the time limit"
                        : "the program is still running at the time limit, and may be endless");
}

static struct lo_result on_call(void *self, const struct lo_call *call)
{
    struct search *search = self;
    count_step(search);
    /* Among the runs that only a loose search allows, some may be endless. */
    if (search->plan.precision != LO_LOOSE && search->at->depth > search->deepest)
        search->deepest = search->at->depth;
    else if (search->at->depth > 2 * search->deepest + 200)
        cut(search, "a loose search strayed too far from the legal runs");
    search->rule = call->rule;
    search->frontier->lap.left = true;
    if (search->follower)
        search->follower->call(search->follower->observer.self, call);
    search->at = need(search, history_call(search->history, search->at, call));
    for (;;) {
        double answer = play(search, search->at);
        if (search->at->returned)
            break;
        search->at = need(search, history_answer(search->history, search->at, answer));
    }
    static const struct lo_op starved = {.kind = LO_OP_EXIT, .a = NO_EXIT, .b = LO_END_STARVED};
    if (spins_starve_the_loop(search, call))
        end_run(search, &starved);
    return search->at->result;
}

/* Only a loose search asks, since the answer depends on what has been run before. */
static bool is_idle_call(void *self, const struct lo_call *call)
{
    const struct search *search = self;
    const struct vertex *known =
        search->plan.precision == LO_LOOSE ? history_recall(search->at, call) : NULL;
    if (!known || !known->returned || known->result.threw || known->result.microtasks)
        return false;
    for (const struct lo_op *op = known->ops; op && op < known->ops + known->op_count; op++)
        if (op->kind != LO_OP_WRITE && op->kind != LO_OP_ASIDE && op->kind != LO_OP_TRACE)
            return false;
    return true;
}

static void step(struct search *search)
{
    count_step(search);
    if (lo_model_waits(search->model) > search->most_waits)
        search->most_waits = lo_model_waits(search->model);
    search->frontier->drain = (struct drain){0};
    if (lo_model_step(search->model))
        return;
    if (search->dormant_ms[LO_REFINE_WATCHDOGS] + search->dormant_ms[LO_REFINE_LONG_WATCHDOGS] >
            0 &&
        !search->follower)
        on_call(search, &(struct lo_call){.kind = LO_CALL_ASLEEP, .rule = search->rule});
    end_run(search, NULL);
}

/* Goes on from the first vertex that had this heap, and drops the readings that it no longer holds.
 */
static void merge(struct search *search, bool urged)
{
    struct vertex *at = search->at;
    history_merge(search->history, at, urged || search->asks_clock);
    if (!at->print)
        return;
    const struct print *first = at->merged_with ? at->merged_with : at->print;
    lo_model_keep_readings(
        search->model, &(struct lo_kept_readings){at->print->sealed_readings, at->print->readings,
                                                  first->readings, at->print->reading_count});
    search->at = first->vertex;
}

/* Runs to the end of the first step that has a choice, or to where it is time to look at the heap.
 */
static void advance(struct search *search)
{
    struct frontier *frontier = search->frontier;
    size_t choices = frontier->choices_made;
    bool look;
    do {
        step(search);
        look = spins_want_look(search);
    } while (frontier->choices_made == choices && !look);
    merge(search, look);
    if (search->at->endless && search->at->cycle_round == search->endless_round) {
        wake_refinements(search, true);
        end_run(search, NULL);
    }
    spins_watch(search);
}

/* Saves the state that the next choices lead to. */
static void follow_choices(struct search *search, const struct state *state)
{
    struct frontier *frontier = search->frontier;
    lo_model_restore(search->model, state->snapshot);
    search->at = state->at;
    frontier->trail = state->trail;
    frontier->lap = state->lap;
    frontier->choices_made = 0;
    if (_setjmp(search->abandon)) {
        if (!search->endless_round)
            cycles_note_step(frontier, state->at, NULL, false);
        return;
    }
    advance(search);
    struct lo_signature signature = lo_model_signature(search->model, search->plan.timed);
    bool spins = spins_mark(search, &signature);
    if ((!search->endless_round && !cycles_note_step(frontier, state->at, search->at, spins)) ||
        !frontier_add(frontier, search->model, search->at, signature,
                      search->plan.goal ? extend_trail(search) : NULL))
        need(search, NULL);
    if (search->plan.seek_other && lo_model_gap(search->model))
        cut(search, lo_model_gap(search->model));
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

static void run_to_end(struct search *search)
{
    search->at = search->root;
    search->frontier->lap = (struct lap){0};
    search->frontier->choices_made = 0;
    if (!_setjmp(search->abandon))
        for (;;)
            advance(search);
}

static void sample(struct search *search)
{
    const struct plan *plan = &search->plan;
    for (; search->samples < plan->samples && !search->found && !search->cut; search->samples++) {
        lo_model_start(search->model, plan->delay, plan->precision, NULL);
        run_to_end(search);
    }
}

/* Returns what the states that have no way out are doing, if it has seen all states. */
static enum trap explore(struct search *search, double deadline)
{
    const struct plan *plan = &search->plan;
    struct frontier frontier = {.arena = search->states,
                                .round = ++search->round,
                                .deep = plan->goal || plan->one_run ||
                                        (plan->delay == 0 && plan->precision == LO_EXACT),
                                .deadline = deadline};
    lo_arena_clear(search->states);
    search->frontier = &frontier;
    search->found = search->cut = search->again = search->cause.present = false;
    lo_model_start(search->model, plan->delay, plan->precision, NULL);
    if (plan->samples)
        sample(search);
    else
        frontier_add(&frontier, search->model, search->root, (struct lo_signature){0}, NULL);
    for (struct state *state; !search->found && !search->cut && (state = frontier_take(&frontier));)
        expand(search, state);
    search->frontier = NULL;
    bool whole = !search->found && !search->cut && history_merges(search->history) > 0;
    return whole ? cycles_mark_endless(&frontier) : NO_TRAP;
}

enum finding search_run(struct search *search, struct plan plan)
{
    double deadline = plan.seconds > 0 ? cpu_seconds() + plan.seconds : INFINITY;
    enum trap trap;
    search->plan = plan;
    search->endless_round = 0;
    search->samples = 0;
    if (search->refinements != history_host(search->history)->refinements)
        return CUT;
    do
        trap = explore(search, deadline);
    while (search->again);
    if (trap == WAITING_TRAP) { /* Search once more, with those vertices as ends. */
        search->endless_round = search->round;
        explore(search, deadline);
    }
    if (!search->cause.present && trap == BUSY_TRAP)
        cause_set(&search->cause, LO_CAUSE_LIMIT, "the program keeps the loop busy for ever");
    if (!search->cause.present && lo_model_gap(search->model))
        cause_set(&search->cause, LO_CAUSE_LIMIT, lo_model_gap(search->model));
    return search->found ? FOUND : search->cut ? CUT : search->cause.present ? GAPPED : EXHAUSTED;
}

void search_replay(struct search *search, const struct follower *follower)
{
    struct frontier frontier = {0};
    search->frontier = &frontier;
    search->follower = follower;
    search->plan = search->witness_plan;
    search->plan.steps = search->plan.samples = 0;
    search->asks_clock = search->witness_asks_clock;
    lo_model_start(search->model, search->plan.delay, LO_EXACT, &follower->observer);
    run_to_end(search);
    search->follower = NULL;
    search->frontier = NULL;
}

void search_restart(struct search *search)
{
    search->root = history_restart(search->history, search->refinements);
    lo_model_allow_stale_wake_ups(search->model,
                                  search->refinements >> LO_REFINE_STALE_WAKE_UPS & 1);
    lo_arena_clear(search->results);
    search->outcomes = search->other = NULL;
    search->last_outcome = &search->outcomes;
    search->outcome_count = search->entries = search->bucket_count = 0;
    search->racing = search->miss.wrong_code = search->chance.present = false;
    search->witness = NULL;
    search->ranks = NULL;
    search->miss.line_start = search->miss.count = 0;
    search->deepest = search->longest_ended = 0;
    search->most_waits = 0;
    search->random = 1;
    memset(search->dormant_ms, 0, sizeof search->dormant_ms);
}

void search_open(struct search *search, const struct engine_source *source,
                 struct output_limit limit)
{
    search->started = cpu_seconds();
    search->refinements = 0;
    search->asks_clock = search->measures = false;
    history_open(search->history, source, limit, search->limit);
    history_host(search->history)->settings.no_merging = search->no_merging;
    search_restart(search);
}

struct search *search_new(const struct engine_settings *settings, double limit,
                          const char **problem)
{
    struct search *search = calloc(1, sizeof *search);
    *problem = "cannot reserve 2 GB of address space";
    if (!search)
        return NULL;
    search->limit = limit;
    search->no_merging = settings->no_merging;
    search->model = lo_model_new(
        &(struct lo_model_setup){.profile = settings->profile,
                                 .program = {on_call, on_request, search, is_idle_call},
                                 .choose = on_choice,
                                 .rank = goal_rank});
    search->results = lo_arena_new(RESULT_BYTES);
    search->states = lo_arena_new(STATE_BYTES);
    if (search->model && search->results && search->states &&
        (search->history = history_new(settings, play, search, problem)))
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
