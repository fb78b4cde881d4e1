// A socket of the loop, and the table of the ports in use.
//
// Both ends of every connection are in this program, so the bytes wait here and the loop carries
// only their count. A port is a name for a handle: no real port number reaches the loop.
const core = load('loop/core');
const { LOOPBACK } = load('bindings/io/addresses');

// In the order of lo_socket_action and lo_socket_event.
const ACTIONS = [
  'open', 'listen', 'connect', 'accept', 'read', 'write', 'send', 'queue', 'shutdown', 'close',
];
const EVENTS = ['connection', 'connected', 'refused', 'data', 'end', 'reset', 'sent', 'closed'];
const ANY_ADDRESS = [undefined, '0.0.0.0', '::'];
const FIRST_UNPRIVILEGED_PORT = 1024;

class Handle {
  closed = false;

  // `listeners` has a method for each event that its owner cares about.
  constructor(listeners) {
    this.listeners = listeners;
    this.id = core.task((event, count) => this.listeners[EVENTS[event]]?.(count));
  }

  request(action, value = 0) {
    native.op(core.OP.SOCKET, this.id, ACTIONS.indexOf(action), value);
  }

  ref(referenced) {
    native.op(core.OP.REF, this.id, Number(referenced), 0);
  }

  close() {
    this.closed = true;
    this.request('close');
  }
}

let ephemeralPorts = 0;

function ephemeralPort() {
  ephemeralPorts++;
  return core.standIn('a port number', 33000 + ephemeralPorts, 60000 - 2 * ephemeralPorts);
}

function portNumber(port) {
  const number = typeof port === 'string' && /^\d+$/.test(port) ? Number(port) : port;
  const valid = Number.isInteger(number) && number >= 0 && number < 65536;
  return valid ? number : core.undecided('this kind of port or path for a socket');
}

function requireLoopback(host, alsoAllowed = []) {
  if (host !== LOOPBACK && host !== 'localhost' && !alsoAllowed.includes(host)) {
    core.undecided(`a socket on ${host}, which is not ${LOOPBACK},`);
  }
}

// One protocol's ports. A binding is {handle, host, port}; it stays here after its handle closes.
class Ports {
  #bindings = new Map();

  // Returns the binding, or undefined if the port is taken.
  bind(handle, port, host) {
    requireLoopback(host, ANY_ADDRESS);
    if (port > 0 && port < FIRST_UNPRIVILEGED_PORT) core.unknowable('the right to use a low port');
    if (this.#bindings.get(port)?.handle.closed === false) return undefined;
    const binding = { handle, host, port };
    if (port > 0) this.#bindings.set(port, binding);
    return binding;
  }

  // A port chosen by the system gets its stand-in only when the program asks for it.
  portOf(binding) {
    if (binding.port === 0) this.#bindings.set((binding.port = ephemeralPort()), binding);
    return binding.port;
  }

  // Returns the open binding of a port, or undefined if the port is known to be closed.
  find(port) {
    const binding = this.#bindings.get(port);
    if (!binding && port !== 1) core.unknowable(`what else listens on port ${port}`);
    return binding?.handle.closed === false ? binding : undefined;
  }
}

function systemError(code, errno, syscall, message, fields) {
  const error = core.error(Error, code, message);
  delete error.code;
  return Object.assign(error, { errno: core.atLeast(13, 0) ? errno : code, code, syscall }, fields);
}

const familyName = () => (core.atLeast(18, 0) && !core.atLeast(18, 4) ? 4 : 'IPv4');

module.exports = {
  familyName, Handle, portNumber, Ports, requireLoopback, systemError,
  tcpPorts: new Ports(),
};
