#include "history.h"

#include "comparison.h"
#include "snapshots.h"

#include <math.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

static const double bytes_per_ns = 16; /* Roughly how fast a snapshot is copied. */

struct history {
    struct engine_host host;
    struct lo_arena *heap, *tree;
    struct engine *engine; /* These two live in the heap. */
    struct wall *wall;
    struct cut cut;
    enum wall_clock clock;
    bool read_clock;
    size_t moments;
    struct moment *root;
    struct moment *at; /* Where the engine is, or null if it was left in mid-call. */

    /* The run in progress: from where the engine is to a new moment, or to a leaf to compare. */
    struct moment **path;
    size_t path_room, left; /* path[left] is running, and path[0] is the last. */
    struct comparison comparison;
    bool comparing, differs, recording, full;
    size_t op_room;
    jmp_buf leave;
    struct masks masks;
    struct snapshots snapshots;
};

static const struct variant plain = {.rate = USUAL_RATE};

/* The signal handler's only way to the history whose engine is running. */
static struct history *volatile timed;
static volatile sig_atomic_t in_engine;

static _Noreturn void leave(struct history *history)
{
    in_engine = false;
    history->at = NULL;
    _longjmp(history->leave, 1);
}

static void *allocate(struct history *history, void *old, size_t size)
{
    void *block = lo_arena_resize(history->tree, old, size);
    history->full |= !block;
    if (!block)
        leave(history);
    return block;
}

static bool is_question(const struct lo_op *op)
{
    return op->kind == LO_OP_CLOCK || op->kind == LO_OP_CHOOSE;
}

static void append(struct history *history, const struct lo_op *op)
{
    struct moment *moment = history->path[0];
    if (moment->op_count && is_computation(op) &&
        is_computation(&moment->ops[moment->op_count - 1]))
        return;
    if (moment->op_count == history->op_room) {
        history->op_room = history->op_room ? 2 * history->op_room : 1;
        moment->ops = allocate(history, moment->ops, history->op_room * sizeof *op);
    }
    void *data = op->size ? memcpy(allocate(history, NULL, op->size), op->data, op->size) : NULL;
    moment->ops[moment->op_count] = *op;
    moment->ops[moment->op_count++].data = data;
    if (is_question(op) || op->kind == LO_OP_EXIT || op->kind == LO_OP_UNDECIDED)
        leave(history);
}

static void give_up(struct history *history, const char *reason, int32_t line)
{
    append(history, &(struct lo_op){.kind = LO_OP_UNDECIDED,
                                    .a = LO_CAUSE_LIMIT,
                                    .data = reason,
                                    .size = (uint32_t)strlen(reason),
                                    .line = line});
}

static void record_write(struct history *history, struct lo_op write)
{
    struct moment *moment = history->path[0];
    uint32_t kept = 0;
    while (kept < write.size && !(history->cut.lines && moment->lines == history->cut.lines)) {
        const char *end = memchr(write.data + kept, '\n', write.size - kept);
        kept = end ? (uint32_t)(end + 1 - write.data) : write.size;
        moment->lines += end != NULL;
    }
    if (kept > OUTPUT_BYTES - moment->written)
        give_up(history, "the output is over the limit of 16 MB", write.line);
    bool cut = kept < write.size;
    moment->written += write.size = kept;
    if (kept)
        append(history, &write);
    if (cut || (history->cut.bytes && moment->written >= history->cut.bytes &&
                write.data[kept - 1] == '\n'))
        append(history, &(struct lo_op){.kind = LO_OP_EXIT, .b = LO_END_CUT});
}

static void compare(struct history *history, const struct lo_op *op)
{
    enum likeness likeness = compare_request(&history->comparison, op);
    history->differs = likeness == UNLIKE;
    if (likeness != ALIKE_SO_FAR || (is_question(op) && history->left == 0))
        leave(history);
}

static void enter(struct history *history, size_t left)
{
    history->left = left;
    history->comparison.moment = history->path[left];
    history->comparison.next = 0;
    history->recording = left == 0 && !history->comparing;
}

