/* What poll finds on the sockets. epoll returns descriptors in no promised order, so the chooser
 * picks each next one, and the place of the wake-up descriptor among them.
 * Source: uv__stream_io and uv__server_io in src/unix/stream.c, uv__udp_io in src/unix/udp.c. */
#include "sockets.h"

enum { DATAGRAMS_PER_POLL = 32, READS_PER_POLL = 32 };

#define EACH_SOCKET(socket, loop)                                                                  \
    for (struct socket * (socket) = (void *)(loop)->network.sockets.next;                          \
         (void *)(socket) != &(loop)->network.sockets;                                             \
         (socket) = (void *)(socket)->handle.entry.link.next)

static struct arrival *first_arrival(const struct socket *socket)
{
    return lo_list_first(&socket->inbox);
}

static struct lo_time deadline_of(const struct lo_loop *loop, const struct arrival *arrival)
{
    return lo_after(arrival->sent, (int64_t)loop->clock->delay);
}

static bool can_be_late(struct lo_loop *loop, const struct arrival *arrival, struct lo_time at)
{
    return !clock_bounded(loop->clock) || clock_allows(loop->clock, at, deadline_of(loop, arrival));
}

static void make_late(struct lo_loop *loop, const struct arrival *arrival, struct lo_time at)
{
    if (clock_bounded(loop->clock))
        clock_require(loop->clock, at, deadline_of(loop, arrival));
}

bool has_arrived(struct lo_loop *loop, const struct arrival *arrival)
{
    struct lo_time now = loop->clock->state.last;
    if (!arrival)
        return false;
    if (!can_be_late(loop, arrival, now) || clock_choose(loop->clock, 2) == 0)
        return true;
    make_late(loop, arrival, now);
    return false;
}

static bool expects_arrival(const struct socket *socket)
{
    return (socket->handle.active || socket->connecting) && first_arrival(socket);
}

static bool is_writable(const struct socket *socket)
{
    return socket->sending && !socket->datagram &&
           !lo_holds(socket->handle.loop->profile, LO_FACT_PENDING_AFTER_POLL);
}

/* Arrivals are sent in order of time, so the oldest has the first deadline. */
static const struct arrival *oldest(const struct lo_loop *loop, bool in_this_poll)
{
    const struct arrival *found = NULL;
    EACH_SOCKET(socket, loop)
    if ((in_this_poll ? socket->may_read : expects_arrival(socket)) &&
        (!found || first_arrival(socket)->serial < found->serial))
        found = first_arrival(socket);
    return found;
}

bool network_expects(const struct lo_loop *loop)
{
    return oldest(loop, false) != NULL;
}

bool network_deadline(const struct lo_loop *loop, struct lo_time *deadline)
{
    const struct arrival *arrival = clock_bounded(loop->clock) ? oldest(loop, false) : NULL;
    if (arrival)
        *deadline = deadline_of(loop, arrival);
    return arrival != NULL;
}

bool network_writable(const struct lo_loop *loop)
{
    EACH_SOCKET(socket, loop)
    if (is_writable(socket))
        return true;
    return false;
}

void network_take_batch(struct lo_loop *loop, bool owes_one)
{
    struct network *network = &loop->network;
    EACH_SOCKET(socket, loop)
    {
        socket->may_read = expects_arrival(socket);
        socket->may_write = is_writable(socket);
        network->serving |= socket->may_read || socket->may_write;
    }
    network->owes_one = owes_one;
    network->batch_end = network->sent;
    network->taken_at = loop->clock->state.last;
}

static bool next_is(struct socket *socket, enum lo_socket_event event)
{
    struct arrival *next = first_arrival(socket);
    return !socket->closed && next && next->event == event &&
           has_arrived(socket->handle.loop, next);
}

static void serve_connect(struct socket *socket)
{
    enum lo_socket_event event = first_arrival(socket)->event;
    socket_take(socket);
    socket->connecting = false;
    socket->handle.loop->network.requests--;
    socket_emit(socket, next_is(socket, LO_SOCKET_RESET) ? LO_SOCKET_RESET : event, 0);
}

static void serve_listener(struct socket *socket)
{
    if (socket->datagram) {
        int left = DATAGRAMS_PER_POLL;
        do
            socket_emit(socket, LO_SOCKET_DATA, socket_take(socket));
        while (--left > 0 && next_is(socket, LO_SOCKET_DATA));
        return;
    }
    do
        socket_emit(socket, LO_SOCKET_CONNECTION, 0);
    while (!lo_holds(socket->handle.loop->profile, LO_FACT_ACCEPTS_ONE) &&
           next_is(socket, LO_SOCKET_CONNECTION));
}

/* The last arrival, if it would make epoll report a hang-up: a reset, or the second end. */
static const struct arrival *hang_up_of(const struct socket *socket)
{
    const struct arrival *last = first_arrival(socket) ? (void *)socket->inbox.prev : NULL;
    bool hangs_up =
        last && (last->event == LO_SOCKET_RESET || (last->event == LO_SOCKET_END && socket->shut));
    return hangs_up && last->serial < socket->handle.loop->network.batch_end ? last : NULL;
}

static void stop_reading(struct socket *socket, enum lo_socket_event why)
{
    handle_set_state(&socket->handle, false, socket->handle.referenced);
    socket->ended = why == LO_SOCKET_END;
    socket_emit(socket, why, 0);
}

