/* sockets.h of loop.h, on the model. Source: src/unix/stream.c and src/unix/udp.c. */
#include "sockets.h"

static struct socket *socket_of(struct lo_handle *handle)
{
    return (struct socket *)handle;
}

void socket_emit(struct socket *socket, enum lo_socket_event event, size_t size)
{
    socket->handle.loop->spins = 0;
    socket->listener(socket->handle.entry.data, event, size);
}

static struct arrival *deliver(struct socket *to, enum lo_socket_event event, size_t size)
{
    struct lo_loop *loop = to->handle.loop;
    struct arrival *arrival = lo_alloc(loop, sizeof *arrival);
    *arrival = (struct arrival){.event = event, .size = size, .serial = loop->network.sent++};
    if (clock_bounded(loop->clock))
        arrival->sent = clock_read(loop->clock);
    lo_list_init(&arrival->link);
    lo_list_append(&to->inbox, &arrival->link);
    return arrival;
}

size_t socket_take(struct socket *socket)
{
    struct arrival *arrival = lo_list_first(&socket->inbox);
    size_t size = arrival->size;
    lo_list_remove(&arrival->link);
    lo_free(socket->handle.loop, arrival);
    return size;
}

static void shut(struct socket *socket)
{
    if (socket->peer && !socket->shut)
        deliver(socket->peer, LO_SOCKET_END, 0);
    socket->shut = true;
}

void socket_drain(struct socket *socket)
{
    if (!socket->sending)
        return;
    socket->sending = false;
    socket->handle.loop->network.requests--;
    shut(socket);
    socket_emit(socket, LO_SOCKET_SENT, 0);
}

static bool on_pending(void *data)
{
    socket_drain(data);
    return false;
}

static struct lo_handle *socket_open(struct lo_loop *loop, bool datagram, uint32_t name,
                                     lo_socket_listener *listener, void *data)
{
    struct socket *socket = lo_alloc(loop, sizeof *socket);
    *socket = (struct socket){.handle = {.entry = {.name = name, .data = data},
                                         .loop = loop,
                                         .kind = LO_SOCKET,
                                         .referenced = true},
                              .pending = {.name = name, .callback = on_pending, .data = socket},
                              .listener = listener,
                              .datagram = datagram};
    lo_list_init(&socket->handle.entry.link);
    lo_list_init(&socket->pending.link);
    lo_list_init(&socket->inbox);
    /* By name, so that the list does not record which came first. */
    struct lo_link *next = loop->network.sockets.next;
    while (next != &loop->network.sockets && ((struct entry *)next)->name <= name)
        next = next->next;
    lo_list_append(next, &socket->handle.entry.link);
    return &socket->handle;
}

static void socket_read(struct lo_handle *handle, bool reading)
{
    struct socket *socket = socket_of(handle);
    handle_set_state(handle, reading, handle->referenced);
    socket->may_read &= reading;
    if (reading && socket->ended) { /* Each read after the end finds the end again. */
        struct lo_link *first = socket->inbox.next;
        struct arrival *end = deliver(socket, LO_SOCKET_END, 0);
        if (first != &socket->inbox)
            lo_list_append(first, &end->link);
        socket->ended = false;
    }
}

static void take_descriptor(struct lo_handle *handle)
{
    socket_of(handle)->descriptor = handle->loop->network.descriptors++;
}

static void socket_listen(struct lo_handle *handle)
{
    take_descriptor(handle);
    socket_of(handle)->listening = true;
    socket_read(handle, true);
}

/* Even a refusal on loopback is not known when connect returns, so it comes from poll. */
static void socket_connect(struct lo_handle *handle, struct lo_handle *server)
{
    struct socket *socket = socket_of(handle);
    take_descriptor(handle);
    socket->connecting = true;
    handle->loop->network.requests++;
    deliver(socket, server ? LO_SOCKET_CONNECTED : LO_SOCKET_REFUSED, 0);
    if (!server)
        return;
    socket->peer = socket_of(socket_open(handle->loop, false, 0, NULL, NULL));
    socket->peer->peer = socket;
    deliver(socket_of(server), LO_SOCKET_CONNECTION, 0)->connection = socket->peer;
}