static double serve(struct history *history, struct lo_op op)
{
    if (op.kind == LO_OP_WRITE)
        masks_apply(&history->masks, &op);
    if (history->comparing)
        compare(history, &op);
    else if (history->recording && op.kind == LO_OP_WRITE)
        record_write(history, op);
    else if (history->recording || op.kind == LO_OP_UNDECIDED) /* A limit can end a replay. */
        append(history, &op);
    if (!is_question(&op))
        return 0;
    enter(history, history->left - 1);
    return history->path[history->left]->answer;
}

static void flush_wait(struct history *history)
{
    struct lo_op wait;
    if (wall_take_wait(history->wall, &wait))
        serve(history, wait);
}

static double on_request(void *self, const struct lo_op *op)
{
    struct history *history = self;
    struct wall *wall = history->wall;
    double answer;
    in_engine = false;
    if (op->kind != LO_OP_CLOCK) {
        flush_wait(history);
        wall->row = is_computation(op) ? wall->row : 0;
        answer = serve(history, *op);
    } else {
        history->read_clock |= wall->read;
        if (wall_read(wall, history->clock, history->comparison.variant)) {
            flush_wait(history);
            struct lo_op question = {
                .kind = LO_OP_CLOCK, .a = wall->value, .b = history->clock == WALL_LEAST};
            wall_answer(wall, serve(history, question));
        }
        answer = wall->value + wall->jumped;
    }
    in_engine = true;
    return answer;
}

/* The engine notices `expired` between steps. If one step outlasts a further tick, such as a sort
 * of a vast array, jump out of it: it has touched nothing but the heap. */
static void on_tick(int signal)
{
    (void)signal;
    struct history *history = timed;
    if (history && history->host.expired && in_engine && !history->host.in_libc) {
        history->differs = history->comparing;
        if (!history->comparing)
            give_up(history, "the program is still busy at the time limit", 0);
        leave(history);
    }
    if (history)
        history->host.expired = true;
}

/* A single program often never goes back, so its first engine is not saved; a second is. */
static void go_back(struct history *history, struct moment *to)
{
    snapshots_drop_to(&history->snapshots, to);
    if (!snapshots_restore(&history->snapshots, history->heap)) {
        bool again = history->engine || history->host.settings.many;
        lo_arena_clear(history->heap);
        history->wall = lo_arena_alloc(history->heap, sizeof *history->wall);
        *history->wall = (struct wall){0};
        history->engine = engine_new(history->heap, &history->host);
        if (again)
            snapshots_take(&history->snapshots, history->heap, to);
    }
    history->at = to;
}

static double nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Where the tree branches, the engine is saved if that is quicker than getting there again. */
static void run_calls(struct history *history, size_t count)
{
    double since = count > 1 ? nanoseconds() : 0;
    for (history->left = count; history->left > 0;) {
        struct moment *at = history->at;
        if (at->child->sibling && !at->has_snapshot && history->left < count &&
            history->snapshots.count &&
            (nanoseconds() - since) * bytes_per_ns >= (double)lo_arena_used(history->heap)) {
            snapshots_take(&history->snapshots, history->heap, at);
            since = nanoseconds();
        }
        enter(history, history->left - 1);
        history->wall->row = 0;
        in_engine = true;
        struct lo_result result = engine_call(history->engine, &history->path[history->left]->call);
        in_engine = false;
        flush_wait(history);
        struct moment *end = history->at = history->path[history->left];
        if (history->recording) {
            end->result = result;
            end->returned = true;
        } else if (history->comparing && !compare_result(&history->comparison, result)) {
            history->differs = true;
            leave(history);
        }
    }
}

/* Brings the engine through `last`. */
static void run_to(struct history *history, struct moment *last)
{
    if (_setjmp(history->leave))
        return;
    size_t count = 0;
    struct moment *from = last;
    do {
        if (count == history->path_room) {
            history->path_room = 2 * count + 16;
            history->path = (struct moment **)allocate(history, (void *)history->path,
                                                       history->path_room * sizeof(void *));
        }
        history->path[count++] = from;
        from = from->parent;
    } while (from != history->at && from != history->root && !from->has_snapshot);
    if (from != history->at)
        go_back(history, from);
    history->op_room = 0;
    run_calls(history, count);
}