/* Takes the data that has arrived, as far as there is room. The first of it is known to be there.
 */
static size_t read_once(struct socket *socket, bool all_arrived)
{
    size_t size = 0;
    struct arrival *next;
    while ((next = first_arrival(socket)) && next->event == LO_SOCKET_DATA &&
           (size == 0 || all_arrived || has_arrived(socket->handle.loop, next))) {
        if (next->size > LO_MOST_READ - size) {
            next->size -= LO_MOST_READ - size;
            return LO_MOST_READ;
        }
        size += socket_take(socket);
    }
    return size;
}

/* libuv reads again after a read that fills its buffer. False if that may have left data unread. */
static bool read_data(struct socket *socket, bool all_arrived)
{
    for (int left = READS_PER_POLL; left > 0; left--) {
        size_t size = read_once(socket, all_arrived);
        socket_emit(socket, LO_SOCKET_DATA, size);
        if (size < LO_MOST_READ)
            return true;
        if (socket->closed || !socket->handle.active)
            return false;
        if (next_is(socket, LO_SOCKET_END)) {
            socket_take(socket);
            stop_reading(socket, LO_SOCKET_END);
            return false;
        }
        if (!next_is(socket, LO_SOCKET_DATA))
            return false;
    }
    return false;
}

/* A hang-up makes libuv finish a shutdown at once,
 * and before 1.52 report the end without another poll. */
static void serve_stream(struct socket *socket)
{
    struct lo_loop *loop = socket->handle.loop;
    const struct arrival *last = hang_up_of(socket);
    bool matters = last && (!lo_holds(loop->profile, LO_FACT_END_NEEDS_POLL) ||
                            last->event == LO_SOCKET_RESET);
    bool hung_up = matters && (last == first_arrival(socket) || has_arrived(loop, last));
    enum lo_socket_event event = first_arrival(socket)->event;
    if (event != LO_SOCKET_DATA) {
        socket_take(socket);
        stop_reading(socket, event);
    } else if (read_data(socket, hung_up) && hung_up &&
               !lo_holds(loop->profile, LO_FACT_END_NEEDS_POLL) && socket->handle.active) {
        stop_reading(socket, LO_SOCKET_END);
    }
    if (hung_up)
        socket_drain(socket);
}

static void serve(struct socket *socket)
{
    struct lo_loop *loop = socket->handle.loop;
    bool writable = socket->may_write, readable = socket->may_read;
    socket->may_read = socket->may_write = loop->network.owes_one = false;
    clock_note(loop->clock, loop->scan == SCAN_BEGUN ? LO_EVENT_SOCKET : LO_EVENT_EARLY_SOCKET,
               loop->clock->state.last, socket->descriptor);
    if (socket->connecting)
        serve_connect(socket);
    else if (socket->listening)
        serve_listener(socket);
    else if (readable && (!writable || has_arrived(loop, first_arrival(socket))))
        serve_stream(socket);
    if (writable)
        socket_drain(socket);
}

bool network_next(struct lo_loop *loop, bool wakeup_waits)
{
    struct network *network = &loop->network;
    int count = 0;
    bool must = false;
    EACH_SOCKET(socket, loop)
    {
        count += socket->may_read || socket->may_write;
        must |= socket->may_write || (socket->may_read && network->owes_one);
    }
    const struct arrival *first = oldest(loop, true);
    bool can_end = !must && (!first || can_be_late(loop, first, network->taken_at));
    int skip = clock_choose(loop->clock, count + (wakeup_waits || can_end));
    EACH_SOCKET(socket, loop)
    if ((socket->may_read || socket->may_write) && skip-- == 0) {
        serve(socket);
        return true;
    }
    if (wakeup_waits)
        return false;
    if (first)
        make_late(loop, first, network->taken_at);
    EACH_SOCKET(socket, loop)
    socket->may_read = false;
    network->serving = network->owes_one = false;
    return false;
}

void network_visit(struct lo_loop *loop, struct lo_visitor *visitor)
{
    struct network *network = &loop->network;
    bool timed = clock_bounded(loop->clock);
    EACH_SOCKET(socket, loop)
    {
        const bool flags[] = {socket->handle.active, socket->handle.referenced,
                              socket->connecting,    socket->sending,
                              socket->shut,          socket->may_read,
                              socket->may_write,     socket->peer != NULL,
                              socket->ended};
        uint64_t word = socket->handle.entry.name;
        for (size_t i = 0; i < sizeof flags; i++)
            word = word * 2 + flags[i];
        lo_visit_word(visitor, word);
        LO_EACH (arrival, arrival, &socket->inbox) {
            bool in_batch = network->serving && arrival->serial < network->batch_end;
            lo_visit_word(visitor, ~((arrival->size * 8 + arrival->event) * 2 + in_batch));
            if (arrival->connection && arrival->connection->peer)
                lo_visit_word(visitor, arrival->connection->peer->handle.entry.name);
            if (timed)
                lo_visit_time(visitor, &arrival->sent);
        }
    }
    if (!network->serving)
        return;
    lo_visit_word(visitor, network->owes_one);
    if (timed)
        lo_visit_time(visitor, &network->taken_at);
}
