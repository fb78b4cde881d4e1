// One end of a TCP connection, or a server, as libuv and Linux have it.
//
// Both ends are in this program, so the bytes wait here and the loop carries only their count.
// Source: libuv's src/unix/stream.c and tcp.c; tcp_reset and tcp_close in Linux.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { End } = load('bindings/net/handle');
const { ANY6, LOOPBACK4, Ports, destination, isIPv6, lookup } = load('bindings/net/addresses');

const { op, OP, CHOICE, REFINEMENT, SOCKET_ACTION: ACTION, SOCKET_EVENT: EVENT } = native;
const uv = library.binding('uv');
const { streamBaseState: state, kReadBytesOrError } = library.binding('stream_wrap');
const ports = new Ports();
// Up to here every kernel takes a write at once, and hands it over in one piece.
const SURE_BYTES = 32000;
// Up to here Linux does so by default, in reads of 64 KiB. That is one course among many.
const USUAL_BYTES = 2 ** 21;
const ATTEMPT_EVENTS = ['lookup', 'connectionAttempt', 'connectionAttemptFailed'];

class Connection extends End {
  peer = undefined;
  inbox = new Uint8Array(0);
  backlog = undefined; // Of a server: the ends that wait to be accepted.
  connecting = undefined; // The request.
  shuttingDown = undefined; // The same.
  readable = false;
  writable = false;
  reading = false;
  sentEnd = false;
  // The results that a write may have once the connection is lost; 0 while the news may be on its
  // way.
  failures = undefined;
  bytesRead = 0;
  bytesWritten = 0;
  dates = 0; // How many Date headers have been made for it.
  // Takes the data in the place of onread: a generator, which yields to drain.
  consumer = undefined;
  #steps = undefined;

  listen(backlog) {
    if (this.backlog) return 0;
    if (ports.isTaken(this)) return uv.UV_EADDRINUSE;
    Object.assign(this, { backlog: [], mostWaiting: backlog, quiet: true });
    ports.hold(this);
    this.request(ACTION.LISTEN);
    return 0;
  }

