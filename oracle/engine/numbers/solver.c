/* Settles a comparison, or a value, by narrowing the ranges of an expression's variables until
 * interval arithmetic gives one answer. Each narrowing is a question to the model, whose every
 * answer the search tries. */
#include "heap/heap.h"
#include "unknown.h"

#include <math.h>
#include <string.h>

enum {
    MOST_VARIABLES = 64,
    MOST_TIME_STEPS = 48,    /* Then the time itself is asked for. */
    MOST_CHANCE_STEPS = 256, /* Then one value is tried. */
    MOST_QUESTIONS = 4000,   /* In one call. */
};

/* With no `right`, the question is the value of `left`. */
struct question {
    struct unknown *left, *right;
    enum relation relation;
};

struct solver {
    struct engine *engine;
    struct unknown *variables[MOST_VARIABLES];
    struct range first_ranges[MOST_VARIABLES];
    int count, steps;
};

static double answer_of(const struct question *question, bool *settled)
{
    struct range a = unknown_range(question->left);
    *settled = !(a.low < a.high);
    if (!question->right)
        return a.low;
    struct range b = unknown_range(question->right);
    bool yes = question->relation == LESS      ? a.high < b.low
               : question->relation == AT_MOST ? a.high <= b.low
                                               : a.high == b.low && a.low == b.high;
    bool no = question->relation == LESS      ? a.low >= b.high
              : question->relation == AT_MOST ? a.low > b.high
                                              : a.low > b.high || a.high < b.low;
    *settled = yes || no || isnan(a.low) || isnan(b.low);
    return yes;
}

static bool is_settled(const struct question *question)
{
    bool settled;
    answer_of(question, &settled);
    return settled;
}

static bool is_whole(const struct unknown *variable)
{
    return variable->kind == ELAPSED && variable->clock == LO_WALL_CLOCK;
}

static double after(const struct unknown *variable, double value)
{
    return is_whole(variable) ? value + 1 : nextafter(value, INFINITY);
}

/* Halves the number of values between two that are not negative. */
static double middle(const struct unknown *variable, double low, double high)
{
    if (is_whole(variable))
        return floor((low + high) / 2);
    uint64_t bits[2];
    memcpy(bits, (double[]){fabs(low), high}, sizeof bits);
    bits[0] += (bits[1] - bits[0]) / 2;
    memcpy(&low, bits, sizeof low);
    return low;
}

static bool settled_within(const struct question *question, struct unknown *variable,
                           struct range trial)
{
    struct range range = variable->range;
    variable->range = trial;
    bool settled = is_settled(question);
    variable->range = range;
    return settled;
}

/* The end of the variable's first step: the values from its least on that give one answer. NaN if
 * even the least leaves the question open. */
static double first_step_end(const struct question *question, struct unknown *variable)
{
    double start = variable->range.low, good = start, bad = variable->range.high;
    if (!settled_within(question, variable, (struct range){start, start}))
        return NAN;
    while (after(variable, good) < bad) {
        double trial = middle(variable, good, bad);
        *(settled_within(question, variable, (struct range){start, trial}) ? &good : &bad) = trial;
    }
    return good;
}

static double ask(struct solver *solver, const struct unknown *variable, struct lo_op op)
{
    op.id = variable->reading;
    op.other = variable->since;
    if (++solver->engine->questions > MOST_QUESTIONS)
        engine_unknowable(solver->engine, "too many tests of the clock, or of chance");
    return engine_request(solver->engine, op);
}

static void narrow(struct solver *solver, struct unknown *variable, double low, double high)
{
    variable->range =
        (struct range){fmax(low, variable->range.low), fmin(high, variable->range.high)};
    variable->range.high = fmax(variable->range.low, variable->range.high);
    if (!is_whole(variable) && heap_in_base(variable)) /* The fingerprint would not see it. */
        engine_note_change(solver->engine, variable, sizeof *variable);
}

