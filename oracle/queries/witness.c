#include "witness.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { QUEUE_SHOWN = 32 };   /* The most entries of one queue that a step lists. */
enum { STEPS_SHOWN = 2000 }; /* Later steps list no queues, and take a checkpoint whole. */
enum { HIDDEN = -1 };        /* In the place of a microtask's line. */

/* What a callback from each of the loop's queues is called. */
static const char *const callback_kinds[LO_QUEUE_COUNT] = {
    [LO_QUEUE_TIMERS] = "timer",         [LO_QUEUE_IMMEDIATES] = "immediate",
    [LO_QUEUE_POOL] = "pool job",        [LO_QUEUE_MESSAGES] = "message",
    [LO_QUEUE_SOCKETS] = "socket event", [LO_QUEUE_CLOSING] = "close callback",
};

struct bound {
    int32_t a, b;
    double ms;
};

/* A member that can be set only once every bound is known. */
struct dated {
    json_t *object;
    const char *key;
    struct lo_time time;
};

struct array {
    void *items;
    size_t count, room;
};

struct witness {
    struct lo_visitor visitor;
    struct search *search;
    json_t *lines, *steps, *schedule, *exit_code, *error;
    json_t *queues;          /* Of the step being listed. */
    json_t *open_line;       /* The last line, if it has not ended. */
    struct lo_call call;     /* The running one. */
    struct array microtasks; /* The line of each that was ever queued. */
    size_t microtasks_run;
    int32_t microtask_line; /* Of the running one. */
    bool step_taken;        /* The last step has its microtask, so the next needs a new one. */
    bool rule_used;         /* A microtask of the program has run in this checkpoint. */
    bool lost;              /* The engine has stopped reporting microtasks. */
    struct lo_time now;
    int32_t readings;
    int32_t origin; /* The line that led to the loop's last callback. */
    struct array bounds, dated, asides;
    json_t *task_lines, *job_names; /* By id. */
};

/* The item at `index`, which is zeroed if it is new. */
static void *item(struct array *array, size_t index, size_t size)
{
    if (index >= array->room) {
        size_t room = 2 * index + 64;
        char *items = realloc(array->items, room * size);
        if (!items)
            abort();
        memset(items + array->room * size, 0, (room - array->room) * size);
        *array = (struct array){items, array->count, room};
    }
    array->count = index < array->count ? array->count : index + 1;
    return (char *)array->items + index * size;
}

json_t *json_text(const char *text, size_t size)
{
    if (!text)
        return json_string("");
    json_t *string = json_stringn(text, size);
    char *mended = string ? NULL : malloc(3 * size);
    if (!mended)
        return string;
    size_t length = 0;
    for (size_t at = 0, width; at < size; at += width) {
        unsigned char lead = (unsigned char)text[at];
        width = lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        json_t *character = at + width <= size ? json_stringn(text + at, width) : NULL;
        memcpy(mended + length, character ? text + at : "\xEF\xBF\xBD", character ? width : 3);
        length += character ? width : 3;
        width = character ? width : 1;
        json_decref(character);
    }
    string = json_stringn(mended, length);
    free(mended);
    return string;
}

static json_t *line_or_null(int32_t line)
{
    return line > 0 ? json_integer(line) : json_null();
}

static int32_t task_line(const struct witness *witness, uint32_t id)
{
    return (int32_t)json_integer_value(
        json_object_getn(witness->task_lines, (const char *)&id, sizeof id));
}

static void date(struct witness *witness, json_t *object, const char *key, struct lo_time time)
{
    *(struct dated *)item(&witness->dated, witness->dated.count, sizeof(struct dated)) =
        (struct dated){object, key, time};
}

/* Adds the object to the list, with the iteration and the time. */
static json_t *add(struct witness *witness, json_t *list, json_t *object)
{
    json_object_set_new(object, "iteration",
                        json_integer(lo_model_iteration(witness->search->model)));
    date(witness, object, "ms", witness->now);
    json_array_append_new(list, object);
    return object;
}

