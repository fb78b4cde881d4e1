// TCP on loopback. This file has the server; net/socket.js has the connections.
const core = load('loop/core');
const EventEmitter = load('node/events');
const { knownOptions, lacks } = load('library/api');
const { familyOf, LOOPBACK, resolve } = load('bindings/io/addresses');
const { familyName, Handle, portNumber, systemError, tcpPorts } = load('bindings/net/handle');
const { accept, connect, endpointOf, HARMLESS_OPTIONS, Socket } = load('bindings/net/socket');
const { inherit } = load('library/streams/classes');

const states = new WeakMap();

function Server(...args) {
  if (!(this instanceof Server)) return new Server(...args);
  const [given, listener] = typeof args[0] === 'function' ? [{}, args[0]] : args;
  const known = ['allowHalfOpen', 'pauseOnConnect', ...HARMLESS_OPTIONS];
  const options = { ...knownOptions(given, 'net.createServer', known) };
  EventEmitter.call(this);
  states.set(this, { options, binding: undefined, resolving: false, connections: 0, unref: false });
  if (listener) this.on('connection', listener);
}

function closeIfDrained(server) {
  const { binding, connections } = states.get(server);
  if (!binding && connections === 0) core.nextTick(() => server.emit('close'));
}

function onConnection(server, handle) {
  const state = states.get(server);
  state.connections++;
  server.emit('connection', accept(handle, state.options, () => {
    state.connections--;
    closeIfDrained(server);
  }));
}

function startListening(server, port, host) {
  const state = states.get(server);
  const handle = new Handle({ connection: () => onConnection(server, handle) });
  handle.backlog = [];
  handle.request('open');
  state.resolving = false;
  state.binding = tcpPorts.bind(handle, port, host);
  if (state.binding) {
    handle.request('listen');
    if (state.unref) handle.ref(false);
    core.nextTick(() => state.binding && server.emit('listening'));
  } else {
    handle.close();
    const message = host === LOOPBACK
      ? `listen EADDRINUSE: address already in use ${host}:${port}`
      : undefined;
    const error = systemError('EADDRINUSE', -98, 'listen', message, { address: host, port });
    if (host !== LOOPBACK) lacks(error, 'the error of a server on every address', 'address');
    core.nextTick(() => server.emit('error', error));
  }
}

function setReferenced(server, referenced) {
  const state = states.get(server);
  state.unref = !referenced;
  state.binding?.handle.ref(referenced);
  return server;
}

inherit(Server, EventEmitter, {
  listen(...args) {
    const state = states.get(this);
    const { options, callback } = endpointOf(args, 'server.listen', ['port', 'host']);
    const { host } = options;
    const port = portNumber(options.port ?? 0);
    if (state.binding) throw core.error(Error, 'ERR_SERVER_ALREADY_LISTEN');
    if (state.resolving) core.undecided('calling server.listen twice');
    if (callback) this.once('listening', callback);
    state.resolving = true;
    if (host === undefined) startListening(this, port, host);
    else resolve(host, 4, () => startListening(this, port, host));
    return this;
  },
  address() {
    const { binding } = states.get(this);
    if (!binding) return null;
    const port = tcpPorts.portOf(binding);
    if (familyOf(binding.host) === 4) return { address: binding.host, family: familyName(), port };
    return core.guard({ port }, 'the address of a server that may be on IPv6');
  },
  close(callback) {
    const state = states.get(this);
    if (state.resolving) core.undecided('closing a server before it listens');
    const stopped = () =>
      callback(core.error(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.'));
    if (typeof callback === 'function') this.once('close', state.binding ? callback : stopped);
    if (state.binding) {
      const { handle } = state.binding;
      for (const { inbox } of handle.backlog) inbox.abandon(false);
      handle.close();
    }
    state.binding = undefined;
    closeIfDrained(this);
    return this;
  },
  getConnections(callback) {
    core.nextTick(callback, null, states.get(this).connections);
    return this;
  },
  ref() {
    return setReferenced(this, true);
  },
  unref() {
    return setReferenced(this, false);
  },
  get listening() {
    return states.get(this).binding !== undefined;
  },
});
lacks(Server.prototype, 'server', 'maxConnections dropMaxConnection connections _handle');
lacks(Server.prototype, 'server', 'allowHalfOpen pauseOnConnect highWaterMark noDelay keepAlive');

module.exports = core.guard({
  connect,
  createConnection: connect,
  createServer: (...args) => new Server(...args),
  Server,
  Socket,
}, 'net');
