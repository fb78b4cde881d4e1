/* A cursor over the text of the schedule, and the report of how it went. */
#include "force.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define X(id, name) name,
static const char *const step_names[] = {FORCE_STEPS(X) "the end"};
#undef X

static atomic_bool engaged;
static const char *unread;
static char *report_path;
static struct force_step next;
static long position;
static bool diverged;

void *force_hidden(void *_Atomic *cache, const char *name)
{
    if (!*cache)
        *cache = dlsym(RTLD_NEXT, name);
    return *cache;
}

void force_report(const char *line)
{
    int file = report_path ? open(report_path, O_WRONLY | O_CREAT | O_APPEND, 0600) : -1;
    if (file < 0)
        return;
    dprintf(file, "%s\n", line);
    close(file);
}

static struct force_step parse_step(void)
{
    unread += strspn(unread, " \n");
    if (!*unread)
        return (struct force_step){FORCE_END, 0};
    for (enum force_kind kind = 0; kind < FORCE_END; kind++) {
        size_t length = strlen(step_names[kind]);
        if (strncmp(unread, step_names[kind], length) != 0 || unread[length] != ':')
            continue;
        const char *digits = unread + length + 1;
        size_t count = strspn(digits, "0123456789");
        if (count == 0 || count > 12)
            break;
        unread = digits + count;
        return (struct force_step){kind, strtol(digits, NULL, 10)};
    }
    dprintf(STDERR_FILENO, "LOOP_FORCE_SCHEDULE: step %ld is not like poll:5\n", position + 1);
    _exit(2);
}

struct force_step force_peek(void)
{
    return next;
}

struct force_step force_take(void)
{
    struct force_step taken = next;
    next = parse_step();
    position++;
    return taken;
}

void force_diverge(const char *what)
{
    if (diverged)
        return;
    diverged = true;
    if (next.kind == FORCE_END)
        force_report("outlasted");
    char line[200];
    (void)snprintf(line, sizeof line, "%s at step %ld of the schedule, which is %s", what, position,
                   step_names[next.kind]);
    force_report(line);
}

/* A copy, because setting process.title overwrites the environment. */
static char *load_schedule(const char *setting)
{
    if (setting[0] != '/')
        return strdup(setting);
    char *text = NULL;
    size_t room = 0;
    FILE *file = fopen(setting, "r");
    if (!file || getline(&text, &room, file) < 0) {
        dprintf(STDERR_FILENO, "LOOP_FORCE_SCHEDULE: cannot read %s\n", setting);
        _exit(2);
    }
    (void)fclose(file);
    return text;
}

void force_engage(void)
{
    const char *schedule = getenv("LOOP_FORCE_SCHEDULE");
    const char *path = getenv("LOOP_FORCE_REPORT");
    unread = schedule ? load_schedule(schedule) : NULL;
    if (!unread)
        return;
    report_path = path ? strdup(path) : NULL;
    force_take();
    force_report("engaged");
    engaged = true;
}

bool force_engaged(void)
{
    return engaged;
}

bool force_on_main_thread(void)
{
    static _Thread_local enum { UNKNOWN, MAIN, OTHER } role;
    if (role == UNKNOWN)
        role = syscall(SYS_gettid) == getpid() ? MAIN : OTHER;
    return role == MAIN;
}

bool force_leads(void)
{
    return engaged && force_on_main_thread();
}
