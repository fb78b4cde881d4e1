// The listeners of a MessagePort before Node 14.7, where it is an EventEmitter.
const core = load('loop/core');
const EventEmitter = load('node/events');

const handlers = new WeakMap();
const switches = new WeakMap();

class Base extends EventEmitter {
  get onmessage() {
    return handlers.get(this) ?? core.undecided('the default onmessage of a port');
  }
  // The handler takes the place of the message event.
  set onmessage(handler) {
    if (typeof handler !== 'function') core.undecided('this assignment to onmessage');
    handlers.set(this, handler);
    switches.get(this)(true);
  }
}

module.exports = {
  Base,
  connect(port, listen) {
    switches.set(port, listen);
    const follow = (wanted) => (event) => {
      if (event === 'message' && port.listenerCount(event) === 0) listen(wanted);
    };
    port.on('newListener', follow(true)).on('removeListener', follow(false));
  },
  deliver(port, data) {
    if (handlers.has(port)) port.onmessage(core.guard({ data, target: port }, 'MessageEvent'));
    else port.emit('message', data);
  },
  closed: (port) => port.emit('close'),
};