/* Takes the end that has waited longest out of a server, for the caller to free. */
static struct socket *take_connection(struct socket *server)
{
    struct socket *waiting = ((struct arrival *)lo_list_first(&server->inbox))->connection;
    socket_take(server);
    lo_list_remove(&waiting->handle.entry.link);
    return waiting;
}

static void socket_accept(struct lo_handle *handle, struct lo_handle *server)
{
    struct socket *socket = socket_of(handle), *waiting = take_connection(socket_of(server));
    take_descriptor(handle);
    lo_list_take(&socket->inbox, &waiting->inbox);
    socket->peer = waiting->peer;
    if (socket->peer)
        socket->peer->peer = socket;
    lo_free(handle->loop, waiting);
}

static void feed_pending(struct socket *socket)
{
    if (lo_list_empty(&socket->pending.link))
        lo_list_append(&socket->handle.loop->pending, &socket->pending.link);
}

static void socket_write(struct lo_handle *handle, size_t size)
{
    struct socket *socket = socket_of(handle);
    if (!lo_holds(handle->loop->profile, LO_FACT_WRITE_SKIPS_PENDING))
        feed_pending(socket);
    if (socket->peer)
        deliver(socket->peer, LO_SOCKET_DATA, size);
    else
        deliver(socket, LO_SOCKET_RESET, 0);
}

static void begin_sending(struct socket *socket, bool through_pending)
{
    socket->sending = true;
    socket->handle.loop->network.requests++;
    if (through_pending)
        feed_pending(socket);
}

static void socket_send(struct lo_handle *handle, struct lo_handle *target, bool queued)
{
    if (target)
        deliver(socket_of(target), LO_SOCKET_DATA, 0);
    if (queued)
        begin_sending(socket_of(handle), true);
}

/* Before libuv 1.44.2 a shutdown waits for poll to find the socket writable. */
static void socket_shutdown(struct lo_handle *handle)
{
    begin_sending(socket_of(handle), lo_holds(handle->loop->profile, LO_FACT_PENDING_AFTER_POLL));
}

static void disconnect(struct socket *socket, bool reset)
{
    if (socket->peer && reset)
        deliver(socket->peer, LO_SOCKET_RESET, 0);
    if (socket->peer)
        socket->peer->peer = NULL;
    while (!lo_list_empty(&socket->inbox))
        socket_take(socket);
}

/* Data that is never read resets the connection: at once if it has arrived, else after the end. */
static void hang_up(struct socket *socket)
{
    const struct arrival *unread = NULL;
    LO_EACH (arrival, arrival, &socket->inbox)
        unread = !unread && arrival->event == LO_SOCKET_DATA ? arrival : unread;
    if (socket->peer && unread && !socket->shut && clock_bounded(socket->handle.loop->clock))
        clock_read(socket->handle.loop->clock);
    if (socket->peer && !socket->shut && !has_arrived(socket->handle.loop, unread))
        shut(socket);
    disconnect(socket, unread != NULL);
}

static void socket_close(struct lo_handle *handle, lo_callback *closed)
{
    struct socket *socket = socket_of(handle);
    while (socket->listening && !socket->datagram && !lo_list_empty(&socket->inbox)) {
        struct socket *waiting = take_connection(socket);
        disconnect(waiting, true);
        lo_free(handle->loop, waiting);
    }
    hang_up(socket);
    handle->loop->network.requests -= socket->connecting + socket->sending;
    socket->closed = true;
    socket->sending = false;
    lo_list_remove(&socket->pending.link);
    lo_close(handle, closed);
}

static void socket_reset(struct lo_handle *handle, lo_callback *closed)
{
    disconnect(socket_of(handle), true);
    socket_of(handle)->peer = NULL;
    socket_close(handle, closed);
}

const struct lo_sockets *lo_sockets(void)
{
    static const struct lo_sockets sockets = {
        socket_open,  socket_listen, socket_connect,  socket_accept, socket_read,
        socket_write, socket_send,   socket_shutdown, socket_close,  socket_reset};
    return &sockets;
}
