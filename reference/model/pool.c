/* The thread pool. Source: src/threadpool.c.
 *
 * Nothing is decided about a job until poll serves its batch: then, one callback at a time, the
 * chooser says which running job had finished next, or that no more had. A job counts as having
 * finished as late as it can, since that leaves the most time to the job that takes its worker. */
#include "loop.h"

struct job {
    struct entry entry;
    enum lo_work_kind kind;
    int64_t serial;
    struct lo_time start; /* While it waits: when it was submitted. */
    bool held;            /* It had not acted when the batch was taken. */
    bool was_rival;       /* It could have finished in the place of the job that is calling back. */
};

void pool_init(struct pool *pool)
{
    pool->workers = 4;
    lo_list_init(&pool->running);
    lo_list_init(&pool->waiting);
}

void lo_pool_size(struct lo_loop *loop, int workers)
{
    if (!loop->pool.submitted)
        loop->pool.workers = workers;
}

/* Lookups occupy at most half of the workers, and those that wait share one place in the queue.
 * A worker that takes one sends that place to the back. When it does so is not known, so the next
 * lookup may fall behind any job submitted before the last one has called back. */
static struct job *next_waiting(struct lo_loop *loop)
{
    struct pool *pool = &loop->pool;
    struct job *first = lo_list_first(&pool->waiting), *other = NULL;
    if (!first || first->kind != LO_WORK_LOOKUP)
        return first;
    LO_EACH (entry, entry, &pool->waiting)
        if (!other && ((struct job *)entry)->kind != LO_WORK_LOOKUP)
            other = (struct job *)entry;
    if (pool->busy_with_lookups >= (pool->workers + 1) / 2)
        return other;
    bool may_yield = pool->busy_with_lookups > 0 || (other && other->serial < pool->lookup_done);
    return may_yield && clock_choose(loop->clock, 2) ? other : first;
}

/* `freed` is when a worker became free, or null if one was idle. */
static void start_jobs(struct lo_loop *loop, const struct lo_time *freed)
{
    struct pool *pool = &loop->pool;
    for (struct job *job; pool->busy < pool->workers && (job = next_waiting(loop));) {
        if (freed && clock_bounded(loop->clock) && clock_reached(loop->clock, job->start, *freed))
            job->start = *freed;
        clock_note(loop->clock, LO_EVENT_JOB_START, loop->clock->state.last, job->serial);
        lo_list_append(&pool->running, &job->entry.link);
        pool->busy++;
        pool->busy_with_lookups += job->kind == LO_WORK_LOOKUP;
    }
}

void lo_work(struct lo_loop *loop, enum lo_work_kind kind, uint64_t name, lo_callback *done,
             void *data)
{
    struct pool *pool = &loop->pool;
    struct job *job = lo_alloc(loop, sizeof *job);
    *job = (struct job){.entry = {.name = name, .callback = done, .data = data},
                        .kind = kind,
                        .serial = pool->submitted++};
    job->start = clock_bounded(loop->clock) ? clock_read(loop->clock) : loop->clock->state.last;
    clock_note(loop->clock, LO_EVENT_SUBMIT, job->start, job->serial);
    lo_list_init(&job->entry.link);
    lo_list_append(&pool->waiting, &job->entry.link);
    start_jobs(loop, NULL);
}

bool lo_skip_links(struct lo_loop *loop)
{
    if (loop->clock->precision != LO_LOOSE)
        return false;
    loop->pool.skips_links = true;
    loop->pool.workers = INT16_MAX;
    start_jobs(loop, NULL);
    return true;
}

static bool in_batch(const struct pool *pool, const struct job *job)
{
    return !pool->serving || (job->serial < pool->batch_end && !job->held);
}

/* Jobs start in order, so the quick job that started first has the first deadline. */
bool pool_deadline(const struct lo_loop *loop, struct lo_time *deadline)
{
    if (!clock_bounded(loop->clock))
        return false;
    LO_EACH (entry, entry, &loop->pool.running) {
        const struct job *job = (const struct job *)entry;
        if (job->kind == LO_WORK_FILE && in_batch(&loop->pool, job)) {
            *deadline = lo_after(job->start, (int64_t)loop->clock->delay);
            return true;
        }
    }
    return false;
}

