// net.Socket: a Duplex over one end of a loopback connection.
const core = load('loop/core');
const facts = load('library/streams/facts');
const { Buffer } = load('node/buffer');
const { knownOptions, lacks } = load('library/api');
const { LOOPBACK, resolve } = load('bindings/io/addresses');
const { Handle, portNumber, requireLoopback, systemError, tcpPorts } = load('bindings/net/handle');
const { ChunkQueue } = load('library/streams/chunks');
const { Duplex, inherit } = load('library/streams/classes');
const { lifecycleOf } = load('library/streams/lifecycle');

// Up to this much unread data, the kernel takes a write whole and at once.
const MAX_UNREAD_BYTES = 32000;
const ends = new WeakMap();

// One end of a connection as the kernel has it, which may be before any Socket exists for it.
class Inbox {
  bytes = new ChunkQueue(false);
  abandoned = false;
  reset = false; // Its owner has gone, and the kernel has told the sender so.

  // An end that goes with data unread, or before it was accepted, resets the connection.
  abandon(accepted = true) {
    this.abandoned = true;
    this.reset = !accepted || this.bytes.length > 0;
  }
}

// From Node 17 localhost may mean ::1. From Node 20 a client that names it tries both addresses.
function mayMiss(host, serverHost) {
  if (!core.atLeast(17, 0) || host === serverHost) return false;
  if (host === LOOPBACK) return serverHost === 'localhost';
  return !core.atLeast(20, 0) && (serverHost === LOOPBACK || serverHost === '0.0.0.0');
}

// The private half of a Socket.
class End {
  handle = undefined;
  inbox = new Inbox();
  outbox = undefined;
  connecting = false;
  reading = false;
  sawEnd = false;
  bytesRead = 0;
  bytesWritten = 0;
  onClosing = undefined;
  idleTimer = undefined;
  #afterShutdown;

  constructor(socket) {
    this.socket = socket;
    this.life = lifecycleOf(socket);
  }

  get isOpen() {
    return this.handle?.closed === false;
  }

  open() {
    this.handle = new Handle({
      connected: () => this.#onConnected(),
      refused: () => this.#onRefused(),
      data: (count) => this.#onData(count),
      end: () => this.#onEnd(),
      reset: () => this.#onReset(),
      sent: () => this.#afterShutdown(),
      closed: () => this.socket.emit('close', this.failed),
    });
    this.handle.request('open');
  }

  connect(port, host) {
    this.open();
    this.connecting = true;
    this.target = { port, host };
    this.idleTimer?.refresh();
    resolve(host, 4, () => {
      if (host !== LOOPBACK) this.#refuseListenersOf('lookup');
      if (!this.connecting) return;
      this.#refuseListenersOf('connectionAttempt');
      const binding = tcpPorts.find(port);
      if (binding && mayMiss(host, binding.host)) core.unknowable('the address of localhost');
      this.outbox = new Inbox();
      binding?.handle.backlog.push({ inbox: this.outbox, outbox: this.inbox });
      this.handle.request('connect', binding?.handle.id ?? 0);
    });
  }

