/* signals.h on real libuv. */
#include "loop/signals.h"
#include "libuv.h"

#include <unistd.h>

static void on_signal(uv_signal_t *uv, int number)
{
    (void)number;
    struct lo_handle *handle = (struct lo_handle *)uv;
    lo_invoke(handle->callback, handle->data);
}

static struct lo_handle *open_signal(struct lo_loop *loop, int number, lo_callback *callback,
                                     void *data)
{
    struct lo_handle *handle = lo_alloc(loop, sizeof *handle);
    *handle = (struct lo_handle){.kind = LO_SIGNAL, .callback = callback, .data = data};
    uv_signal_init(&loop->uv, &handle->uv.signal);
    uv_signal_start(&handle->uv.signal, on_signal, number);
    return handle;
}

static void raise_signal(struct lo_handle *handle)
{
    uv_kill(getpid(), handle->uv.signal.signum);
}

const struct lo_signals *lo_signals(void)
{
    static const struct lo_signals signals = {open_signal, raise_signal};
    return &signals;
}