static struct lo_op chance(enum lo_choice choice, int count)
{
    static const char what[] = "Math.random";
    return (struct lo_op){
        .kind = LO_OP_CHOOSE, .a = count, .b = choice, .data = what, .size = sizeof what - 1};
}

/* The model knows whole ms. A fine time is less than one away from those, on either side. */
static void split(struct solver *solver, struct unknown *variable, double end)
{
    double next = after(variable, end);
    bool later = true;
    solver->steps++;
    if (variable->kind == CHANCE)
        later = ask(solver, variable, chance(LO_CHOICE_OF_CHANCE, 2)) != 0;
    else if (spin_is_wait(solver->engine, variable, end))
        ask(solver, variable,
            (struct lo_op){.kind = LO_OP_AWAIT_CLOCK, .a = floor(next), .b = ceil(next)});
    else
        later =
            ask(solver, variable,
                (struct lo_op){.kind = LO_OP_TEST_CLOCK, .a = ceil(end), .b = floor(next)}) != 0;
    if (later && variable->reading == solver->engine->readings)
        spin_stop(solver->engine);
    narrow(solver, variable, later ? next : 0, later ? INFINITY : end);
}

static void measure(struct solver *solver, struct unknown *variable)
{
    double ms = ask(solver, variable, (struct lo_op){.kind = LO_OP_MEASURE});
    solver->steps = 0;
    if (is_whole(variable))
        narrow(solver, variable, ms, ms);
    else
        narrow(solver, variable, nextafter(ms - 1, INFINITY), nextafter(ms + 1, 0));
}

/* Successive samples differ, as names made by chance are meant to. */
static void sample(struct solver *solver, struct unknown *variable)
{
    static const double golden_ratio = 0.6180339887498949;
    ask(solver, variable, chance(LO_CHOICE_OF_SAMPLES, 1));
    double share = fmod(++solver->engine->samples * golden_ratio, 1);
    double value = variable->range.low + share * (variable->range.high - variable->range.low);
    narrow(solver, variable, value, value);
}

static bool is_measured(const struct unknown *variable)
{
    return variable->range.high - variable->range.low < (is_whole(variable) ? 1 : 2);
}

/* Splits at the end of a step, unless the steps are too small or too many to take one by one. */
static bool try_split(struct solver *solver, const struct question *question,
                      struct unknown *variable)
{
    struct range range = variable->range;
    double end = range.low < range.high ? first_step_end(question, variable) : NAN;
    if (isnan(end))
        return false;
    bool last =
        settled_within(question, variable, (struct range){after(variable, end), range.high});
    bool fine = variable->kind == CHANCE || is_measured(variable);
    double least_step = fine ? (range.high - range.low) / (double)MOST_CHANCE_STEPS : 2;
    bool worth_a_step = question->right || after(variable, end) - range.low >= least_step;
    if (!last && (!worth_a_step || solver->steps >= (fine ? MOST_CHANCE_STEPS : MOST_TIME_STEPS)))
        return false;
    split(solver, variable, end);
    return true;
}

static bool has_variable(const struct unknown *number, const struct unknown *variable)
{
    return number && (number == variable || has_variable(number->left, variable) ||
                      has_variable(number->right, variable));
}

/* An open part that has few values, so that settling it may settle the whole. */
static struct unknown *open_rounding(struct unknown *number, bool whole)
{
    if (!number)
        return NULL;
    struct unknown *found = open_rounding(number->left, false);
    found = found ? found : open_rounding(number->right, false);
    bool open = !found && !whole && number->kind >= FLOOR && !unknown_obstacle(number) &&
                !is_settled(&(struct question){.left = number});
    return open ? number : found;
}

static const char *obstacle_of(const struct unknown *number, bool fine_too)
{
    if (!number)
        return NULL;
    if (number->kind == INSTANT)
        return number->clock == LO_WALL_CLOCK ? "the date" : "the time since the start";
    if (number->kind >= UNKNOWABLE && number->kind <= IDENTITY)
        return number->what;
    if (number->kind == ELAPSED && !is_whole(number) && fine_too)
        return "fractions of a millisecond";
    fine_too &= number->kind < FLOOR;
    const char *obstacle = obstacle_of(number->left, fine_too);
    return obstacle ? obstacle : obstacle_of(number->right, fine_too);
}