static void on_bound(void *self, int32_t a, int32_t b, double ms)
{
    struct witness *witness = self;
    *(struct bound *)item(&witness->bounds, witness->bounds.count, sizeof(struct bound)) =
        (struct bound){a, b, ms};
    witness->readings = a > witness->readings ? a : witness->readings;
    witness->readings = b > witness->readings ? b : witness->readings;
}

static void on_event(void *self, enum lo_event event, struct lo_time time, int64_t detail)
{
#define X(id, name) name,
    static const char *const names[] = {LO_EVENTS(X)};
#undef X
    struct witness *witness = self;
    if (event == LO_EVENT_WALL) {
        json_t *schedule = witness->schedule;
        date(witness, json_array_get(schedule, json_array_size(schedule) - 1), "value", time);
        return;
    }
    witness->now = time;
    json_t *entry = add(witness, witness->schedule, json_pack("{ss}", "event", names[event]));
    if (event == LO_EVENT_POLL)
        json_object_set_new(entry, "waited", json_boolean(detail));
    else if (event == LO_EVENT_SOCKET || event == LO_EVENT_EARLY_SOCKET)
        json_object_set_new(entry, "socket", json_integer(detail));
    else if (event == LO_EVENT_SUBMIT || strncmp(names[event], "job-", 4) == 0)
        json_object_set_new(entry, "job", json_integer(detail));
}

static void list_waiting(struct witness *witness, enum lo_queue queue, int32_t line)
{
    json_t *entries = json_object_get(witness->queues, lo_queue_names[queue]);
    if (!entries)
        json_object_set_new(witness->queues, lo_queue_names[queue], entries = json_array());
    if (json_array_size(entries) < QUEUE_SHOWN)
        json_array_append_new(entries, line_or_null(line));
}

/* A handle can stay in its list while its callback runs, but it is not waiting then. */
static void on_task(struct lo_visitor *visitor, enum lo_queue queue, uint32_t id)
{
    struct witness *witness = (struct witness *)visitor;
    if (witness->call.kind != LO_CALL_TASK || witness->call.id != id)
        list_waiting(witness, queue, task_line(witness, id));
}

static json_t *list_queues(struct witness *witness)
{
    witness->queues = json_object();
    if (json_array_size(witness->steps) >= STEPS_SHOWN)
        return witness->queues;
    lo_model_visit(witness->search->model, &witness->visitor);
    const int32_t *lines = witness->microtasks.items;
    size_t next = witness->microtasks_run, end = witness->lost ? 0 : witness->microtasks.count;
    for (size_t listed = 0; next < end && listed < QUEUE_SHOWN; next++)
        if (lines[next] != HIDDEN) {
            list_waiting(witness, LO_QUEUE_MICROTASKS, lines[next]);
            listed++;
        }
    return witness->queues;
}

/* A step lists the queues as they are when it begins. */
static json_t *add_step(struct witness *witness, enum lo_rule rule, int32_t line)
{
    return add(witness, witness->steps,
               json_pack("{ss ss ss so ss so}", "phase", lo_model_phase(witness->search->model),
                         "queue", lo_queue_names[witness->call.queue], "rule", lo_rules[rule].name,
                         "scheduled_line", line_or_null(line), "output", "", "queues",
                         list_queues(witness)));
}

/* The first microtask of a checkpoint takes the place of the call's step. */
static void begin_microtask(struct witness *witness)
{
    assert(witness->microtasks_run < witness->microtasks.count);
    int32_t line = ((const int32_t *)witness->microtasks.items)[witness->microtasks_run++];
    size_t count = json_array_size(witness->steps);
    witness->microtask_line = line == HIDDEN ? 0 : line;
    if (line == HIDDEN || count >= STEPS_SHOWN)
        return;
    if (witness->step_taken) {
        add_step(witness, witness->rule_used ? LO_RULE_MICROTASK_FIFO : witness->call.rule, line);
    } else {
        json_t *step = json_array_get(witness->steps, count - 1);
        json_object_set_new(step, "scheduled_line", line_or_null(line));
        json_object_set_new(step, "queues", list_queues(witness));
    }
    witness->step_taken = true;
    witness->rule_used |= line > 0;
}

