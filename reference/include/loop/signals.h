/* What Node needs from a loop for signals that the process sends to itself.
 *
 * Call order: open; raise, any number of times; at last lo_close. lo_ref applies: the handle is
 * active from the start. */
#ifndef LOOP_SIGNALS_H
#define LOOP_SIGNALS_H

#include "loop/loop.h"

struct lo_signals {
    /* `callback` runs in poll, once for each signal `number`, which has no other open handle. */
    struct lo_handle *(*open)(struct lo_loop *loop, int number, lo_callback *callback, void *data);
    /* Sends this process the signal that the handle catches. */
    void (*raise)(struct lo_handle *handle);
};

/* A loop need not define it: a program that listens for a signal is then refused. */
const struct lo_signals *lo_signals(void);

#endif
