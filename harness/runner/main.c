/* Runs one JavaScript file on a real loop (loop.h and run.h), with the oracle's bindings and Node's
 * queues. Time is real, and nothing is searched. */
#include "engine.h"
#include "loop/run.h"
#include "loop/runtime.h"
#include "loop/signals.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BAD_INPUT = 2, UNMODELLED = 70 };

struct process {
    struct engine_host host;
    struct engine *engine;
    void *runtime;
};

/* A loop that has signals defines its own. */
__attribute__((weak)) const struct lo_signals *lo_signals(void)
{
    return NULL;
}

static double read_clock(enum lo_clock clock)
{
    struct timespec now;
    clock_gettime(clock == LO_WALL_CLOCK ? CLOCK_REALTIME : CLOCK_MONOTONIC, &now);
    double fraction = (double)now.tv_nsec / 1e6;
    return (double)now.tv_sec * 1e3 + (clock == LO_WALL_CLOCK ? floor(fraction) : fraction);
}

static void block(double ms)
{
    struct timespec left = {(time_t)(ms / 1000), (long)(fmod(ms, 1000) * 1e6)};
    while (nanosleep(&left, &left) != 0 && errno == EINTR)
        continue;
}

static void write_all(const char *text, size_t size)
{
    for (ssize_t count; size > 0; text += count, size -= (size_t)count)
        if ((count = write(STDOUT_FILENO, text, size)) < 0)
            _exit(EXIT_FAILURE);
}

/* The run ends inside a callback, so nothing is unwound: _exit, with no buffers to flush. */
static double on_request(void *self, const struct lo_op *op)
{
    struct process *process = self;
    switch (op->kind) {
    case LO_OP_WRITE:
        write_all(op->data, op->size);
        return 0;
    case LO_OP_EXIT:
        if ((int)op->b == LO_END_UNCAUGHT)
            (void)fprintf(stderr, "Uncaught %.*s\n", (int)op->size, op->size ? op->data : "");
        _exit((int)op->a);
    case LO_OP_UNDECIDED:
        (void)fprintf(stderr, "loop-uv: %s:%d: %s%.*s\n", process->host.source->path, op->line,
                      (int)op->a == LO_CAUSE_SYNTAX ? "SyntaxError: " : "", (int)op->size,
                      op->data);
        _exit((int)op->a == LO_CAUSE_SYNTAX ? EXIT_FAILURE : UNMODELLED);
    case LO_OP_BLOCK: /* A long computation has taken its time already. */
        if (isfinite(op->b))
            block(op->b);
        return 0;
    case LO_OP_CLOCK:
        return read_clock((enum lo_clock)op->a);
    case LO_OP_REFINE:
    case LO_OP_CHOOSE:
        return 0;
    default:
        lo_node.request(process->runtime, op);
        return 0;
    }
}

static struct lo_result on_call(void *self, const struct lo_call *call)
{
    return engine_call(((struct process *)self)->engine, call);
}

static int print_about(const char *option)
{
    if (strcmp(option, "--version") == 0)
        printf("loop-uv " LOOP_VERSION " libuv %s\n", lo_loop_version());
    else
        puts("usage: loop-uv FILE\n\n"
             "Runs a JavaScript file on real libuv, with Node 24's queues. It exits with the\n"
             "program's own code, or with 70 if the program uses an API that is not modelled.\n\n"
             "Example:\n  loop-uv race.js | loop-oracle check race.js --stdout -");
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (argc == 2 && (!strcmp(argv[1], "--version") || !strcmp(argv[1], "--help")))
        return print_about(argv[1]);
    if (argc != 2 || argv[1][0] == '-') {
        (void)fputs("loop-uv: expected one file (see --help)\n", stderr);
        return BAD_INPUT;
    }
    struct engine_source source;
    if (!engine_source_read(&source, argv[1])) {
        (void)fprintf(stderr, "loop-uv: %s: %s\n", argv[1], strerror(errno));
        return BAD_INPUT;
    }
    struct lo_profile profile;
    lo_profile_parse(&profile, LO_DEFAULT_PROFILE);
    struct process process = {0};
    process.host = (struct engine_host){.settings.profile = &profile,
                                        .source = &source,
                                        .request = on_request,
                                        .self = &process,
                                        .real = true,
                                        .refinements = UINT_MAX};
    struct lo_program program = {.call = on_call, .request = on_request, .self = &process};
    struct lo_loop *loop = lo_loop_new();
    const char *problem = loop ? engine_open(&process.host) : "cannot set up the loop";
    if (problem) {
        (void)fprintf(stderr, "loop-uv: %s\n", problem);
        _exit(BAD_INPUT);
    }
    process.engine = the_engine();
    process.runtime = lo_node.create(loop, &profile, &program);
    while (lo_node.resume(process.runtime))
        lo_loop_run(loop);
    abort(); /* The program's last call requests EXIT. */
}