const char *unknown_obstacle(const struct unknown *number)
{
    return obstacle_of(number, true);
}

static void solve(struct solver *solver, const struct question *question);

static void learn_more(struct solver *solver, const struct question *question)
{
    for (int i = 0; i < solver->count; i++)
        if (try_split(solver, question, solver->variables[i]))
            return;
    const char *obstacle = obstacle_of(question->left, !question->right);
    obstacle = obstacle ? obstacle : obstacle_of(question->right, false);
    if (obstacle)
        engine_unknowable(solver->engine, obstacle);
    struct unknown *rounding = open_rounding(question->left, !question->right);
    if (rounding || (rounding = open_rounding(question->right, false))) {
        solve(solver, &(struct question){.left = rounding});
        return;
    }
    for (int i = 0; i < solver->count; i++) {
        struct unknown *variable = solver->variables[i];
        bool open = variable->kind == CHANCE ? variable->range.low < variable->range.high
                                             : !is_measured(variable);
        if (open &&
            (has_variable(question->left, variable) || has_variable(question->right, variable))) {
            (variable->kind == CHANCE ? sample : measure)(solver, variable);
            return;
        }
    }
    engine_unknowable(solver->engine, "fractions of a millisecond");
}

static void solve(struct solver *solver, const struct question *question)
{
    while (!is_settled(question))
        learn_more(solver, question);
}

static void gather(struct solver *solver, struct unknown *number)
{
    if (!number)
        return;
    gather(solver, number->left);
    gather(solver, number->right);
    if (number->kind != ELAPSED && number->kind != CHANCE)
        return;
    for (int i = 0; i < solver->count; i++)
        if (solver->variables[i] == number)
            return;
    if (solver->count == MOST_VARIABLES)
        engine_unknowable(solver->engine, "too many readings of the clock, or draws of chance");
    solver->first_ranges[solver->count] = number->range;
    solver->variables[solver->count++] = number;
}

/* The model remembers what is known of whole times, so the heap need not, and more heaps merge. */
static double answer(struct engine *engine, struct question question)
{
    struct solver solver = {.engine = engine};
    bool settled;
    double result = answer_of(&question, &settled);
    if (settled)
        return result;
    gather(&solver, question.left);
    gather(&solver, question.right);
    solve(&solver, &question);
    result = answer_of(&question, &settled);
    for (int i = 0; i < solver.count; i++)
        if (is_whole(solver.variables[i]))
            solver.variables[i]->range = solver.first_ranges[i];
    return result;
}

/* The constant that stands in for an identity. Any other number is itself. */
static struct unknown *as_name(struct unknown *number)
{
    return number->kind == IDENTITY ? number->left : number;
}

/* Identities are compared by their stand-ins. One also equals its own, as after a trip through
 * text. */
bool unknown_compare(struct engine *engine, struct unknown *left, enum relation relation,
                     struct unknown *right)
{
    struct unknown *a = as_name(left), *b = as_name(right);
    bool same = relation == EQUAL && a->kind == CONSTANT && b->kind == CONSTANT &&
                a->range.low == b->range.low;
    if (same || (left->kind == IDENTITY && right->kind == IDENTITY &&
                 left->right->range.low == right->right->range.low))
        return answer(engine, (struct question){a, b, relation}) != 0;
    if (left == right || (left->kind == INSTANT && right->kind == INSTANT)) {
        left = unknown_apply(engine, DIFFERENCE, left, right);
        right = unknown_constant(engine, 0);
    }
    return answer(engine, (struct question){left, right, relation}) != 0;
}

double unknown_force(struct engine *engine, struct unknown *number)
{
    return answer(engine, (struct question){.left = as_name(number)});
}
