#include "heap/heap.h"
#include "replay.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

static const double bytes_per_ns = 32; /* Roughly how fast heap_snapshot_room is gone through. */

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

/* Null if memory is short. */
static struct vertex *add_child(struct history *history, struct vertex *parent, struct vertex seed)
{
    struct vertex *vertex = lo_arena_alloc(history->tree, sizeof *vertex + seed.call.size);
    history->full |= !vertex;
    if (history->full)
        return NULL;
    *vertex = seed;
    if (seed.call.data)
        vertex->call.data = memcpy(vertex + 1, seed.call.data, seed.call.size);
    vertex->parent = parent;
    vertex->sibling = parent->child;
    vertex->depth = parent->depth + 1;
    vertex->written = parent->written;
    vertex->lines = parent->lines;
    vertex->output = parent->output;
    history->branched |= parent->child != NULL;
    parent->child = vertex;
    history->vertices++;
    history->op_room = 0;
    return vertex;
}

static void append(struct history *history, const struct lo_op *op)
{
    struct vertex *vertex = history->path[0];
    if (vertex->op_count && is_computation(op) &&
        is_computation(&vertex->ops[vertex->op_count - 1]))
        return;
    if (vertex->op_count == history->op_room) {
        history->op_room = history->op_room ? 2 * history->op_room : 1;
        vertex->ops = allocate(history, vertex->ops, history->op_room * sizeof *op);
    }
    void *data = op->size ? memcpy(allocate(history, NULL, op->size), op->data, op->size) : NULL;
    vertex->ops[vertex->op_count] = *op;
    vertex->ops[vertex->op_count++].data = data;
    if (op->kind == LO_OP_EXIT || op->kind == LO_OP_UNDECIDED)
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

/* Byte by byte, so that it does not matter how the output was split into writes. */
static void hash_output(struct engine_hash *hash, const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash->low = (hash->low ^ hash->low >> 29 ^ (uint8_t)text[i]) * 0x9E3779B97F4A7C15U + 1;
        hash->high = (hash->high ^ hash->high >> 31 ^ (uint8_t)text[i]) * 0xD6E8FEB86659FD93U + 1;
    }
}

static void record_write(struct history *history, struct lo_op write)
{
    struct vertex *vertex = history->path[0];
    struct output_limit limit = history->limit;
    uint32_t kept = 0;
    while (kept < write.size && !(limit.lines && vertex->lines == limit.lines)) {
        const char *end = memchr(write.data + kept, '\n', write.size - kept);
        kept = end ? (uint32_t)(end + 1 - write.data) : write.size;
        vertex->lines += end != NULL;
    }
    if (kept > OUTPUT_BYTES - vertex->written)
        give_up(history, "the output is over the limit of 16 MB", write.line);
    bool cut = kept < write.size;
    write.size = kept;
    vertex->written += kept;
    hash_output(&vertex->output, write.data, kept);
    if (kept)
        append(history, &write);
    if (cut || (limit.bytes && vertex->written >= limit.bytes && write.data[kept - 1] == '\n'))
        append(history, &(struct lo_op){.kind = LO_OP_EXIT, .b = LO_END_CUT});
}

static void enter(struct history *history, size_t left)
{
    history->left = left;
    history->comparison.vertex = history->path[left];
    history->comparison.next = 0;
    history->recording = left == 0 && !history->comparing;
}

/* The engine is in mid-call while the player runs, which may never return. */
static double answer_anew(struct history *history)
{
    struct vertex *asking = history->path[0];
    history->at = NULL;
    double answer = history->play(history->player, asking);
    history->path[0] = add_child(history, asking, (struct vertex){.answer = answer});
    if (!history->path[0])
        leave(history);
    return answer;
}

static double serve(struct history *history, const struct lo_op *op)
{
    if (history->comparing) {
        if (!compare_request(&history->comparison, op) || (lo_is_question(op) && !history->left))
            leave(history);
    } else if (history->recording && op->kind == LO_OP_WRITE) {
        record_write(history, *op);
    } else if (history->recording || op->kind == LO_OP_UNDECIDED) { /* A limit can end a replay. */
        append(history, op);
    }
    if (!lo_is_question(op))
        return 0;
    if (history->recording)
        return answer_anew(history);
    enter(history, history->left - 1);
    return history->path[history->left]->answer;
}

static double on_request(void *self, const struct lo_op *op)
{
    in_engine = false;
    double answer = serve(self, op);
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
        history->comparison.differs = history->comparing;
        if (!history->comparing)
            give_up(history, "the program is still busy at the time limit", 0);
        leave(history);
    }
    if (history)
        history->host.expired = true;
}

void history_unseal(struct history *history)
{
    heap_reset();
    history->at = history->base = history->root;
    history->generation++;
    snapshots_forget(&history->snapshots);
}

static void go_back(struct history *history, struct vertex *to)
{
    if (to == history->base)
        heap_rewind();
    else if (to == history->root)
        history_unseal(history);
    else
        snapshots_restore(&history->snapshots, to);
    history->at = to;
}