/* A microtask that no line of the program queued belongs to the one that led to it. */
static void on_trace(struct witness *witness, const struct lo_op *op)
{
    enum lo_trace what = (enum lo_trace)op->a;
    witness->lost |= what == LO_TRACE_LOST;
    if (witness->lost)
        witness->microtask_line = 0;
    else if (what == LO_TRACE_RUNS)
        begin_microtask(witness);
    else
        *(int32_t *)item(&witness->microtasks, witness->microtasks.count, sizeof(int32_t)) =
            what == LO_TRACE_HIDDEN ? HIDDEN
            : op->line              ? op->line
                                    : witness->microtask_line;
}

static void on_call(void *self, const struct lo_call *call)
{
    struct witness *witness = self;
    witness->call = *call;
    witness->microtask_line = 0;
    witness->step_taken = witness->rule_used = false;
    json_t *step = add_step(witness, call->rule, task_line(witness, call->id));
    const char *kind = call->kind == LO_CALL_TASK ? callback_kinds[call->queue] : NULL;
    if (kind) {
        witness->origin = task_line(witness, call->id);
        json_t *name =
            call->queue == LO_QUEUE_POOL
                ? json_object_getn(witness->job_names, (const char *)&call->id, sizeof call->id)
                : NULL;
        json_object_set_new(step, "kind",
                            json_string(json_string_length(name) ? json_string_value(name) : kind));
        json_object_set_new(step, "id", json_integer(call->id));
    }
}

static void append_text(json_t *object, const char *key, const char *text, size_t size)
{
    json_t *old = json_object_get(object, key);
    size_t length = json_string_length(old);
    char *joined = malloc(length + size + 1);
    if (!joined)
        abort();
    memcpy(joined, json_string_value(old), length);
    memcpy(joined + length, text, size);
    json_string_setn_nocheck(old, joined, length + size);
    free(joined);
}

static json_t *new_line(struct witness *witness, json_t *step, const struct lo_op *write)
{
    json_t *line = json_pack(
        "{ss sO sO sO sO so sI}", "text", "", "phase", json_object_get(step, "phase"), "queue",
        json_object_get(step, "queue"), "rule", json_object_get(step, "rule"), "scheduled_line",
        json_object_get(step, "scheduled_line"), "line", line_or_null(write->line), "step",
        (json_int_t)json_array_size(witness->steps) - 1);
    if (witness->call.kind == LO_CALL_MICROTASKS)
        json_object_set_new(
            line, "scheduled_line",
            line_or_null(witness->microtask_line ? witness->microtask_line : (int32_t)write->a));
    return add(witness, witness->lines, line);
}

static void on_write(struct witness *witness, const struct lo_op *write)
{
    json_t *step = json_array_get(witness->steps, json_array_size(witness->steps) - 1);
    if (json_string_length(json_object_get(step, "output")) < 4096)
        append_text(step, "output", write->data, write->size);
    add(witness, witness->schedule, json_pack("{ss}", "event", "write"));
    for (const char *at = write->data, *stop = at + write->size; at < stop;) {
        const char *end = memchr(at, '\n', (size_t)(stop - at));
        json_t *line = witness->open_line ? witness->open_line : new_line(witness, step, write);
        append_text(line, "text", at, (size_t)((end ? end : stop) - at));
        witness->open_line = end ? NULL : line;
        at = end ? end + 1 : stop;
    }
}

static void on_aside(struct witness *witness, const struct lo_op *aside)
{
    size_t start = witness->asides.count;
    if (aside->size && item(&witness->asides, start + aside->size - 1, 1))
        memcpy((char *)witness->asides.items + start, aside->data, aside->size);
}

static void on_exit_request(struct witness *witness, const struct lo_op *exit)
{
    witness->exit_code = json_integer((json_int_t)exit->a);
    if (exit->size)
        witness->error = json_pack("{so so}", "message", json_text(exit->data, exit->size), "line",
                                   line_or_null(exit->line));
}

