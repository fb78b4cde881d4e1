/* sockets.h on real libuv. Every socket is bound to 127.0.0.1 on a port that the system picks, and
 * talks only to a port that this process holds. */
#include "loop/sockets.h"
#include "libuv.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BACKLOG = 511, CANNOT_RUN = 3 };

/* Only the count of the bytes matters, so all reads and writes share this. */
static char bytes[LO_MOST_WRITTEN];

static void must(int status)
{
    if (status >= 0)
        return;
    (void)fprintf(stderr, "loop-uv: cannot use a loopback socket: %s\n", uv_strerror(status));
    _exit(CANNOT_RUN);
}

static void emit(void *uv, enum lo_socket_event event, size_t size)
{
    struct lo_handle *socket = uv;
    if (!uv_is_closing(uv))
        socket->listener(socket->data, event, size);
}

static bool is_datagram(const struct lo_handle *socket)
{
    return socket->uv.any.type == UV_UDP;
}

static struct sockaddr_in any_loopback_port(void)
{
    return (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

/* Holding a port without listening on it makes sure that nobody else does. */
static int deaf_socket(bool datagram)
{
    static int held[2];
    if (!held[datagram]) {
        struct sockaddr_in address = any_loopback_port();
        held[datagram] = socket(AF_INET, datagram ? SOCK_DGRAM : SOCK_STREAM, 0);
        if (held[datagram] < 0 || bind(held[datagram], (void *)&address, sizeof address) != 0)
            must(uv_translate_sys_error(errno));
    }
    return held[datagram];
}

static struct sockaddr_in address_of(struct lo_handle *target, bool datagram)
{
    uv_os_fd_t fd = target ? -1 : deaf_socket(datagram);
    if (target)
        must(uv_fileno(&target->uv.any, &fd));
    struct sockaddr_in address = {0};
    if (fd < 0 || getsockname(fd, (void *)&address, &(socklen_t){sizeof address}) != 0)
        must(uv_translate_sys_error(errno));
    return address;
}

static void on_alloc(uv_handle_t *uv, size_t suggested, uv_buf_t *buffer)
{
    (void)uv;
    (void)suggested;
    *buffer = uv_buf_init(bytes, LO_MOST_READ);
}

static void on_read(uv_stream_t *uv, ssize_t size, const uv_buf_t *buffer)
{
    (void)buffer;
    if (size > 0)
        emit(uv, LO_SOCKET_DATA, (size_t)size);
    else if (size < 0)
        emit(uv, size == UV_EOF ? LO_SOCKET_END : LO_SOCKET_RESET, 0);
}

static void on_datagram(uv_udp_t *uv, ssize_t size, const uv_buf_t *buffer,
                        const struct sockaddr *sender, unsigned flags)
{
    (void)buffer;
    (void)flags;
    must((int)size);
    if (sender)
        emit(uv, LO_SOCKET_DATA, 0);
}

static void on_connection(uv_stream_t *uv, int status)
{
    must(status);
    emit(uv, LO_SOCKET_CONNECTION, 0);
}

static void on_connect(uv_connect_t *request, int status)
{
    enum lo_socket_event failure = status == UV_ECONNREFUSED ? LO_SOCKET_REFUSED : LO_SOCKET_RESET;
    emit(request->handle, status == 0 ? LO_SOCKET_CONNECTED : failure, 0);
    free(request);
}

static void on_shutdown(uv_shutdown_t *request, int status)
{
    (void)status;
    emit(request->handle, LO_SOCKET_SENT, 0);
    free(request);
}

static void on_sent(uv_udp_send_t *request, int status)
{
    (void)status;
    emit(request->handle, LO_SOCKET_SENT, 0);
    free(request);
}

static struct lo_handle *socket_open(struct lo_loop *loop, bool datagram, uint32_t name,
                                     lo_socket_listener *listener, void *data)
{
    (void)name;
    (void)signal(SIGPIPE, SIG_IGN);
    struct lo_handle *socket = lo_alloc(loop, sizeof *socket);
    *socket = (struct lo_handle){.kind = LO_SOCKET, .listener = listener, .data = data};
    must(datagram ? uv_udp_init(&loop->uv, &socket->uv.udp)
                  : uv_tcp_init(&loop->uv, &socket->uv.tcp));
    return socket;
}

static void socket_listen(struct lo_handle *socket)
{
    struct sockaddr_in address = any_loopback_port();
    if (is_datagram(socket)) {
        must(uv_udp_bind(&socket->uv.udp, (void *)&address, 0));
        must(uv_udp_recv_start(&socket->uv.udp, on_alloc, on_datagram));
    } else {
        must(uv_tcp_bind(&socket->uv.tcp, (void *)&address, 0));
        must(uv_listen(&socket->uv.stream, BACKLOG, on_connection));
    }
}

static void socket_connect(struct lo_handle *socket, struct lo_handle *server)
{
    struct sockaddr_in address = address_of(server, false);
    must(uv_tcp_connect(lo_alloc(NULL, sizeof(uv_connect_t)), &socket->uv.tcp, (void *)&address,
                        on_connect));
}

static void socket_accept(struct lo_handle *socket, struct lo_handle *server)
{
    must(uv_accept(&server->uv.stream, &socket->uv.stream));
}

static void socket_read(struct lo_handle *socket, bool reading)
{
    uv_stream_t *stream = &socket->uv.stream;
    must(reading ? uv_read_start(stream, on_alloc, on_read) : uv_read_stop(stream));
}

static void socket_write(struct lo_handle *socket, size_t size)
{
    uv_buf_t buffer = uv_buf_init(bytes, (unsigned)size);
    int written = uv_try_write(&socket->uv.stream, &buffer, 1);
    if (written == UV_EPIPE || written == UV_ECONNRESET)
        return; /* The bindings know that the peer has gone. */
    must(written < 0 || (size_t)written == size ? written : UV_ENOBUFS);
}

static void socket_send(struct lo_handle *socket, struct lo_handle *target, bool queued)
{
    struct sockaddr_in address = address_of(target, true);
    uv_buf_t buffer = uv_buf_init(bytes, 1);
    uv_udp_t *udp = &socket->uv.udp;
    must(queued ? uv_udp_send(lo_alloc(NULL, sizeof(uv_udp_send_t)), udp, &buffer, 1,
                              (void *)&address, on_sent)
                : uv_udp_try_send(udp, &buffer, 1, (void *)&address));
}

static void socket_shutdown(struct lo_handle *socket)
{
    must(uv_shutdown(lo_alloc(NULL, sizeof(uv_shutdown_t)), &socket->uv.stream, on_shutdown));
}

/* As uv_tcp_close_reset does. */
static void socket_reset(struct lo_handle *socket, lo_callback *closed)
{
    uv_os_fd_t fd;
    struct linger none = {.l_onoff = 1, .l_linger = 0};
    if (uv_fileno(&socket->uv.any, &fd) == 0)
        (void)setsockopt(fd, SOL_SOCKET, SO_LINGER, &none, sizeof none);
    lo_close(socket, closed);
}

const struct lo_sockets *lo_sockets(void)
{
    static const struct lo_sockets sockets = {
        socket_open,  socket_listen, socket_connect,  socket_accept, socket_read,
        socket_write, socket_send,   socket_shutdown, lo_close,      socket_reset};
    return &sockets;
}
