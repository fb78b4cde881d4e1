/* loop.h on real libuv. */
#include "libuv.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

struct job {
    union {
        uv_req_t any;
        uv_work_t work;
        uv_fs_t file;
        uv_getaddrinfo_t lookup;
    } uv;
    lo_callback *done;
    void *data;
};

struct lo_loop *lo_loop_new(void)
{
    struct lo_loop *loop = lo_alloc(NULL, sizeof *loop);
    if (uv_loop_init(&loop->uv) != 0) {
        free(loop);
        return NULL;
    }
    /* Node sets this too. It makes poll look once without sleeping, and read the clock. */
    uv_loop_configure(&loop->uv, UV_METRICS_IDLE_TIME);
    return loop;
}

void lo_loop_run(struct lo_loop *loop)
{
    uv_run(&loop->uv, UV_RUN_DEFAULT);
}

const char *lo_loop_version(void)
{
    return uv_version_string();
}

bool lo_alive(const struct lo_loop *loop)
{
    return uv_loop_alive(&loop->uv);
}

struct lo_time lo_now(const struct lo_loop *loop)
{
    return (struct lo_time){0, (int64_t)uv_now(&loop->uv)};
}

struct lo_time lo_update_time(struct lo_loop *loop, enum lo_reason reason)
{
    (void)reason;
    uv_update_time(&loop->uv);
    return lo_now(loop);
}

static void fire(void *uv)
{
    struct lo_handle *handle = uv;
    lo_invoke(handle->callback, handle->data);
}

static void on_timer(uv_timer_t *uv)
{
    fire(uv);
}

static void on_idle(uv_idle_t *uv)
{
    fire(uv);
}

static void on_check(uv_check_t *uv)
{
    fire(uv);
}

static void on_wakeup(uv_async_t *uv)
{
    fire(uv);
}

static void on_close(uv_handle_t *uv)
{
    fire(uv);
    free(uv);
}

struct lo_handle *lo_open(struct lo_loop *loop, enum lo_handle_kind kind, uint64_t name,
                          lo_callback *callback, void *data)
{
    (void)name;
    struct lo_handle *handle = lo_alloc(loop, sizeof *handle);
    *handle = (struct lo_handle){.kind = kind, .callback = callback, .data = data};
    if (kind == LO_TIMER)
        uv_timer_init(&loop->uv, &handle->uv.timer);
    else if (kind == LO_IDLE)
        uv_idle_init(&loop->uv, &handle->uv.idle);
    else if (kind == LO_CHECK)
        uv_check_init(&loop->uv, &handle->uv.check);
    else
        uv_async_init(&loop->uv, &handle->uv.wakeup, on_wakeup);
    return handle;
}

void lo_start(struct lo_handle *handle)
{
    if (handle->kind == LO_IDLE)
        uv_idle_start(&handle->uv.idle, on_idle);
    else
        uv_check_start(&handle->uv.check, on_check);
}

void lo_timer_start(struct lo_handle *timer, struct lo_time due)
{
    int64_t wait = due.ms - (int64_t)uv_now(timer->uv.any.loop);
    uv_timer_start(&timer->uv.timer, on_timer, wait > 0 ? (uint64_t)wait : 0, 0);
}

void lo_stop(struct lo_handle *handle)
{
    if (handle->kind == LO_TIMER)
        uv_timer_stop(&handle->uv.timer);
    else if (handle->kind == LO_IDLE)
        uv_idle_stop(&handle->uv.idle);
    else if (handle->kind == LO_CHECK)
        uv_check_stop(&handle->uv.check);
}

void lo_wake(struct lo_handle *wakeup)
{
    uv_async_send(&wakeup->uv.wakeup);
}

void lo_ref(struct lo_handle *handle, bool referenced)
{
    (referenced ? uv_ref : uv_unref)(&handle->uv.any);
}

void lo_close(struct lo_handle *handle, lo_callback *closed)
{
    handle->callback = closed;
    uv_close(&handle->uv.any, on_close);
}

static void finish(void *uv)
{
    struct job *job = uv;
    lo_invoke(job->done, job->data);
    free(job);
}

static void on_file(uv_fs_t *uv)
{
    uv_fs_req_cleanup(uv);
    finish(uv);
}

static void on_lookup(uv_getaddrinfo_t *uv, int status, struct addrinfo *addresses)
{
    (void)status;
    uv_freeaddrinfo(addresses);
    finish(uv);
}

static void compute(uv_work_t *uv)
{
    (void)uv;
    uv_sleep(1);
}

static void on_computed(uv_work_t *uv, int status)
{
    (void)status;
    finish(uv);
}

/* The bindings work out what a call returns, so a job has only to take libuv's own path for its
 * kind. The lookup is of a numeric address, which needs no network. */
void lo_work(struct lo_loop *loop, enum lo_work_kind kind, uint64_t name, lo_callback *done,
             void *data)
{
    (void)name;
    struct job *job = lo_alloc(loop, sizeof *job);
    job->done = done;
    job->data = data;
    if (kind == LO_WORK_FILE)
        uv_fs_access(&loop->uv, &job->uv.file, ".", F_OK, on_file);
    else if (kind == LO_WORK_LOOKUP)
        uv_getaddrinfo(&loop->uv, &job->uv.lookup, on_lookup, "127.0.0.1", NULL,
                       &(struct addrinfo){.ai_flags = AI_NUMERICHOST});
    else
        uv_queue_work(&loop->uv, &job->uv.work, compute, on_computed);
}

void lo_pool_size(struct lo_loop *loop, int workers)
{
    (void)loop;
    char text[16];
    (void)snprintf(text, sizeof text, "%d", workers);
    setenv("UV_THREADPOOL_SIZE", text, 1);
}