  #refuseListenersOf(event) {
    if (this.socket.listenerCount(event) > 0) core.undecided(`the ${event} event of a socket`);
  }

  #onConnected() {
    const { socket } = this;
    this.connecting = false;
    this.idleTimer?.refresh();
    socket.emit('connect');
    socket.emit('ready');
    if (!socket.isPaused()) socket.read(0);
  }

  // With several addresses for localhost, Node 20 and later report all attempts in one error.
  #onRefused() {
    const { port, host } = this.target;
    this.#refuseListenersOf('connectionAttemptFailed');
    const literal = host === LOOPBACK;
    const message = literal ? `connect ECONNREFUSED ${host}:${port}` : undefined;
    const error = systemError('ECONNREFUSED', -111, 'connect', message, { address: host, port });
    if (!literal) lacks(error, 'an error from localhost', 'errno syscall address port');
    this.socket.destroy(error);
  }

  #onReset() {
    const { connecting, target } = this;
    const message = connecting ? undefined : 'read ECONNRESET';
    const fields = connecting ? { address: LOOPBACK, port: target.port } : {};
    const syscall = connecting ? 'connect' : 'read';
    this.socket.destroy(systemError('ECONNRESET', -104, syscall, message, fields));
  }

  #onData(count) {
    this.idleTimer?.refresh();
    this.bytesRead += count;
    if (this.socket.push(this.inbox.bytes.take(count)) || this.life.destroyed) return;
    this.reading = false;
    this.handle.request('read', 0);
  }

  #onEnd() {
    this.idleTimer?.refresh();
    this.socket.push(null);
    this.socket.read(0);
  }

  startReading() {
    if (this.connecting || !this.isOpen) {
      this.socket.once('connect', () => this.startReading());
    } else if (!this.reading) {
      this.reading = true;
      this.handle.request('read', 1);
    }
  }

  send(requests, done) {
    const { socket, outbox } = this;
    if (this.connecting) {
      const onClose = () => done(core.error(Error, 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION'));
      socket.once('connect', () => {
        socket.removeListener('close', onClose);
        this.send(requests, done);
      });
      if (!facts.legacy) socket.once('close', onClose);
      return;
    }
    if (!this.isOpen) core.undecided('writing to a socket with no connection');
    const bytes = Buffer.concat(requests.map(({ chunk, encoding }) =>
      typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk));
    if (outbox.reset) core.undecided('writing to a reset connection');
    if (outbox.bytes.length + bytes.length > MAX_UNREAD_BYTES) {
      core.undecided(`leaving more than ${MAX_UNREAD_BYTES} bytes unread on a socket`);
    }
    this.idleTimer?.refresh();
    this.bytesWritten += bytes.length;
    if (bytes.length > 0) {
      outbox.bytes.push(bytes);
      outbox.reset = outbox.abandoned;
      this.handle.request('write', bytes.length);
    }
    done();
  }

  shutDown(done) {
    const { socket, life, isOpen } = this;
    if (this.connecting || (!isOpen && !facts.leanWrites)) {
      socket.once('connect', () => this.shutDown(done));
    } else if (!isOpen) {
      done();
    } else {
      this.#afterShutdown = () => {
        done();
        if (facts.legacy && life.reader[facts.node10 ? 'ended' : 'endEmitted']) socket.destroy();
      };
      this.handle.request('shutdown');
    }
  }

  // Node 10 and 12 end and destroy a socket from its `end` event; later, Duplex does that.
  onEndEmitted() {
    const { socket } = this;
    const { writer } = this.life;
    this.sawEnd = !socket.allowHalfOpen;
    if (!facts.legacy) return;
    const wasEnded = writer.ended;
    if (!socket.allowHalfOpen && !wasEnded && !this.life.destroyed) socket.end();
    if ((facts.node10 ? writer.ended : wasEnded) && writer.length === 0) socket.destroy();
  }

  destroy(error, done) {
    this.connecting = false;
    this.failed = Boolean(error);
    this.inbox.abandon();
    load('loop/timers').clearTimeout(this.idleTimer);
    this.handle?.close();
    done(error);
    if (!this.handle && !facts.node10) core.nextTick(() => this.socket.emit('close'));
    this.onClosing?.();
  }
}

// These change nothing on loopback that the model tells apart.
const HARMLESS_OPTIONS = ['noDelay', 'keepAlive', 'keepAliveInitialDelay'];
const SOCKET_OPTIONS = ['allowHalfOpen', 'host', 'port', ...HARMLESS_OPTIONS];

function Socket(options) {
  if (!(this instanceof Socket)) return new Socket(options);
  const { allowHalfOpen } = knownOptions(options, 'net.Socket', SOCKET_OPTIONS);
  Duplex.call(this, { emitClose: false, decodeStrings: false });
  this.allowHalfOpen = Boolean(allowHalfOpen);
  ends.set(this, new End(this));
  this.on('end', () => ends.get(this).onEndEmitted());
}

