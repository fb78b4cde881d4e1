// MessageChannel and the window's postMessage. Only the payloads wait here.
const core = load('loop/core');
const { leaveIncomplete, accessor, slots } = load('web/interfaces');
const { clone } = load('bindings/messaging/clone');
const events = load('web/events');
const tasks = load('web/tasks');
const { EventTarget, MessageEvent } = events.globals;
const { op, OP } = native;

const ports = slots('a MessagePort');

const newMessage = (data, source = null) =>
  events.trusted(MessageEvent, 'message', { data, source });

function newPort() {
  const port = events.makeTarget(Object.create(MessagePort.prototype));
  const inbox = [];
  const id = core.task(() => events.fire(port, newMessage(inbox.shift())));
  ports.set(port, { id, inbox, closed: false });
  return port;
}

class MessagePort extends EventTarget {
  constructor() {
    core.undecided('new MessagePort');
  }
  postMessage(...args) {
    if (args.length !== 1) core.undecided('postMessage without a message, or with a transfer');
    const data = clone(args[0]);
    const { id, peer, closed } = ports.of(this);
    if (closed) return;
    peer.inbox.push(data);
    op(OP.POST, id);
  }
  start() {
    op(OP.LISTEN, ports.of(this).id, 1);
  }
  close() {
    ports.of(this).closed = true;
    op(OP.CLOSE_PORT, ports.of(this).id);
  }
}
events.defineHandlers(MessagePort.prototype, ['message', 'messageerror']);
const { get, set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
accessor(MessagePort.prototype, 'onmessage', get, function (handler) {
  set.call(this, handler);
  this.start();
});
leaveIncomplete(MessagePort);

class MessageChannel {
  constructor() {
    Object.defineProperties(this, { port1: { value: newPort() }, port2: { value: newPort() } });
    const [first, second] = [ports.of(this.port1), ports.of(this.port2)];
    [first.peer, second.peer] = [second, first];
    op(OP.CHANNEL, first.id, second.id);
  }
}
leaveIncomplete(MessageChannel);

function postMessage(...args) {
  if (args.length === 0 || args.length > 2 || ![undefined, '*', '/'].includes(args[1])) {
    core.undecided('postMessage to a named origin, or with options');
  }
  const event = newMessage(clone(args[0]), globalThis);
  tasks.queue(native.PAGE_TASK.MESSAGE, 0, () => events.fire(globalThis, event));
}

module.exports = { globals: { MessageChannel, MessagePort, postMessage } };
