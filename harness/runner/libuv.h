/* The state of loop.h on real libuv. */
#ifndef UV_LIBUV_H
#define UV_LIBUV_H

#include "loop/run.h"
#include "loop/sockets.h"

#include <uv.h>

struct lo_loop {
    uv_loop_t uv;
};

struct lo_handle {
    union {
        uv_handle_t any;
        uv_timer_t timer;
        uv_idle_t idle;
        uv_check_t check;
        uv_async_t wakeup;
        uv_signal_t signal;
        uv_stream_t stream;
        uv_tcp_t tcp;
        uv_udp_t udp;
    } uv;
    enum lo_handle_kind kind;
    lo_callback *callback;
    lo_socket_listener *listener;
    void *data;
};

#endif
