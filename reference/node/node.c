/* The life of a Node process: the script, the loop, beforeExit and exit. */
#include "node.h"

#include <assert.h>
#include <string.h>

/* A free choice is made once, and holds for the rest of the run. */
bool node_fact(struct node *node, enum lo_fact fact)
{
    unsigned possible = node->profile->facts[fact];
    if (possible != (LO_MAY_BE_FALSE | LO_MAY_BE_TRUE))
        return possible == LO_MAY_BE_TRUE;
    assert(fact < 32);
    if (!(node->chosen_facts >> 2 * fact & possible))
        node->chosen_facts |=
            (uint64_t)(lo_choose(node->loop, 2) ? LO_MAY_BE_TRUE : LO_MAY_BE_FALSE) << 2 * fact;
    return node->chosen_facts >> 2 * fact & LO_MAY_BE_TRUE;
}

struct lo_result node_call(struct node *node, struct lo_call call)
{
    struct lo_result result = node->program->call(node->program->self, &call);
    node->microtasks = result.microtasks;
    return result;
}

void node_uncaught(struct node *node, uint32_t id)
{
    node_call(node, (struct lo_call){.kind = LO_CALL_UNCAUGHT,
                                     .id = id,
                                     .queue = LO_QUEUE_PROCESS,
                                     .rule = id ? LO_RULE_REJECTION_FATAL : LO_RULE_THROW_FATAL});
    /* V8 posts tasks of its own, such as garbage collection, whenever it likes. Each ends with a
     * drain, which finds work only after a throw. Source: RunForegroundTask in node_platform.cc. */
    if ((!lo_list_empty(&node->ticks) || node->microtasks) && lo_choose(node->loop, 2))
        lo_wake(node->engine_tasks);
}

static bool run_engine_tasks(void *data)
{
    node_drain(data, LO_RULE_THROW_IN_TICK);
    timers_commit(data);
    return false;
}

bool node_run(struct node *node, struct lo_call call)
{
    bool threw = node_call(node, call).threw;
    if (threw)
        node_uncaught(node, 0);
    return !threw;
}

bool node_callback(struct node *node, struct lo_call call)
{
    bool returned = node_run(node, call);
    if (returned)
        returned =
            node_drain(node, call.queue == LO_QUEUE_PROCESS ? call.rule : LO_RULE_DRAIN_AFTER_IO);
    timers_commit(node);
    return returned;
}

void node_undecided(struct node *node, const char *reason)
{
    struct lo_op op = {.kind = LO_OP_UNDECIDED,
                       .a = LO_CAUSE_UNMODELLED,
                       .data = reason,
                       .size = (uint32_t)strlen(reason)};
    node->program->request(node->program->self, &op);
}

static void *create(struct lo_loop *loop, const struct lo_profile *profile,
                    const struct lo_program *program)
{
    struct node *node = lo_alloc(loop, sizeof *node);
    node->loop = loop;
    node->profile = profile;
    node->program = program;
    node->workers = 4;
    lo_list_init(&node->ticks);
    lo_list_init(&node->ports);
    lo_list_init(&node->requests);
    lo_list_init(&node->sockets);
    lo_list_init(&node->catchers);
    lo_list_init(&node->rejections.unreported);
    lo_list_init(&node->rejections.batch);
    lo_list_init(&node->rejections.lost);
    lo_list_init(&node->rejections.handled);
    timers_init(node);
    immediates_init(node);
    node->engine_tasks = lo_open(loop, LO_WAKEUP, 0, run_engine_tasks, node);
    lo_ref(node->engine_tasks, false);
    return node;
}

static void emit(struct node *node, enum lo_call_kind event, enum lo_rule rule)
{
    node_callback(node, (struct lo_call){.kind = event, .queue = LO_QUEUE_PROCESS, .rule = rule});
}

static bool do_nothing(void *data)
{
    (void)data;
    return false;
}

static void run_script(struct node *node)
{
    struct lo_call script = {
        .kind = LO_CALL_MAIN, .queue = LO_QUEUE_SCRIPT, .rule = LO_RULE_SCRIPT_FIRST};
    if (node_fact(node, LO_FACT_WAKES_AT_START)) {
        struct lo_handle *wakeup = lo_open(node->loop, LO_WAKEUP, 0, do_nothing, NULL);
        lo_ref(wakeup, false);
        lo_wake(wakeup);
    }
    if (node_run(node, script) || node_fact(node, LO_FACT_DRAIN_AFTER_THROW))
        node_drain(node, LO_RULE_DRAIN_AFTER_SCRIPT);
    timers_commit(node);
}