static double nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void finish_call(struct history *history, struct lo_result result)
{
    struct vertex *end = history->at = history->path[history->left];
    if (history->recording) {
        end->result = result;
        end->returned = true;
        merges_earn(&history->merges);
    } else if (history->comparing) {
        if (!compare_result(&history->comparison, result))
            leave(history);
        if (end->print && history->merges.count && !end->print->second_hash.high)
            end->print->second_hash = merges_fingerprint(history).hash;
    }
}

/* Where the tree branches, the engine is saved if that is quicker than getting there again. A large
 * heap is sealed at the first branch, which can turn out to lie before where it was last sealed. */
static void run_calls(struct history *history, size_t count)
{
    double since = count > 1 ? nanoseconds() : 0;
    for (history->left = count; history->left > 0;) {
        struct vertex *at = history->at, *next = history->path[history->left - 1];
        bool branches =
            at->child->sibling || (next->child && next->child->sibling && !next->returned);
        if (branches && at != history->root)
            merges_seal_if_large(history);
        if (branches && history->left < count &&
            (nanoseconds() - since) * bytes_per_ns >= (double)heap_snapshot_room()) {
            snapshots_take(&history->snapshots, at);
            since = nanoseconds();
        }
        enter(history, history->left - 1);
        in_engine = true;
        struct lo_result result = engine_call(the_engine(), &next->call);
        in_engine = false;
        finish_call(history, result);
    }
}

void history_run_to(struct history *history, struct vertex *last)
{
    if (_setjmp(history->leave))
        return;
    size_t count = 0;
    struct vertex *from = last;
    do {
        if (count == history->path_room) {
            history->path_room = 2 * count + 16;
            history->path = (struct vertex **)allocate(history, (void *)history->path,
                                                       history->path_room * sizeof(void *));
        }
        history->path[count++] = from;
        from = from->parent;
    } while (from != history->at && from != history->base && from != history->root &&
             !snapshots_have(&history->snapshots, from));
    assert(from->returned);
    if (from != history->at)
        go_back(history, from);
    run_calls(history, count);
}

static struct vertex *extend(struct history *history, struct vertex *at, struct vertex seed)
{
    struct vertex *vertex = add_child(history, at, seed);
    if (!vertex)
        return NULL;
    history_run_to(history, vertex);
    if (!history->full)
        return history->path[0];
    at->child = vertex->sibling;
    return NULL;
}

struct vertex *history_recall(const struct vertex *at, const struct lo_call *call)
{
    for (struct vertex *child = at->child; child; child = child->sibling) {
        const struct lo_call *old = &child->call;
        if (old->id == call->id && old->kind == call->kind && old->a == call->a &&
            old->b == call->b && old->size == call->size &&
            (!call->size || memcmp(old->data, call->data, call->size) == 0))
            return child;
    }
    return NULL;
}

struct vertex *history_call(struct history *history, struct vertex *at, const struct lo_call *call)
{
    struct vertex *known = history_recall(at, call);
    return known ? known : extend(history, at, (struct vertex){.call = *call});
}

struct vertex *history_answer(struct history *history, struct vertex *at, double answer)
{
    for (struct vertex *child = at->child; child; child = child->sibling)
        if (child->answer == answer)
            return child;
    return extend(history, at, (struct vertex){.answer = answer});
}

struct vertex *history_restart(struct history *history, unsigned refinements)
{
    bool fresh = !history->root;
    lo_arena_clear(history->tree);
    history->root = lo_arena_alloc(history->tree, sizeof *history->root);
    *history->root = (struct vertex){.returned = true};
    history->at = history->base = history->root;
    if (!fresh)
        history_unseal(history);
    history->path = NULL;
    history->path_room = history->vertices = 0;
    history->branched = history->full = false;
    history->host.refinements = refinements;
    history->host.notes = (struct engine_notes){0};
    merges_restart(&history->merges);
    return history->root;
}

static void set_timer(double seconds)
{
    struct itimerval timer = {
        .it_interval = {.tv_usec = 100000},
        .it_value = {(time_t)seconds, (suseconds_t)((seconds - floor(seconds)) * 1e6)}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

void history_open(struct history *history, const struct engine_source *source,
                  struct output_limit limit, double seconds)
{
    set_timer(seconds + 0.001);
    history->host.source = source;
    history->host.expired = false;
    history->limit = limit;
}

struct history *history_new(const struct engine_settings *settings, history_player *play,
                            void *self, const char **problem)
{
    struct history *history = calloc(1, sizeof *history);
    *problem = "cannot reserve 2 GB of address space";
    if (!history)
        return NULL;
    history->host =
        (struct engine_host){.settings = *settings, .request = on_request, .self = history};
    history->play = play;
    history->player = self;
    history->tree = lo_arena_new(HISTORY_BYTES);
    timed = history;
    sigaction(SIGPROF,
              &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_NODEFER | SA_RESTART},
              NULL);
    if (history->tree && !(*problem = engine_open(&history->host)))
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
    lo_arena_delete(history->tree);
    free(history);
}

struct engine_host *history_host(struct history *history)
{
    return &history->host;
}

size_t history_vertices(const struct history *history)
{
    return history->vertices;
}