static struct moment *extend(struct history *history, struct moment *at, struct moment seed)
{
    struct moment *moment = lo_arena_alloc(history->tree, sizeof *moment + seed.call.size);
    if (!moment || history->full)
        return NULL;
    *moment = seed;
    if (seed.call.data)
        moment->call.data = memcpy(moment + 1, seed.call.data, seed.call.size);
    moment->parent = at;
    moment->sibling = at->child;
    moment->depth = at->depth + 1;
    moment->written = at->written;
    moment->lines = at->lines;
    at->child = moment;
    history->moments++;
    run_to(history, moment);
    if (!history->full)
        return moment;
    at->child = moment->sibling;
    return NULL;
}

struct moment *history_call(struct history *history, struct moment *at, const struct lo_call *call)
{
    for (struct moment *child = at->child; child; child = child->sibling) {
        const struct lo_call *old = &child->call;
        if (old->id == call->id && old->kind == call->kind && old->a == call->a &&
            old->b == call->b && old->size == call->size &&
            (!call->size || memcmp(old->data, call->data, call->size) == 0))
            return child;
    }
    return extend(history, at, (struct moment){.call = *call});
}

struct moment *history_answer(struct history *history, struct moment *at, double answer)
{
    for (struct moment *child = at->child; child; child = child->sibling)
        if (child->answer == answer)
            return child;
    return extend(history, at, (struct moment){.answer = answer});
}

bool history_agrees(struct history *history, const struct variant *variant)
{
    snapshots_drop_to(&history->snapshots, history->root);
    history->at = NULL;
    history->comparison.variant = variant;
    history->host.other_stand_ins = variant->other_stand_ins;
    history->comparing = true;
    history->differs = false;
    for (struct moment *leaf = history->root->child; leaf && !history->differs;) {
        while (leaf->child)
            leaf = leaf->child;
        run_to(history, leaf);
        while (leaf && !leaf->sibling)
            leaf = leaf->parent;
        leaf = leaf ? leaf->sibling : NULL;
    }
    snapshots_drop_to(&history->snapshots, history->root);
    history->at = NULL;
    history->comparison.variant = &plain;
    history->host.other_stand_ins = history->comparing = false;
    return !history->differs && !history->full;
}

struct moment *history_restart(struct history *history, enum wall_clock clock)
{
    snapshots_drop_to(&history->snapshots, NULL);
    lo_arena_clear(history->tree);
    history->root = lo_arena_alloc(history->tree, sizeof *history->root);
    *history->root = (struct moment){.returned = true};
    history->at = NULL;
    history->path = NULL;
    history->path_room = history->moments = 0;
    history->clock = clock;
    history->read_clock = history->full = false;
    history->host.stand_in[0] = 0;
    return history->root;
}

static void set_timer(double seconds)
{
    struct itimerval timer = {
        .it_interval = {.tv_usec = 100000},
        .it_value = {(time_t)seconds, (suseconds_t)((seconds - floor(seconds)) * 1e6)}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

void history_open(struct history *history, const struct engine_source *source, struct cut cut,
                  double seconds)
{
    set_timer(seconds + 0.001);
    history->host.source = source;
    history->host.expired = history->host.is_module = false;
    history->cut = cut;
    history->masks.count = history->masks.learnt = 0;
}

struct history *history_new(const struct engine_settings *settings)
{
    struct history *history = calloc(1, sizeof *history);
    if (!history)
        return NULL;
    history->host =
        (struct engine_host){.settings = *settings, .request = on_request, .self = history};
    history->comparison.variant = &plain;
    history->comparison.masks = settings->mask ? &history->masks : NULL;
    history->heap = lo_arena_new(ENGINE_HEAP_BYTES);
    history->tree = lo_arena_new(HISTORY_BYTES);
    timed = history;
    sigaction(SIGPROF,
              &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_NODEFER | SA_RESTART},
              NULL);
    if (history->heap && history->tree)
        return history;
    history_delete(history);
    return NULL;
}

void history_delete(struct history *history)
{
    if (!history)
        return;
    set_timer(0);
    timed = NULL;
    snapshots_release(&history->snapshots);
    lo_arena_delete(history->heap);
    lo_arena_delete(history->tree);
    free(history);
}

const struct engine_host *history_host(const struct history *history)
{
    return &history->host;
}

size_t history_moments(const struct history *history)
{
    return history->moments;
}

bool history_read_clock(const struct history *history)
{
    return history->read_clock;
}

size_t history_masks(const struct history *history)
{
    return history->masks.learnt;
}
