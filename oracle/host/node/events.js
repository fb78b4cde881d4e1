// EventEmitter. The promise helpers, which few programs use, are in events-async.js.
const core = load('loop/core');
const { define, lacks, unprintable, expectType } = load('library/api');

const errorMonitor = Symbol('events.errorMonitor');
const onRejection = Symbol.for('nodejs.rejection');
const canCapture = core.atLeast(12, 16);

// Each emitter has a map from event to listeners. A list is copied before it shrinks or grows at
// the front, and emit notes its length first, so a change never disturbs an emit under way.
const states = new WeakMap();
let captureByDefault = false;

function stateOf(emitter) {
  let state = states.get(emitter);
  if (state !== undefined) return state;
  if (Object(emitter) !== emitter) core.undecided('an EventEmitter method without its object');
  if (states.has(Object.getPrototypeOf(emitter))) {
    core.undecided('sharing listeners with an EventEmitter used as a prototype');
  }
  return initialise(emitter, undefined);
}

function initialise(emitter, capture) {
  const lists = states.get(emitter)?.lists ?? Object.create(null);
  const state = { lists, capture, limit: undefined };
  states.set(emitter, state);
  return state;
}

// Node keeps its state in fields that anyone can list. Here they are listed but cannot be read.
const refuse = () => core.undecided("an EventEmitter's private state");
const field = { get: refuse, set: refuse, enumerable: true, configurable: true };
const PRIVATE_FIELDS = { _events: field, _eventsCount: field, _maxListeners: field };

function EventEmitter(options) {
  if (Object(this) !== this) core.undecided('calling EventEmitter without new');
  const capture = canCapture && options?.captureRejections;
  if (capture) expectType(capture, 'boolean');
  initialise(this, capture || captureByDefault);
  Object.defineProperties(this, PRIVATE_FIELDS);
}

function add(emitter, event, listener, first) {
  expectType(listener, 'function');
  const { lists } = stateOf(emitter);
  if (lists.newListener) emitter.emit('newListener', event, original(listener));
  if (first || !lists[event]) lists[event] = [listener, ...(lists[event] ?? [])];
  else lists[event].push(listener);
  return emitter;
}

const original = (listener) => listener.listener ?? listener;

function oneShot(emitter, event, listener) {
  expectType(listener, 'function');
  let spent = false;
  const wrapper = (...args) => {
    if (spent) return undefined;
    spent = true;
    emitter.removeListener(event, wrapper);
    return Reflect.apply(listener, emitter, args);
  };
  wrapper.listener = listener;
  return wrapper;
}

function unheardError(reason) {
  if (reason instanceof Error) return reason;
  const shown = typeof reason === 'string';
  const message = shown ? `Unhandled error. (${load('library/inspect').inspect(reason)})` : undefined;
  const error = core.error(Error, 'ERR_UNHANDLED_ERROR', message);
  error.context = reason;
  return error;
}

function expectLimit(limit) {
  if (typeof limit !== 'number' || !(limit >= 0)) core.undecided('an invalid listener limit');
}