  // Whether it matters to a connect which addresses localhost has.
  #dependsOnLocalhost(server) {
    if (!lookup.mayFallBack)
      return server && server.address !== ANY6 && server.named !== lookup.isLocalhost;
    const owner = this.handle[library.binding('symbols').owner_symbol];
    return !server || ATTEMPT_EVENTS.some((event) => owner.listenerCount(event) > 0);
  }

  connect(request, address, port) {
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
      const peer = (this.peer = new Connection());
      Object.assign(peer, { peer: this, address: target, port, mapped: isIPv6(server.address) });
      server.backlog.push(peer);
    }
    this.request(ACTION.CONNECT, server?.id);
    return 0;
  }

  read(reading) {
    if (reading && (this.closing || !this.readable))
      return this.closing ? uv.UV_EINVAL : uv.UV_ENOTCONN;
    if (reading !== this.reading && !this.closing) this.request(ACTION.READ, reading);
    this.reading = reading;
    return 0;
  }

  write(bytes) {
    const { peer, failures } = this;
    if (this.closing || !peer) return uv.UV_EBADF;
    if (!this.writable) return uv.UV_EPIPE;
    if (failures) {
      const what = 'when the loss of a connection becomes known';
      const failure =
        failures[failures.length > 1 ? op(OP.CHOOSE, 0, failures.length, CHOICE.CHANCE, what) : 0];
      if (failure) this.failures = [uv.UV_EPIPE];
      if (failure) return failure;
    }
    this.bytesWritten += bytes.length;
    if (bytes.length === 0) return 0;
    const unread = peer.inbox.length + bytes.length;
    if (unread > USUAL_BYTES)
      core.undecided(`leaving more than ${USUAL_BYTES} bytes unread on a socket`);
    if (unread > SURE_BYTES)
      op(OP.CHOOSE, 0, 1, CHOICE.SAMPLES, 'how the kernel cuts up a large write');
    if (peer.closing) {
      this.failures ??= [uv.UV_EPIPE, 0];
    } else {
      const inbox = new Uint8Array(unread);
      inbox.set(peer.inbox);
      inbox.set(bytes, peer.inbox.length);
      peer.inbox = inbox;
    }
    if (!failures) this.request(ACTION.WRITE, bytes.length);
    return 0;
  }

  shutdown(request) {
    if (this.closing || !this.writable) return uv.UV_ENOTCONN;
    this.writable = false;
    this.shuttingDown = context.capture(request, 'SHUTDOWNWRAP');
    this.request(ACTION.SHUTDOWN);
    return 0;
  }

  // An end that goes with data unread resets the connection. If its own end went first, which it
  // does when that data was still on its way, the peer's error is EPIPE.
  #leave(resets) {
    const { peer } = this;
    const errors = this.sentEnd
      ? [uv.UV_EPIPE]
      : [uv.UV_ECONNRESET, ...(resets ? [] : [uv.UV_EPIPE])];
    if (peer && !peer.closing && (resets || this.inbox.length > 0)) peer.failures = [...errors, 0];
    this.closing = true;
    this.inbox = new Uint8Array(0);
    this.failures = undefined;
  }

  close(callback, resets) {
    ports.release(this);
    for (const waiting of this.backlog?.splice(0) ?? []) {
      waiting.#leave(true);
      core.release(waiting.id);
    }
    this.#leave(resets);
    this.reading = false;
    super.close(callback, resets);
  }

  #connected(status) {
    const request = this.connecting;
    this.connecting = undefined;
    if (status) this.readable = this.writable = false;
    const args = [status, this.handle, request, !status, !status];
    if (request.oncomplete) context.run(request, request.oncomplete, request, args);
  }

  // Source: EmitToJSStreamListener in src/stream_base.cc. The oldest Node has no shared state.
  #deliver(result, bytes) {
    const { onread } = this.handle;
    if (!state)
      return this.call(
        onread,
        result,
        bytes && library.require('buffer').Buffer.from(bytes.buffer),
      );
    state[kReadBytesOrError] = result;
    try {
      return this.call(onread, bytes?.buffer);
    } finally {
      state[kReadBytesOrError] = 0;
    }
  }

  #goOn(steps) {
    this.#steps = undefined;
    if (steps.next().done) return;
    this.#steps = steps;
    this.request(ACTION.AGAIN);
  }

  onClosed() {
    if (this.connecting) this.#connected(uv.UV_ECANCELED);
    super.onClosed();
  }

  on(event, size) {
    switch (event) {
      case EVENT.CONNECTION: {
        const end = this.backlog.shift();
        end.readable = end.writable = true;
        const handle = new this.handle.constructor(end);
        end.request(ACTION.ACCEPT, this.id);
        return this.call(this.handle.onconnection, 0, handle);
      }
      case EVENT.CONNECTED:
        return this.#connected(0);
      case EVENT.REFUSED:
        return this.#connected(uv.UV_ECONNREFUSED);
      case EVENT.DATA: {
        const bytes = this.inbox.slice(0, size);
        this.inbox = this.inbox.slice(size);
        this.bytesRead += size;
        if (!this.consumer) return this.#deliver(size, bytes);
        return this.#goOn(this.consumer(bytes));
      }
      case EVENT.AGAIN:
        return size
          ? core.undecided('a throw in the middle of parsing HTTP')
          : this.#goOn(this.#steps);
      case EVENT.END:
        this.reading = false;
        return this.#deliver(uv.UV_EOF);
      case EVENT.RESET:
        this.reading = this.readable = this.writable = false;
        return this.connecting
          ? this.#connected(uv.UV_ECONNRESET)
          : this.#deliver(uv.UV_ECONNRESET);
      default: {
        const request = this.shuttingDown;
        this.shuttingDown = undefined;
        this.sentEnd = true;
        return context.run(request, request.oncomplete, request, [0, this.handle, request]);
      }
    }
  }
}

module.exports = { Connection, ports };
