/* Holds runs against the output that is looked for, and keeps what the closest ones did instead. */
#include "search.h"

#include <string.h>

/* A hash table in which a later id simply takes the place of an earlier. */
enum { RANKED_IDS = 1 << 12 };

struct rank {
    uint32_t id, place;
};

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* A run matched the goal up to `offset` and went on with `rest`, or ended if that is null. */
static void note_miss(struct search *search, size_t offset, const char *rest, size_t size,
                      enum lo_rule rule)
{
    struct near_miss *miss = &search->miss;
    const char *goal = search->plan.goal->text;
    if (offset < miss->line_start || search->plan.precision == LO_LOOSE)
        return;
    size_t start = offset;
    while (start > miss->line_start && goal[start - 1] != '\n')
        start--;
    if (start > miss->line_start)
        miss->count = 0;
    miss->line_start = start;
    if (miss->count == MOST_EXPECTED)
        return;

    struct expected *new = &miss->expected[miss->count];
    const char *end = rest ? memchr(rest, '\n', size) : NULL;
    size_t matched = smaller(offset - start, sizeof new->text);
    size = smaller(end ? (size_t)(end - rest) : size, sizeof new->text - matched);
    memcpy(new->text, goal + start, matched);
    if (rest)
        memcpy(new->text + matched, rest, size);
    new->size = matched + size;
    new->ended = !rest && !matched;
    new->rule = rule;
    for (size_t i = 0; i < miss->count; i++)
        if (miss->expected[i].ended == new->ended && miss->expected[i].size == new->size &&
            memcmp(miss->expected[i].text, new->text, new->size) == 0)
            return;
    miss->count++;
}

bool goal_allows_write(struct search *search, size_t offset, const struct lo_op *write)
{
    const struct goal *goal = search->plan.goal;
    size_t common = smaller(write->size, goal->size - offset), same = 0;
    while (same < common && write->data[same] == goal->text[offset + same])
        same++;
    if (same == write->size || (same == common && goal->prefix))
        return true;
    static const char mask[] = "\xEF\xBF\xBC";
    if (history_host(search->history)->settings.mask && write->size - same >= strlen(mask) &&
        memcmp(write->data + same, mask, strlen(mask)) == 0)
        cause_set(&search->cause, LO_CAUSE_UNKNOWABLE, "the output has a value that is masked");
    note_miss(search, offset + same, write->data + same, write->size - same, search->rule);
    return false;
}

bool goal_allows_end(struct search *search, size_t offset, const struct lo_op *exit)
{
    static const enum lo_rule rules[] = {[LO_END_NATURAL] = LO_RULE_ALIVE,
                                         [LO_END_ASKED] = LO_RULE_PROCESS_EXIT,
                                         [LO_END_UNCAUGHT] = LO_RULE_THROW_FATAL,
                                         [LO_END_CUT] = LO_RULE_ALIVE,
                                         [LO_END_STARVED] = LO_RULE_DRAIN_REPEATS};
    const struct goal *goal = search->plan.goal;
    enum lo_rule rule = rules[exit ? (int)exit->b : LO_END_NATURAL];
    if (search->rule == LO_RULE_REJECTION_FATAL)
        rule = search->rule;
    int code = exit ? (int)exit->a : NO_EXIT;
    bool page_error = exit && (int)exit->b == LO_END_UNCAUGHT &&
                      history_host(search->history)->settings.profile->browser;
    rule = page_error ? LO_RULE_WEB_ERROR : rule;
    if (offset < goal->size) {
        note_miss(search, offset, NULL, 0, rule);
        return false;
    }
    bool fits = !goal->has_code || code == goal->exit_code;
    if (goal->failure ? code != 0 || page_error : fits && !(goal->success && page_error))
        return true;
    if (search->plan.precision != LO_LOOSE) {
        search->miss.wrong_code = true;
        search->miss.exit_code = code;
        search->miss.exit_rule = rule;
    }
    return false;
}

/* 1 more than the offset of the first line of the goal that starts with the write, or 0. */
static uint32_t place_of(const struct goal *goal, const struct lo_op *write)
{
    const char *stop = goal->text + goal->size;
    for (const char *at = goal->text;
         (at = memmem(at, (size_t)(stop - at), write->data, write->size)); at++)
        if (at == goal->text || at[-1] == '\n')
            return (uint32_t)(at - goal->text) + 1;
    return 0;
}

void goal_learn_ranks(struct search *search, const struct goal *goal, double seconds)
{
    search_run(search, (struct plan){.one_run = true, .seconds = seconds});
    struct rank *ranks = lo_arena_alloc(search->results, RANKED_IDS * sizeof *ranks);
    if (!ranks)
        return;
    memset(ranks, 0, RANKED_IDS * sizeof *ranks);
    const struct lo_op *first_write = NULL; /* From here to the next pool callback. */
    for (const struct vertex *vertex = search->at; vertex; vertex = vertex->parent) {
        for (uint32_t i = vertex->op_count; i-- > 0;)
            first_write = vertex->ops[i].kind == LO_OP_WRITE ? &vertex->ops[i] : first_write;
        if (vertex->call.queue != LO_QUEUE_POOL)
            continue;
        ranks[vertex->call.id % RANKED_IDS] =
            (struct rank){vertex->call.id, first_write ? place_of(goal, first_write) : 0};
        first_write = NULL;
    }
    search->ranks = ranks;
}

uint32_t goal_rank(void *self, uint32_t id)
{
    const struct search *search = self;
    const struct rank *rank = search->ranks ? &search->ranks[id % RANKED_IDS] : NULL;
    return rank && rank->id == id ? rank->place : 0;
}