static void release_held(struct pool *pool)
{
    LO_EACH (entry, entry, &pool->running)
        ((struct job *)entry)->held = false;
}

void pool_take_batch(struct lo_loop *loop, const struct lo_time *woke_at)
{
    struct pool *pool = &loop->pool;
    release_held(pool);
    pool->serving = pool->busy > 0;
    pool->batch_end = pool->late_end = pool->submitted;
    pool->taken_at = loop->clock->state.last;
    pool->owes_one = woke_at != NULL;
    pool->woke_at = woke_at ? *woke_at : pool->taken_at;
}

void pool_retake_batch(struct lo_loop *loop, bool signalled)
{
    struct pool *pool = &loop->pool;
    if (!pool->serving)
        pool_take_batch(loop, NULL);
    release_held(pool);
    pool->late_end = pool->submitted;
    pool->owes_one |= !signalled;
    if (!pool->owes_one)
        pool->batch_end = pool->late_end;
    pool->taken_at = clock_bounded(loop->clock) ? clock_read(loop->clock) : pool->taken_at;
}

/* A job cannot finish before it starts, and none outlasts the deadline of another. */
static bool can_finish_next(struct lo_loop *loop, const struct job *job,
                            const struct lo_time *deadline)
{
    return in_batch(&loop->pool, job) &&
           (!deadline || clock_allows(loop->clock, job->start, *deadline));
}

static uint64_t rank_of(const struct lo_loop *loop, const struct job *job)
{
    const struct lo_model_setup *setup = &loop->model->setup;
    uint64_t rank = setup->rank ? setup->rank(setup->program.self, (uint32_t)job->entry.name) : 0;
    return (rank << 32 | (uint32_t)job->serial) + 1;
}

/* Null for the end of the batch, which ranks with the first job that it would let in. */
static struct job *choose_finished(struct lo_loop *loop, const struct lo_time *deadline)
{
    struct pool *pool = &loop->pool;
    bool can_end = (!pool->owes_one || pool->skips_links) &&
                   (!deadline || clock_allows(loop->clock, pool->taken_at, *deadline));
    uint64_t end_rank = UINT64_MAX, passed = 0;
    int count = can_end;
    LO_EACH (entry, entry, &pool->running) {
        const struct job *job = (struct job *)entry;
        count += can_finish_next(loop, job, deadline);
        if (can_end && !in_batch(pool, job) && rank_of(loop, job) < end_rank)
            end_rank = rank_of(loop, job);
    }
    struct job *chosen = NULL;
    for (int skip = clock_choose(loop->clock, count); skip >= 0; skip--) {
        uint64_t lowest = end_rank > passed ? end_rank : UINT64_MAX;
        chosen = NULL;
        LO_EACH (entry, entry, &pool->running) {
            uint64_t rank = rank_of(loop, (struct job *)entry);
            if (rank > passed && rank < lowest &&
                can_finish_next(loop, (struct job *)entry, deadline)) {
                lowest = rank;
                chosen = (struct job *)entry;
            }
        }
        passed = lowest;
    }
    return chosen;
}

bool pool_next(struct lo_loop *loop)
{
    struct pool *pool = &loop->pool;
    if (!pool->serving)
        return false;
    struct lo_time deadline;
    bool limited = pool_deadline(loop, &deadline);
    struct job *job = choose_finished(loop, limited ? &deadline : NULL);
    if (limited)
        clock_require(loop->clock, job ? job->start : pool->taken_at, deadline);
    if (!job)
        return pool->serving = false;

    LO_EACH (entry, entry, &pool->running)
        ((struct job *)entry)->was_rival = in_batch(pool, (struct job *)entry);
    pool->done_by = limited ? deadline : pool->taken_at;
    struct entry done = job->entry;
    struct lo_time finish = pool->woke_at;
    if (limited && !lo_list_empty(&pool->waiting) && !clock_reached(loop->clock, finish, deadline))
        finish = deadline;
    clock_note(loop->clock, LO_EVENT_JOB_DONE, loop->clock->state.last, job->serial);
    loop->spins = 0;
    pool->owes_one = false;
    pool->batch_end = pool->late_end;
    pool->woke_at = pool->taken_at;
    pool->busy--;
    if (job->kind == LO_WORK_LOOKUP) {
        pool->busy_with_lookups--;
        pool->lookup_done = pool->submitted;
    }
    lo_list_remove(&job->entry.link);
    lo_free(loop, job);
    start_jobs(loop, &finish);
    poll_note_job(loop);
    loop_invoke(loop, &done);
    return true;
}

