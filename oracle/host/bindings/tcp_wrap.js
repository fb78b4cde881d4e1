// One end of a TCP connection on loopback, or a server, as Node, libuv and Linux have it.
//
// Both ends are in this program, so the bytes wait here and the loop carries only their count.
// Source: src/tcp_wrap.cc; libuv's src/unix/stream.c and tcp.c; tcp_reset and tcp_close in Linux.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { buffers, joined } = load('bindings/common');
const { encode } = load('bindings/buffer/codecs');
const { Handle } = load('bindings/net/handle');
const { ANY6, LOOPBACK4, Ports, destination, isIPv6, lookup } = load('bindings/net/addresses');

const { op, OP, CHOICE, REFINEMENT, SOCKET_ACTION: ACTION, SOCKET_EVENT: EVENT } = native;
const uv = library.binding('uv');
const { streamBaseState: state, kReadBytesOrError } = library.binding('stream_wrap');
const ports = new Ports();
const SURE_BYTES = 32000; // Every kernel takes so much at once, and hands it over in one piece.
const USUAL_BYTES = 2 ** 21; // Linux does so by default, in reads of 64 KiB: one course among many.
const NO_BYTES = new Uint8Array(0);
const IPV6_ONLY = 1; // The only flag of uv_tcp_bind that is modelled.
const LOSS = 'when the loss of a connection becomes known';
const ATTEMPT_EVENTS = ['lookup', 'connectionAttempt', 'connectionAttemptFailed'];

class TCP extends Handle {
  inbox = NO_BYTES;
  backlog; // Of a server: the ends that wait to be accepted.
  connecting; // The request, as is `shuttingDown`.
  polls = false; // It is reading. Node keeps a flag of its own.
  failures; // What a write may give once the connection is lost; 0 while the news is on its way.
  onconnection = null;
  bytesRead = 0;
  bytesWritten = 0;
  messages = 0; // Of HTTP, that it has received.
  consumer; // Takes the data in the place of onread: a generator, which yields to drain.

  // Node gives a type. An end that waits to be accepted has none.
  constructor(type) {
    super();
    if (type !== undefined) this.begin('TCPWRAP');
  }

  bind(address, port, flags = 0) {
    if (flags & ~IPV6_ONLY) core.undecided('sharing a port');
    ports.bind(this, address, port | 0, Boolean(flags));
    return 0;
  }

  listen(backlog) {
    if (this.backlog) return 0;
    if (!ports.hold(this)) return uv.UV_EADDRINUSE;
    Object.assign(this, { backlog: [], mostWaiting: backlog, quiet: true });
    return this.request(ACTION.LISTEN);
  }

  getsockname(out) {
    const { closing, address, mapped } = this;
    return closing || !address ? uv.UV_EBADF : ports.describe(this, out, address, mapped);
  }

  getpeername(out) {
    const { peer, closing, failures, mapped } = this;
    if (failures) core.unknowable(LOSS);
    return closing || !peer ? uv.UV_ENOTCONN : ports.describe(peer, out, peer.address, mapped);
  }

