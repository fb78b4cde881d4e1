// The listeners of a MessagePort where it is an EventTarget: in the browser and from Node 14.7.
const { lacks, expectType } = load('library/api');
const events = load('web/event-target');

const { browser } = native.settings;

class MessageEvent extends events.Event {
  #data;
  constructor(data) {
    super('message');
    this.#data = data;
  }
  get data() {
    return this.#data;
  }
}
lacks(MessageEvent.prototype, 'MessageEvent', 'ports origin source lastEventId constructor');

class Base extends events.EventTarget {}
events.defineHandler(Base.prototype, 'message');
events.defineHandler(Base.prototype, 'messageerror');
Object.defineProperty(Base.prototype, Symbol.toStringTag, { value: 'MessagePort' });

const adding = (once) =>
  function (type, listener) {
    expectType(listener, 'function');
    events.addListener(this, `${type}`, listener, { raw: true, once });
    return this;
  };

function off(type, listener) {
  events.removeListener(this, `${type}`, listener);
  return this;
}

// Node adds the methods of an emitter, whose listeners get the value and not an event.
if (!browser) {
  const on = adding(false);
  Object.assign(Base.prototype, { on, addListener: on, once: adding(true) });
  Object.assign(Base.prototype, { off, removeListener: off });
  lacks(Base.prototype, 'MessagePort', 'emit eventNames listenerCount removeAllListeners');
  lacks(Base.prototype, 'MessagePort', 'setMaxListeners getMaxListeners');
}

module.exports = {
  Base,
  // Node follows the first and the last listener. The browser starts a port only for `onmessage`.
  connect(port, listen) {
    events.watchListeners(port, (type, count, step) => {
      if (type !== 'message') return;
      if (browser ? port.onmessage : step > 0 && count === 1) listen(true);
      else if (!browser && count === 0) listen(false);
    });
  },
  deliver: (port, payload) => events.fire(port, new MessageEvent(payload), payload),
  closed(port) {
    const event = new events.Event('close');
    events.fire(port, event, event);
  },
};