// Takes (port, host, callback) or (options, callback).
function endpointOf(args, name, known) {
  const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
  const isObject = typeof args[0] === 'object' && args[0] !== null;
  if (args.length > (isObject ? 1 : 2)) core.undecided(`this form of ${name}`);
  const options = isObject ? knownOptions(args[0], name, known) : { port: args[0], host: args[1] };
  return { options, callback };
}

function setReferenced(socket, referenced) {
  const { handle } = ends.get(socket);
  if (!handle) socket.once('connect', () => setReferenced(socket, referenced));
  else if (!handle.closed) handle.ref(referenced);
  return socket;
}

inherit(Socket, Duplex, {
  _read() {
    ends.get(this).startReading();
  },
  _write(chunk, encoding, done) {
    ends.get(this).send([{ chunk, encoding }], done);
  },
  _writev(requests, done) {
    ends.get(this).send(requests, done);
  },
  _final(done) {
    ends.get(this).shutDown(done);
  },
  _destroy(error, done) {
    ends.get(this).destroy(error, done);
  },
  connect(...args) {
    const { options, callback } = endpointOf(args, 'net.connect', SOCKET_OPTIONS);
    const host = options.host || 'localhost';
    const end = ends.get(this);
    requireLoopback(host);
    if (end.handle || this.destroyed || end.life.writer.ending) core.undecided('reusing a socket');
    if (callback) this.once('connect', callback);
    end.connect(portNumber(options.port), host);
    return this;
  },
  write(...args) {
    const refused = ends.get(this).sawEnd && (facts.legacy || this.writableEnded);
    if (!refused) return Duplex.prototype.write.apply(this, args);
    const error = core.error(Error, 'EPIPE', 'This socket has been ended by the other party');
    if (facts.node10) this.emit('error', error);
    else if (facts.legacy) core.nextTick(() => this.emit('error', error));
    if (typeof args.at(-1) === 'function') core.nextTick(args.at(-1), error);
    if (!facts.legacy) this.destroy(error);
    return facts.node10 ? undefined : false;
  },
  setTimeout(delay, callback) {
    facts.requireModern('socket.setTimeout');
    const end = ends.get(this);
    if (end.idleTimer || !(delay >= 1 && delay < 2 ** 31) || typeof delay !== 'number') {
      core.undecided('this use of socket.setTimeout');
    }
    if (this.destroyed) return this;
    end.idleTimer = load('loop/timers').setTimeout(() => this.emit('timeout'), delay).unref();
    return callback ? this.once('timeout', callback) : this;
  },
  ref() {
    return setReferenced(this, true);
  },
  unref() {
    return setReferenced(this, false);
  },
  setNoDelay() {
    return this;
  },
  setKeepAlive() {
    return this;
  },
  get connecting() {
    return ends.get(this).connecting;
  },
  get pending() {
    const { isOpen, connecting } = ends.get(this);
    return !isOpen || connecting;
  },
  get bytesRead() {
    return ends.get(this).bytesRead;
  },
  get bytesWritten() {
    if (this.writableLength > 0) core.undecided('socket.bytesWritten with writes waiting');
    return ends.get(this).bytesWritten;
  },
});
for (const members of [
  'address localAddress localPort localFamily remoteAddress remotePort remoteFamily readyState',
  'bufferSize destroySoon resetAndDestroy timeout server autoSelectFamilyAttemptedAddresses',
  'getTypeOfService setTypeOfService _handle',
]) lacks(Socket.prototype, 'socket', members);

function connect(...args) {
  const { options } = endpointOf([...args], 'net.connect', SOCKET_OPTIONS);
  return new Socket(options).connect(...args);
}

// Makes the Socket for the oldest connection that waits on a server's handle.
function accept(server, { allowHalfOpen, pauseOnConnect }, onClosing) {
  const socket = new Socket({ allowHalfOpen });
  const end = Object.assign(ends.get(socket), server.backlog.shift(), { onClosing });
  end.open();
  end.handle.request('accept', server.id);
  if (pauseOnConnect) end.life.reader.flowing = false;
  else socket.read(0);
  return socket;
}

module.exports = { accept, connect, endpointOf, HARMLESS_OPTIONS, Socket };
