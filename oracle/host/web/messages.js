// MessageChannel and the window's postMessage. Only the payloads wait here.
const core = load('loop/core');
const { leaveIncomplete, slots } = load('web/interfaces');
const { clone } = load('bindings/messaging/clone');
const events = load('web/events');
const tasks = load('web/tasks');
const { MessageEvent } = events.globals;
const { op, OP } = native;

const ports = slots('a MessagePort');
const newMessage = (data, source) => events.trusted(MessageEvent, 'message', { data, source });

function newPort() {
  const didSetHandler = (type) => type === 'message' && op(OP.LISTEN, id, 1);
  const port = events.makeTarget(Object.create(MessagePort.prototype), { didSetHandler });
  const inbox = [];
  const id = core.task(() => events.fire(port, newMessage(inbox.shift(), null)));
  ports.set(port, { id, inbox, closed: false });
  return port;
}

class MessagePort extends events.MadeByBrowser {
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