static enum lo_possibility require(struct clock *clock, struct lo_time a, struct lo_time b)
{
    if (!clock_allows(clock, a, b))
        return LO_IMPOSSIBLE;
    clock_require(clock, a, b);
    return LO_POSSIBLE;
}

enum lo_possibility lo_suppose(struct lo_loop *loop, uint64_t name, enum lo_progress progress)
{
    struct clock *clock = loop->clock;
    struct job *job = NULL;
    LO_EACH (entry, entry, &loop->pool.running)
        job = entry->name == name ? (struct job *)entry : job;
    /* A job that waits here may have started, since others count as finishing as late as they can.
     * But it did not start before the one that is calling back had finished. */
    if (job && progress != LO_ACTS_NOT_YET)
        clock_note(clock, progress == LO_ACTS_FIRST ? LO_EVENT_JOB_ACTED_FIRST : LO_EVENT_JOB_ACTS,
                   clock->state.last, job->serial);
    if (progress == LO_ACTS_BY_NOW)
        return job ? LO_POSSIBLE : LO_NOT_KNOWN;
    if (progress == LO_ACTS_FIRST) {
        if (!job || !job->was_rival)
            return LO_IMPOSSIBLE;
        return clock_bounded(clock) ? require(clock, job->start, loop->pool.done_by) : LO_POSSIBLE;
    }
    if (job)
        job->held = true;
    if (!job || !clock_bounded(clock))
        return LO_POSSIBLE;
    return require(clock, clock_read(clock), lo_after(job->start, (int64_t)clock->delay));
}

static void visit_job(struct lo_loop *loop, struct job *job, struct lo_visitor *visitor)
{
    lo_visit_word(visitor, job->entry.name * 2 + in_batch(&loop->pool, job));
    if (clock_bounded(loop->clock))
        lo_visit_time(visitor, &job->start);
}

/* Their starts say all that their order does, so a few are shown by name, and more states match. */
static void visit_running(struct lo_loop *loop, struct lo_visitor *visitor)
{
    struct job *few[32];
    int count = 0;
    LO_EACH (entry, entry, &loop->pool.running) {
        if (count == sizeof few / sizeof(struct job *)) {
            visit_job(loop, (struct job *)entry, visitor);
            continue;
        }
        int place = count++;
        for (; place > 0 && few[place - 1]->entry.name > entry->name; place--)
            few[place] = few[place - 1];
        few[place] = (struct job *)entry;
    }
    for (int i = 0; i < count; i++)
        visit_job(loop, few[i], visitor);
}

void pool_visit(struct lo_loop *loop, struct lo_visitor *visitor)
{
    struct pool *pool = &loop->pool;
    lo_visit_word(visitor,
                  (uint64_t)pool->busy << 32 | (uint64_t)pool->workers << 1 | !pool->submitted);
    visit_running(loop, visitor);
    LO_EACH (entry, entry, &pool->waiting) {
        visit_job(loop, (struct job *)entry, visitor);
        lo_visit_word(visitor, ((struct job *)entry)->serial < pool->lookup_done);
    }
    lo_visit_word(visitor, UINT64_MAX);
    if (!pool->serving)
        return;
    lo_visit_word(visitor, pool->owes_one);
    if (clock_bounded(loop->clock)) {
        lo_visit_time(visitor, &pool->woke_at);
        lo_visit_time(visitor, &pool->taken_at);
    }
}
