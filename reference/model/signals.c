/* signals.h on the model. Linux runs the handler of a signal to oneself before kill() returns, and
 * libuv's handler writes one message to a pipe. Poll serves that pipe after all other descriptors.
 * Source: uv__signal_event in src/unix/signal.c, and uv__io_poll in src/unix/linux.c. */
#include "loop/signals.h"
#include "loop.h"

#include <assert.h>

enum { MESSAGES_PER_READ = 32 };

static struct lo_handle *open_signal(struct lo_loop *loop, int number, lo_callback *callback,
                                     void *data)
{
    struct lo_handle *handle = lo_open(loop, LO_SIGNAL, (uint64_t)number, callback, data);
    handle_set_state(handle, true, true);
    return handle;
}

static void raise_signal(struct lo_handle *handle)
{
    assert(handle->kind == LO_SIGNAL && handle->active);
    struct entry *message = lo_alloc(handle->loop, sizeof *message);
    message->data = handle;
    lo_list_init(&message->link);
    lo_list_append(&handle->loop->signals.pipe, &message->link);
    handle->unserved++;
}

const struct lo_signals *lo_signals(void)
{
    static const struct lo_signals signals = {open_signal, raise_signal};
    return &signals;
}

bool signals_wait(const struct lo_loop *loop)
{
    return !lo_list_empty(&loop->signals.pipe);
}

/* libuv reads again only after a read that fills its buffer. */
static void read_pipe(struct signals *signals)
{
    LO_EACH (entry, message, &signals->pipe)
        signals->taken += signals->taken < MESSAGES_PER_READ;
    signals->will_read = signals->taken == MESSAGES_PER_READ;
}

bool signals_next(struct lo_loop *loop)
{
    struct signals *signals = &loop->signals;
    if (signals->taken == 0 && signals->will_read)
        read_pipe(signals);
    if (signals->taken == 0)
        return false;
    struct entry *message = lo_list_first(&signals->pipe);
    struct lo_handle *handle = message->data;
    lo_list_remove(&message->link);
    lo_free(loop, message);
    signals->taken--;
    handle->unserved--;
    if (handle->active)
        loop_invoke(loop, &handle->entry);
    else if (handle->unserved == 0)
        lo_list_append(&loop->closing, &handle->entry.link);
    return true;
}

void signals_visit(struct lo_loop *loop, struct lo_visitor *visitor)
{
    LO_EACH (entry, message, &loop->signals.pipe) {
        const struct lo_handle *handle = message->data;
        lo_visit_word(visitor, handle->entry.name * 2 + handle->active);
    }
    lo_visit_word(visitor, ~((uint64_t)loop->signals.taken * 2 + loop->signals.will_read));
}
