/* Sockets on loopback, shared by sockets.c (what each call does) and arrivals.c (what poll finds).
 *
 * Whatever one end does becomes an arrival in the other's inbox. An arrival is a quick job: it
 * shows at any moment within the delay, after those ahead of it. Nothing is decided about that
 * moment until poll or a read could see it. */
#ifndef MODEL_SOCKETS_H
#define MODEL_SOCKETS_H

#include "loop.h"
#include "loop/sockets.h"

struct arrival {
    struct lo_link link;
    enum lo_socket_event event;
    size_t size;
    struct socket *connection; /* The end that waits to be accepted. */
    int64_t serial;
    struct lo_time sent;
};

struct socket {
    struct lo_handle handle; /* Listed in the network. Active while it listens or reads. */
    struct entry pending;    /* Its place in the pending queue. */
    lo_socket_listener *listener;
    struct socket *peer; /* Null once that has closed. */
    struct lo_link inbox;
    int64_t descriptor; /* How many sockets got one before it did. Only a witness uses it. */
    bool datagram, listening, connecting, closed;
    bool sending;             /* A shutdown or a queued send is under way. */
    bool shut;                /* It has sent its end. */
    bool ended;               /* It has read its peer's, and has not read since. */
    bool may_read, may_write; /* What the running poll may report, or must. */
};

/* sockets.c */
void socket_emit(struct socket *socket, enum lo_socket_event event, size_t size);
/* Completes the shutdown or queued send, if one is under way. */
void socket_drain(struct socket *socket);
/* Removes the first arrival and returns its size. */
size_t socket_take(struct socket *socket);

/* arrivals.c. Decides whether the arrival, which may be null, has shown by the last reading. */
bool has_arrived(struct lo_loop *loop, const struct arrival *arrival);

#endif
