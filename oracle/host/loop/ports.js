// MessageChannel. Only the payloads wait here; the runtime decides when each is delivered.
const core = load('loop/core');
const { lacks, unprintable } = load('library/api');

const CLOSED = 1;
const { browser } = native.settings;
const isEventTarget = browser || core.atLeast(14, 7);

const states = new WeakMap();
const stateOf = (port) => states.get(port) ?? core.undecided('a port method on another object');
const request = (port, op, a = 0) => void native.op(op, stateOf(port).id, a);

// In Node, listening to a port starts it and references it, and ceasing to undoes both.
function listen(port, wanted) {
  if (!browser) request(port, core.OP.REF, Number(wanted));
  request(port, core.OP.LISTEN, Number(wanted));
}

const { Base, connect, deliver, closed } = load(isEventTarget ? 'loop/port-target' : 'loop/port-emitter');

class MessagePort extends Base {
  constructor() {
    throw core.error(TypeError, 'ERR_CONSTRUCT_CALL_INVALID');
  }
  postMessage(...args) {
    const [value, transfer] = args;
    if (args.length === 0 || !(transfer === undefined || transfer?.length === 0)) {
      core.undecided('postMessage without a value, or with a transfer list');
    }
    const simple = Object(value) !== value && typeof value !== 'symbol';
    const payload = simple ? value : load('web/clone').clone(value);
    const { peer, disconnected } = stateOf(this);
    if (disconnected) return;
    const receiver = stateOf(peer);
    receiver.inbox.set(receiver.posted++, payload);
    request(this, core.OP.POST);
  }
  start() {
    request(this, core.OP.LISTEN, 1);
  }
  close(callback) {
    if (typeof callback === 'function' && !browser) this.once('close', callback);
    // Node 12 goes on sending until the close phase.
    if (isEventTarget) stateOf(this).disconnected = true;
    request(this, core.OP.CLOSE_PORT);
  }
  ref() {
    request(this, core.OP.REF, 1);
  }
  unref() {
    request(this, core.OP.REF, 0);
  }
}
unprintable(MessagePort.prototype, 'a MessagePort');
lacks(MessagePort.prototype, 'MessagePort', `hasRef${browser ? ' ref unref' : ''}`);

function receive(port, what) {
  const state = stateOf(port);
  if (what === CLOSED) {
    state.disconnected = true;
    closed(port);
    return;
  }
  const payload = state.inbox.get(state.delivered);
  state.inbox.delete(state.delivered++);
  deliver(port, payload);
}

function createPort() {
  const port = Reflect.construct(Base, [], MessagePort);
  const id = core.task((what) => receive(port, what));
  states.set(port, { id, disconnected: false, inbox: new Map(), posted: 0, delivered: 0 });
  connect(port, (wanted) => listen(port, wanted));
  return port;
}

class MessageChannel {
  constructor() {
    this.port1 = createPort();
    this.port2 = createPort();
    stateOf(this.port1).peer = this.port2;
    stateOf(this.port2).peer = this.port1;
    request(this.port1, core.OP.CHANNEL, stateOf(this.port2).id);
  }
}

module.exports = { MessageChannel, MessagePort };