static bool resume(void *runtime)
{
    struct node *node = runtime;
    if (!node->started) {
        node->started = true;
        run_script(node);
        return true;
    }
    emit(node, LO_CALL_BEFORE_EXIT, LO_RULE_BEFORE_EXIT);
    if (lo_alive(node->loop))
        return true;
    emit(node, LO_CALL_EXIT, LO_RULE_EXIT_EVENT);
    emit(node, LO_CALL_FINISH, LO_RULE_ALIVE);
    return false;
}

static void request(void *runtime, const struct lo_op *op)
{
    struct node *node = runtime;
    if (timers10_request(node, op))
        return;
    struct task *task = task_find(node, op->id);
    enum lo_queue queue = task ? task->queue : LO_QUEUE_COUNT;
    switch (op->kind) {
    case LO_OP_TICK:
        lo_list_append(&node->ticks, task_new(node, sizeof *task, LO_QUEUE_TICKS, op->id));
        break;
    case LO_OP_TIMER:
        timer_start(node, op);
        break;
    case LO_OP_UPDATE_TIME:
        lo_update_time(node->loop, LO_FOR_TIMER_START);
        break;
    case LO_OP_IMMEDIATE:
        immediate_add(node, op->id);
        break;
    case LO_OP_CLEAR:
        if (queue == LO_QUEUE_TIMERS)
            timer_clear(node, task);
        else if (queue == LO_QUEUE_IMMEDIATES)
            immediate_clear(node, task);
        else if (queue == LO_QUEUE_SIGNALS)
            signal_request(node, op);
        break;
    case LO_OP_REF:
        if (queue == LO_QUEUE_TIMERS)
            timer_ref(node, task, op->a != 0);
        else if (queue == LO_QUEUE_IMMEDIATES)
            immediate_ref(node, task, op->a != 0);
        else if (queue == LO_QUEUE_MESSAGES)
            port_request(task, op);
        else if (queue == LO_QUEUE_SOCKETS)
            socket_ref(task, op->a != 0);
        break;
    case LO_OP_WORK:
        work_start(node, op);
        break;
    case LO_OP_ACTED:
        work_suppose(node, op);
        break;
    case LO_OP_MAY_WAKE:
        if (node->immediates.referenced == 0 && !lo_list_empty(&node->immediates.waiting) &&
            lo_choose(node->loop, 2))
            lo_wake(node->engine_tasks);
        break;
    case LO_OP_POOL_SIZE:
        work_size_pool(node, op->a);
        break;
    case LO_OP_CHANNEL:
        channel_open(node, op);
        break;
    case LO_OP_POST:
    case LO_OP_TAKE:
    case LO_OP_LISTEN:
    case LO_OP_CLOSE_PORT:
        if (queue == LO_QUEUE_MESSAGES)
            port_request(task, op);
        break;
    case LO_OP_SOCKET:
        socket_request(node, op);
        break;
    case LO_OP_CATCH:
    case LO_OP_RAISE:
        signal_request(node, op);
        break;
    case LO_OP_REJECT:
        rejection_add(node, op->id);
        break;
    case LO_OP_HANDLE:
        rejection_handle(node, op->id);
        break;
    default:
        node_undecided(node, "this request is not modelled for Node");
    }
}

static void visit(void *runtime, struct lo_visitor *visitor)
{
    struct node *node = runtime;
    lo_visit_word(visitor, node->chosen_facts);
    lo_visit_word(visitor, node->started * 2U + node->microtasks);
    tasks_visit(&node->rejections.batch, visitor);
    tasks_visit(&node->rejections.lost, visitor);
    tasks_visit(&node->ticks, visitor);
    tasks_visit(&node->rejections.unreported, visitor);
    tasks_visit(&node->rejections.handled, visitor);
    timers_visit(node, visitor);
    timers10_visit(node, visitor);
    tasks_visit(&node->immediates.batch, visitor);
    tasks_visit(&node->immediates.waiting, visitor);
    work_visit(node, visitor);
    sockets_visit(node, visitor);
    ports_visit(node, visitor);
    catchers_visit(node, visitor);
}

const struct lo_runtime lo_node = {create, resume, request, visit};