  // Whether it matters to a connect which addresses localhost has.
  #dependsOnLocalhost(server) {
    const { mayFallBack, isLocalhost } = lookup;
    if (!mayFallBack) return server && server.address !== ANY6 && server.named !== isLocalhost;
    const owner = this[library.binding('symbols').owner_symbol];
    return !server || ATTEMPT_EVENTS.some((event) => owner.listenerCount(event) > 0);
  }

  connect(request, address, port) {
    if (this.port) core.undecided('connecting from a chosen port');
    if (this.connecting || this.peer) core.undecided('connecting a socket twice');
    const fallsBack = lookup.mayFallBack && !ports.find(address, port);
    const target = fallsBack ? LOOPBACK4 : destination(address);
    const server = ports.find(target, port);
    if (this.#dependsOnLocalhost(server)) core.refined(REFINEMENT.LOCALHOST);
    if (server?.backlog.length >= server?.mostWaiting) core.undecided("filling a server's backlog");
    this.address = target;
    this.connecting = context.capture(request, 'TCPCONNECTWRAP');
    this.readable = this.writable = true;
    if (server) {
      // Made now, so that its id does not depend on the order in which connections are accepted.
      const peer = (this.peer = new TCP());
      Object.assign(peer, { peer: this, address: target, port, mapped: isIPv6(server.address) });
      server.backlog.push(peer);
    }
    return this.request(ACTION.CONNECT, server?.id);
  }

  readStart(reading = true) {
    if (this.closing) return reading ? uv.UV_EINVAL : 0;
    if (reading && !this.readable) return uv.UV_ENOTCONN;
    if (reading !== this.polls) this.request(ACTION.READ, reading);
    this.polls = reading;
    return 0;
  }

  readStop() {
    return this.readStart(false);
  }

  // Whatever the peer has sent may have arrived.
  hasPendingRead() {
    const { inbox, peer } = this;
    return Boolean(inbox.length > 0 || peer?.closing || peer?.sentEnd) && core.choose(2) === 0;
  }

  // Every write ends at once, so its request is never used.
  writev(request, chunks, allBuffers) {
    const parts = [];
    for (let i = 0; i < chunks.length; i += allBuffers ? 1 : 2) {
      parts.push(typeof chunks[i] === 'string' ? encode(chunks[i], chunks[i + 1]) : chunks[i]);
    }
    return this.writeBuffer(request, joined(parts));
  }

  writeBuffer(_request, bytes) {
    const { peer, failures } = this;
    if (this.closing || !peer) return uv.UV_EBADF;
    if (!this.writable) return uv.UV_EPIPE;
    const drawn = failures?.length > 1 ? op(OP.CHOOSE, 0, failures.length, CHOICE.CHANCE, LOSS) : 0;
    if (failures?.[drawn]) {
      this.failures = [uv.UV_EPIPE];
      return failures[drawn];
    }
    this.bytesWritten += bytes.length;
    if (bytes.length === 0) return 0;
    const unread = peer.inbox.length + bytes.length;
    if (unread > USUAL_BYTES) core.undecided('leaving more than 2 MiB unread on a socket');
    if (unread > SURE_BYTES) op(OP.CHOOSE, 0, 1, CHOICE.SAMPLES, 'how a large write is cut up');
    if (peer.closing) this.failures ??= [uv.UV_EPIPE, 0];
    else peer.inbox = joined([peer.inbox, bytes]);
    return failures ? 0 : this.request(ACTION.WRITE, bytes.length);
  }

  shutdown(request) {
    if (this.closing || !this.writable) return uv.UV_ENOTCONN;
    this.writable = false;
    this.shuttingDown = context.capture(request, 'SHUTDOWNWRAP');
    return this.request(ACTION.SHUTDOWN);
  }

  reset(callback) {
    if (this.shuttingDown) core.undecided('resetting a socket during its shutdown');
    this.close(callback, true);
    return 0;
  }

  // An agent's socket goes on in the context of its next request.
  asyncReset(resource) {
    this.resource = context.capture(resource, 'TCPWRAP');
  }

  // An end that goes with data unread resets the connection. If its own end went first, which it
  // does when that data was still on its way, the peer's error is EPIPE.
  leave(resets) {
    ports.release(this);
    for (const waiting of this.backlog?.splice(0) ?? []) {
      waiting.leave(true);
      core.release(waiting.id);
    }
    const { peer, sentEnd } = this;
    const errors = sentEnd || !resets ? [uv.UV_EPIPE, 0] : [0];
    if (!sentEnd) errors.unshift(uv.UV_ECONNRESET);
    if (peer && !peer.closing && (resets || this.inbox.length > 0)) peer.failures = errors;
    Object.assign(this, { closing: true, polls: false, inbox: NO_BYTES, failures: undefined });
  }

  #connected(status) {
    const request = this.connecting;
    this.connecting = undefined;
    if (status) this.readable = this.writable = false;
    const args = [status, this, request, !status, !status];
    if (request.oncomplete) context.run(request, request.oncomplete, request, args);
  }

  // Source: EmitToJSStreamListener in src/stream_base.cc. The oldest Node has no shared state.
  #deliver(result, bytes) {
    const { onread } = this;
    if (!state) return this.call(onread, result, bytes && buffers().from(bytes.buffer));
    state[kReadBytesOrError] = result;
    try {
      return this.call(onread, bytes?.buffer);
    } finally {
      state[kReadBytesOrError] = 0;
    }
  }

  #goOn(steps) {
    this.steps = steps.next().done ? undefined : steps;
    if (this.steps) this.request(ACTION.AGAIN);
  }

  closed() {
    if (this.connecting) this.#connected(uv.UV_ECANCELED);
    super.closed();
  }

  on(event, size) {
    switch (event) {
      case EVENT.CONNECTION: {
        const end = this.backlog.shift();
        end.readable = end.writable = true;
        end.begin('TCPWRAP');
        end.request(ACTION.ACCEPT, this.id);
        return this.call(this.onconnection, 0, end);
      }
      case EVENT.CONNECTED:
      case EVENT.REFUSED:
        return this.#connected(event === EVENT.REFUSED ? uv.UV_ECONNREFUSED : 0);
      case EVENT.DATA: {
        const bytes = this.inbox.slice(0, size);
        this.inbox = this.inbox.slice(size);
        this.bytesRead += size;
        return this.consumer ? this.#goOn(this.consumer(bytes)) : this.#deliver(size, bytes);
      }
      case EVENT.AGAIN:
        if (size) core.undecided('a throw in the middle of parsing HTTP');
        return this.#goOn(this.steps);
      case EVENT.END:
        this.polls = false;
        return this.#deliver(uv.UV_EOF);
      case EVENT.RESET:
        this.polls = this.readable = this.writable = false;
        if (this.connecting) return this.#connected(uv.UV_ECONNRESET);
        return this.#deliver(uv.UV_ECONNRESET);
      default: {
        const request = this.shuttingDown;
        this.shuttingDown = undefined;
        this.sentEnd = true;
        return context.run(request, request.oncomplete, request, [0, this, request]);
      }
    }
  }
}

for (const encoding of ['Ascii', 'Latin1', 'Ucs2', 'Utf8']) {
  TCP.prototype[`write${encoding}String`] = function (request, text) {
    return this.writeBuffer(request, encode(text, encoding.toLowerCase()));
  };
}

Object.assign(TCP.prototype, {
  bind6: TCP.prototype.bind,
  connect6: TCP.prototype.connect,
  getProviderType: () => library.binding('async_wrap').Providers.TCPWRAP,
  // These change nothing that the model tells apart: data may be late in any case.
  setNoDelay: () => 0,
  setKeepAlive: () => 0,
  setTypeOfService: () => 0,
  writeQueueSize: 0,
  onread: undefined,
});

module.exports = { TCP, TCPConnectWrap: class TCPConnectWrap {} };