const methods = {
  setMaxListeners(limit) {
    expectLimit(limit);
    stateOf(this).limit = limit;
    return this;
  },
  getMaxListeners() {
    return stateOf(this).limit ?? EventEmitter.defaultMaxListeners;
  },
  emit(event, ...args) {
    const state = stateOf(this);
    if (event === 'error') {
      if (state.lists[errorMonitor]) this.emit(errorMonitor, ...args);
      if (!state.lists.error) throw unheardError(args[0]);
    }
    const list = state.lists[event];
    if (!list) return false;
    for (let i = 0, count = list.length; i < count; i++) {
      const result = Reflect.apply(list[i], this, args);
      if (result != null && (state.capture ?? captureByDefault)) {
        load('library/events-async').captureRejection(this, state, result, event, args);
      }
    }
    return true;
  },
  addListener(event, listener) {
    return add(this, event, listener, false);
  },
  prependListener(event, listener) {
    return add(this, event, listener, true);
  },
  once(event, listener) {
    this.on(event, oneShot(this, event, listener));
    return this;
  },
  prependOnceListener(event, listener) {
    this.prependListener(event, oneShot(this, event, listener));
    return this;
  },
  removeListener(event, listener) {
    expectType(listener, 'function');
    const { lists } = stateOf(this);
    const list = lists[event] ?? [];
    let at = list.length - 1;
    while (at >= 0 && list[at] !== listener && list[at].listener !== listener) at--;
    if (at < 0) return this;
    if (list.length === 1) delete lists[event];
    else lists[event] = list.filter((_, index) => index !== at);
    // Node 12 to 24 unwrap a `once` listener for this report only if it was the last of its event.
    const unwrap = list.length === 1 || !core.atLeast(12, 0) || core.atLeast(26, 0);
    if (lists.removeListener) {
      this.emit('removeListener', event, unwrap ? original(list[at]) : listener);
    }
    return this;
  },
  removeAllListeners(...chosen) {
    const { lists } = stateOf(this);
    if (chosen.length === 0) {
      for (const event of Reflect.ownKeys(lists)) {
        if (event !== 'removeListener') this.removeAllListeners(event);
      }
      this.removeAllListeners('removeListener');
      for (const event of Reflect.ownKeys(lists)) delete lists[event];
    } else if (lists.removeListener) {
      const [event] = chosen;
      for (const each of [...(lists[event] ?? [])].reverse()) this.removeListener(event, each);
    } else {
      delete lists[chosen[0]];
    }
    return this;
  },
  listeners(event) {
    return (stateOf(this).lists[event] ?? []).map(original);
  },
  rawListeners(event) {
    return [...(stateOf(this).lists[event] ?? [])];
  },
  listenerCount(event, listener) {
    const list = stateOf(this).lists[event] ?? [];
    if (listener == null || !core.atLeast(18, 16)) return list.length;
    return list.filter((each) => each === listener || each.listener === listener).length;
  },
  eventNames() {
    return Reflect.ownKeys(stateOf(this).lists);
  },
};

const { prototype } = EventEmitter;
Object.assign(prototype, methods, { on: methods.addListener, off: methods.removeListener });
lacks(prototype, 'EventEmitter', Object.keys(PRIVATE_FIELDS).join(' '));
unprintable(prototype, 'an EventEmitter');

const lazily =
  (name) =>
  (...args) =>
    load('library/events-async')[name](...args);

EventEmitter.EventEmitter = EventEmitter;
EventEmitter.defaultMaxListeners = 10;
EventEmitter.listenerCount = (emitter, event) =>
  emitter.listenerCount ? emitter.listenerCount(event) : core.undecided('events.listenerCount');
EventEmitter.once = lazily('once');
lacks(EventEmitter, 'events', 'init usingDomains EventEmitterAsyncResource addAbortListener');
lacks(EventEmitter, 'events', 'getMaxListeners');
unprintable(EventEmitter, 'the events module');
if (canCapture) {
  EventEmitter.on = lazily('on');
  EventEmitter.errorMonitor = errorMonitor;
  EventEmitter.captureRejectionSymbol = onRejection;
  Object.defineProperty(EventEmitter, 'captureRejections', {
    get: () => captureByDefault,
    set(value) {
      expectType(value, 'boolean');
      captureByDefault = value;
    },
  });
}
if (core.atLeast(15, 4)) {
  define(EventEmitter, 'getEventListeners', (emitter, event) =>
    emitter?.listeners ? emitter.listeners(event) : core.undecided('events.getEventListeners'),
  );
  define(EventEmitter, 'setMaxListeners', (limit, ...emitters) => {
    expectLimit(limit);
    if (emitters.length === 0) EventEmitter.defaultMaxListeners = limit;
    for (const emitter of emitters) emitter.setMaxListeners?.(limit);
  });
}

module.exports = EventEmitter;