/* Remembers which line is behind the callback that a request names. */
static void note_line(struct witness *witness, const struct lo_op *op)
{
    bool unasked = op->kind == LO_OP_TICK && op->a != 0; /* See host/loop/ticks.js. */
    int32_t line = op->line;
    bool by_browser = op->kind == LO_OP_QUEUE || op->kind == LO_OP_STEP;
    if (!line && by_browser)
        unasked = true;
    else if (!line && op->kind != LO_OP_SOCKET)
        line = witness->origin;
    else if (!line && (int)op->a == LO_ACTION_OPEN)
        line = task_line(witness, witness->call.id);
    if (line || unasked)
        json_object_setn_new_nocheck(witness->task_lines, (const char *)&op->id, sizeof op->id,
                                     json_integer(unasked ? 0 : line));
}

static void on_request(void *self, const struct lo_op *op)
{
    struct witness *witness = self;
    if (op->kind == LO_OP_WORK && (op->size || (int)op->a != LO_JOB_FILE)) /* Not a later link. */
        json_object_setn_new_nocheck(witness->job_names, (const char *)&op->id, sizeof op->id,
                                     json_text(op->data, op->size));
    if (op->kind == LO_OP_WRITE)
        on_write(witness, op);
    else if (op->kind == LO_OP_ASIDE)
        on_aside(witness, op);
    else if (op->kind == LO_OP_TRACE)
        on_trace(witness, op);
    else if (op->kind == LO_OP_EXIT && (int)op->b != LO_END_CUT)
        on_exit_request(witness, op);
    else if (op->id && op->kind < LO_OP_WRITE && op->kind != LO_OP_CLEAR && op->kind != LO_OP_REF)
        note_line(witness, op);
}

/* Raises readings from 0 until every bound holds, which gives each its earliest value. */
static void set_times(struct witness *witness)
{
    double *values = calloc((size_t)witness->readings + 1, sizeof *values);
    if (!values)
        abort();
    const struct bound *bounds = witness->bounds.items;
    for (bool raised = true; raised;) {
        raised = false;
        for (size_t i = 0; i < witness->bounds.count; i++)
            if (values[bounds[i].b] < values[bounds[i].a] - bounds[i].ms) {
                values[bounds[i].b] = values[bounds[i].a] - bounds[i].ms;
                raised = true;
            }
    }
    const struct dated *dated = witness->dated.items;
    for (size_t i = 0; i < witness->dated.count; i++)
        json_object_set_new(
            dated[i].object, dated[i].key,
            json_integer((json_int_t)values[dated[i].time.reading] + dated[i].time.ms));
    free(values);
}

/* The text was gathered as bytes. */
static void mend_texts(json_t *objects, const char *key)
{
    for (size_t i = 0; i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i), *bytes = json_object_get(object, key);
        json_object_set_new(object, key,
                            json_text(json_string_value(bytes), json_string_length(bytes)));
    }
}

void witness_describe(struct search *search, json_t *into)
{
    struct witness witness = {.visitor = {.task = on_task},
                              .search = search,
                              .task_lines = json_object(),
                              .job_names = json_object(),
                              .lines = json_array(),
                              .steps = json_array(),
                              .schedule = json_array()};
    if (search->witness)
        search_replay(search,
                      &(struct follower){{on_event, on_bound, &witness}, on_call, on_request});
    set_times(&witness);
    mend_texts(witness.lines, "text");
    mend_texts(witness.steps, "output");
    json_object_set_new(into, "exit_code", witness.exit_code ? witness.exit_code : json_null());
    json_object_set_new(into, "failure", witness.error ? witness.error : json_null());
    json_object_set_new(into, "lines", witness.lines);
    json_object_set_new(into, "steps", witness.steps);
    json_object_set_new(into, "schedule", witness.schedule);
    if (history_host(search->history)->settings.no_output)
        json_object_set_new(into, "stdout", json_text(witness.asides.items, witness.asides.count));
    free(witness.asides.items);
    free(witness.bounds.items);
    free(witness.dated.items);
    free(witness.microtasks.items);
    json_decref(witness.task_lines);
    json_decref(witness.job_names);
}
