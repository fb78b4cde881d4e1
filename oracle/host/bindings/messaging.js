// Message ports. Only the payloads wait here; the model decides when each is delivered.
// Source: src/node_messaging.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { throwCoded } = load('bindings/common');
const { clone, OF_HOST } = load('bindings/messaging/clone');

const { op, OP, PORT_EVENT: { MESSAGE } } = native;
const { perContext } = library;
const { apply } = Reflect;
// {id, group, inbox, referenced, closing}. A message goes to each other port of the group.
const STATE = native.privateSymbol('port');
const NO_PORT = 'The "port" argument must be a MessagePort instance';
const broadcasts = { __proto__: null };

const fail = (code, message) => throwCoded(TypeError, `ERR_${code}`, message);
const stateOf = (port) => port?.[STATE] ?? throwCoded(TypeError, undefined, 'Illegal invocation');

// The model forgets a port once it has reported its close.
const request = (port, kind, a = 0) => void (stateOf(port).id && op(kind, port[STATE].id, a));

function refer(port, referenced) {
  if (!stateOf(port).closing) port[STATE].referenced = referenced;
  request(port, OP.REF, Number(referenced));
}

function MessagePort() {
  fail('CONSTRUCT_CALL_INVALID', 'Illegal constructor');
}

Object.assign(MessagePort.prototype, {
  postMessage(...args) {
    if (args.length === 0) fail('MISSING_ARGS', 'Not enough arguments to MessagePort.postMessage');
    const [value, options] = args;
    if (options != null && typeof options !== 'object') core.undecided('this transfer list');
    const payload = clone(value, options?.[Symbol.iterator] ? options : options?.transfer);
    const { id, group, closing, broadcasts } = stateOf(this);
    if (!id || (closing && core.facts.CLOSING_PORT_IS_MUTE)) return undefined;
    const others = group.filter((port) => port !== this);
    for (const port of others) {
      port[STATE].inbox.push(port === others[0] ? payload : clone(payload));
      request(broadcasts ? port : this, OP.POST);
    }
    return broadcasts || others.length > 0 || undefined;
  },
  start() {
    request(this, OP.LISTEN, 1);
  },
  close() {
    stateOf(this).closing = true;
    request(this, OP.CLOSE_PORT);
  },
  ref() {
    refer(this, true);
  },
  unref() {
    refer(this, false);
  },
  hasRef() {
    return stateOf(this).id ? this[STATE].referenced : undefined;
  },
});

function receive(port, event) {
  const state = port[STATE];
  const emit = perContext.emitMessage ?? port.onmessage;
  if (event === MESSAGE) return apply(emit, port, [state.inbox.shift(), undefined, 'message']);
  core.release(state.id);
  state.id = 0;
  state.group.splice(state.group.indexOf(port), 1);
  return port[library.binding('symbols').handle_onclose]();
}

// The model takes a port that broadcasts for one that is entangled with itself.
function makePorts(count, group, broadcasts) {
  const ports = Array.from({ length: count }, () => {
    const port = context.capture(Object.create(MessagePort.prototype), 'MESSAGEPORT');
    const id = core.task((event) => context.run(port, receive, undefined, [port, event]));
    port[STATE] = { id, group, broadcasts, inbox: [], referenced: true, closing: false };
    port[OF_HOST] = true;
    return port;
  });
  group.push(...ports);
  request(ports[0], OP.CHANNEL, ports[count - 1][STATE].id);
  for (const port of ports) port[library.binding('symbols').oninit]();
  return ports;
}

function MessageChannel() {
  if (!new.target) fail('CONSTRUCT_CALL_REQUIRED', 'Cannot call constructor without `new`');
  [this.port1, this.port2] = makePorts(2, [], false);
}

function receiveMessageOnPort(port) {
  if (!port?.[STATE]) fail('INVALID_ARG_TYPE', NO_PORT);
  const { id, inbox, group, broadcasts } = port[STATE];
  if (id && inbox.length > 0) {
    request(port, OP.TAKE);
    return inbox.shift();
  }
  if (group.length < 2 && !broadcasts) request(port, OP.CLOSE_PORT);
  return library.binding('symbols').no_message_symbol;
}

module.exports = () => ({
  MessagePort,
  MessageChannel,
  receiveMessageOnPort,
  broadcastChannel: (name) => makePorts(1, (broadcasts[name] ??= []), true)[0],
  stopMessagePort: (port) => request(port, OP.LISTEN, 0),
  checkMessagePort: (port) => Boolean(port?.[STATE]),
  structuredClone: (value, options) => clone(value, options?.transfer),
  JSTransferable: function JSTransferable() {
    this[OF_HOST] = true;
  },
  DOMException: perContext.DOMException,
  QuotaExceededError: perContext.QuotaExceededError,
  exposeLazyDOMExceptionProperty: () =>
    void core.define(globalThis, 'DOMException', perContext.DOMException),
});
