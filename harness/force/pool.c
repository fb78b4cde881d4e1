/* Holds each libuv worker between taking a job and running it.
 *
 * Workers take jobs in order of submission under one mutex, the first that libuv
 * makes after it reads UV_THREADPOOL_SIZE. A worker unlocks that mutex only when
 * it has taken a job, and locks it again only when it has queued the result.
 * (src/threadpool.c, checked from libuv 1.34 to 1.52.) */
#include "force.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_WORKERS = 1024, NO_JOB = -1 };
/* Real time for an idle worker to wake up, on a busy machine. */
enum { PAUSE_NS = 20000, MAX_PAUSES = 50000 };

struct worker {
    atomic_long job;
    sem_t go, done;
    atomic_bool stops; /* Once it has done the work, before it queues the result. */
    bool has_acted;
};

static enum { UNSEEN, SIZE_READ, MUTEX_MADE, FOUND } search;
static pthread_mutex_t *_Atomic pool_mutex;
static struct worker workers[MAX_WORKERS];
static atomic_int worker_count;
static _Thread_local struct worker *self;
static long pool_size, submitted, finished;
static atomic_long taken;
static bool shut;
static atomic_bool exiting;

static void await(sem_t *semaphore)
{
    while (sem_wait(semaphore) != 0)
        continue;
}

static struct worker *worker_on(long serial)
{
    for (int i = 0; i < worker_count; i++)
        if (workers[i].job == serial)
            return &workers[i];
    return NULL;
}

void force_open_pool(void)
{
    if (shut)
        FORCE_REAL(pthread_mutex_unlock)(pool_mutex);
    shut = false;
}

static void await_taken(long serial)
{
    force_open_pool();
    bool can_start = serial < submitted && serial < finished + pool_size;
    for (int pauses = 0; can_start && serial >= taken && pauses < MAX_PAUSES; pauses++)
        FORCE_REAL(nanosleep)(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
}

/* Lookups queue by whether the last has been taken yet. So after a submission the main thread
 * keeps the mutex, as if the workers were slow to wake, unless the schedule has a job taken. */
static void job_submitted(void)
{
    shut = true;
    long due = force_approach(FORCE_SUBMIT) ? force_take().value : 0;
    if (due > taken)
        await_taken(due - 1);
    force_follow_jobs();
}

/* False if the job cannot run yet. */
static bool run_job(long serial, bool to_the_end)
{
    await_taken(serial);
    struct worker *worker = worker_on(serial);
    if (!worker || (worker->has_acted && !to_the_end))
        return worker != NULL;
    worker->stops = worker->has_acted = !to_the_end;
    sem_post(&worker->go);
    await(&worker->done);
    finished += to_the_end;
    return true;
}

void force_follow_jobs(void)
{
    for (; force_peek().kind == FORCE_ACT || force_peek().kind == FORCE_JOB; force_take())
        if (!run_job(force_peek().value, force_peek().kind == FORCE_JOB))
            force_diverge("the job was not running");
}

bool force_finish_any_job(void)
{
    if (finished == submitted)
        return false;
    long oldest = taken;
    for (int i = 0; i < worker_count; i++)
        if (workers[i].job != NO_JOB && workers[i].job < oldest)
            oldest = workers[i].job;
    return run_job(oldest, true);
}

/* libuv joins its workers on exit. */
FORCE_EXPORT int pthread_join(pthread_t thread, void **result)
{
    if (force_leads() && search == FOUND) {
        exiting = true;
        force_open_pool();
        for (int i = 0; i < worker_count; i++)
            sem_post(&workers[i].go);
    }
    return FORCE_REAL(pthread_join)(thread, result);
}

FORCE_EXPORT int pthread_create(pthread_t *restrict thread, const pthread_attr_t *restrict options,
                                void *(*start)(void *), void *restrict argument)
{
    if (force_leads() && search == MUTEX_MADE)
        pool_size++;
    return FORCE_REAL(pthread_create)(thread, options, start, argument);
}

FORCE_EXPORT char *getenv(const char *name)
{
    if (force_leads() && search != FOUND && strcmp(name, "UV_THREADPOOL_SIZE") == 0)
        search = SIZE_READ;
    return FORCE_REAL(getenv)(name);
}

FORCE_EXPORT int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *options)
{
    if (force_leads() && search == SIZE_READ) {
        pool_mutex = mutex;
        pool_size = 0;
        search = MUTEX_MADE;
    }
    return FORCE_REAL(pthread_mutex_init)(mutex, options);
}

/* The program may read the variable too, but only libuv's next lock is on the new mutex. */
static void main_thread_locks(const pthread_mutex_t *mutex)
{
    if (search != FOUND && search != UNSEEN) {
        search = pool_size > 0 && mutex == pool_mutex ? FOUND : UNSEEN;
        if (search == UNSEEN)
            pool_mutex = NULL;
    }
    submitted += mutex == pool_mutex;
}

FORCE_EXPORT int pthread_mutex_lock(pthread_mutex_t *mutex)
{
    if (force_leads()) {
        main_thread_locks(mutex);
        if (shut && mutex == pool_mutex)
            return 0;
    } else if (self && mutex == pool_mutex) {
        self->job = NO_JOB;
        sem_post(&self->done);
    } else if (self && self->stops) { /* A file job takes no lock before that of the results. */
        self->stops = false;
        sem_post(&self->done);
        await(&self->go);
    }
    return FORCE_REAL(pthread_mutex_lock)(mutex);
}

/* Call with the pool's mutex locked. */
static void take_job(void)
{
    if (!self) {
        self = &workers[worker_count];
        sem_init(&self->go, 0, 0);
        sem_init(&self->done, 0, 0);
        self->job = NO_JOB;
        worker_count++;
    }
    self->job = taken;
    taken++;
}

FORCE_EXPORT int pthread_mutex_unlock(pthread_mutex_t *mutex)
{
    if (mutex != pool_mutex)
        return FORCE_REAL(pthread_mutex_unlock)(mutex);
    if (force_on_main_thread()) {
        job_submitted();
        return 0;
    }
    take_job();
    int status = FORCE_REAL(pthread_mutex_unlock)(mutex);
    if (!exiting)
        await(&self->go);
    return status;
}
