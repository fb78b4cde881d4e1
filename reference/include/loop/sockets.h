/* What Node needs from a loop for TCP and UDP on loopback.
 *
 * Both ends of every connection are sockets of the one loop, so a socket names its peer by handle
 * and no address appears here. The bindings keep the bytes; only their count has to travel.
 *
 * Call order: open; then one of listen, connect and accept; at last close. lo_ref applies: a
 * socket is active while it listens or reads. A connect, shutdown or queued send that has not been
 * reported keeps the loop alive in any case. */
#ifndef LOOP_SOCKETS_H
#define LOOP_SOCKETS_H

#include "loop/loop.h"

/* clang-format off */
#define LO_SOCKET_EVENTS(X)                                                           \
    X(CONNECTION) /* One waits. The listener must accept it before it returns. */     \
    X(CONNECTED)                                                                      \
    X(REFUSED)                                                                        \
    X(DATA)       /* `size` bytes, or one datagram. */                                \
    X(END)        /* Reading stops. */                                                \
    X(RESET)      /* Reading stops, or the connect has failed. */                     \
    X(SENT)       /* A shutdown or a queued send is done. */                          \
    X(AGAIN)      /* Never from the loop. `size` is 1 if the drain has thrown. */     \
    X(CLOSED)     /* Never from the loop: the runtime makes it from close's callback. */
#define X(name) LO_SOCKET_##name,
enum lo_socket_event { LO_SOCKET_EVENTS(X) };
#undef X
/* clang-format on */

enum { LO_MOST_READ = 64 << 10, LO_MOST_WRITTEN = 2 << 20 };

typedef void lo_socket_listener(void *data, enum lo_socket_event event, size_t size);

struct lo_sockets {
    /* `name` tells the socket from the others. */
    struct lo_handle *(*open)(struct lo_loop *loop, bool datagram, uint32_t name,
                              lo_socket_listener *listener, void *data);
    /* Takes connections, or datagrams. */
    void (*listen)(struct lo_handle *socket);
    /* A null `server` stands for a port on which nothing listens. */
    void (*connect)(struct lo_handle *socket, struct lo_handle *server);
    void (*accept)(struct lo_handle *socket, struct lo_handle *server);
    void (*read)(struct lo_handle *socket, bool reading);
    /* Writes at most LO_MOST_WRITTEN bytes: few enough for the kernel to take them at once. */
    void (*write)(struct lo_handle *socket, size_t size);
    /* Sends a datagram, to nobody if `target` is null. Only a `queued` one is reported. */
    void (*send)(struct lo_handle *socket, struct lo_handle *target, bool queued);
    void (*shutdown)(struct lo_handle *socket);
    /* As lo_close. No event follows. */
    void (*close)(struct lo_handle *socket, lo_callback *closed);
    /* The same, but the peer gets a reset in the place of an end. May be null. */
    void (*reset)(struct lo_handle *socket, lo_callback *closed);
};

/* Null for a loop that has no sockets: a program that needs one is then undecided. */
const struct lo_sockets *lo_sockets(void);

#endif
