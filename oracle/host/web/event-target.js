// EventTarget and Event, without a tree: an event reaches the listeners of one target.
const core = load('loop/core');
const { lacks, unprintable, invalidType, knownOptions } = load('library/api');

const { browser } = native.settings;
const eventStates = new WeakMap();
const targetStates = new WeakMap();

const stateOf = (states, object) =>
  states.get(object) ?? core.undecided('an Event or EventTarget method on another object');

class Event {
  constructor(...args) {
    if (args.length === 0) throw core.error(TypeError, 'ERR_MISSING_ARGS');
    const [type, options = {}] = args;
    if (Object(options) !== options) core.undecided('Event with options that are not an object');
    const [bubbles, cancelable, composed] = ['bubbles', 'cancelable', 'composed'].map((key) =>
      Boolean(options[key]),
    );
    const fixed = { type: `${type}`, bubbles, cancelable, composed };
    eventStates.set(this, { ...fixed, target: null, defaultPrevented: false, calls: undefined });
  }
  // Some versions of Node forget the current target after the first listener.
  get currentTarget() {
    const { calls, target } = stateOf(eventStates, this);
    if (calls > 1 && !browser) core.undecided('currentTarget after the first listener');
    return calls === undefined ? null : target;
  }
  preventDefault() {
    const state = stateOf(eventStates, this);
    if (state.passive) core.undecided('preventDefault in a passive listener');
    state.defaultPrevented = state.cancelable;
  }
  stopPropagation() {}
  stopImmediatePropagation() {
    stateOf(eventStates, this).stopped = true;
  }
}
for (const key of ['type', 'bubbles', 'cancelable', 'composed', 'target', 'defaultPrevented']) {
  Object.defineProperty(Event.prototype, key, {
    get() {
      return stateOf(eventStates, this)[key];
    },
  });
}
lacks(Event.prototype, 'Event', 'timeStamp isTrusted eventPhase srcElement returnValue');
lacks(Event.prototype, 'Event', 'cancelBubble composedPath initEvent');
lacks(Event, 'Event', 'NONE CAPTURING_PHASE AT_TARGET BUBBLING_PHASE');
unprintable(Event.prototype, 'an Event');

class CustomEvent extends Event {
  #detail;
  constructor(...args) {
    super(...args);
    this.#detail = args[1]?.detail ?? null;
  }
  get detail() {
    return this.#detail;
  }
}

// A target's listeners for one type. A removed one stays, marked, while an event is under way.
function listenersOf(target, type) {
  const { lists } = stateOf(targetStates, target);
  if (!lists.has(type)) lists.set(type, []);
  return lists.get(type);
}

const activeListeners = (target, type) => listenersOf(target, type).filter((each) => !each.removed);

function changed(target, type, step) {
  targetStates.get(target).onChange?.(type, activeListeners(target, type).length, step);
}

// Flags: once, capture, passive; `raw` gets the value in place of the event; `always` cannot be
// stopped by an earlier listener.
function addListener(target, type, callback, flags) {
  if (findListener(target, type, callback, flags.capture)) return;
  listenersOf(target, type).push({ ...flags, callback, removed: false });
  changed(target, type, 1);
}

const findListener = (target, type, callback, capture) =>
  activeListeners(target, type).find((it) => it.callback === callback && !it.capture === !capture);

function removeListener(target, type, callback, capture) {
  const listener = findListener(target, type, callback, capture);
  if (!listener) return;
  listener.removed = true;
  const state = targetStates.get(target);
  if (state.dispatching === 0) state.lists.set(type, activeListeners(target, type));
  changed(target, type, -1);
}

function report(error) {
  if (browser) return load('web/events').report(error, false);
  core.nextTick(() => {
    throw error;
  });
}

const call = ({ callback }, target, argument) =>
  typeof callback === 'function'
    ? Reflect.apply(callback, target, [argument])
    : callback.handleEvent?.(argument);

function invoke(listener, target, argument) {
  try {
    const result = call(listener, target, argument);
    const then = browser ? undefined : result?.then;
    if (typeof then === 'function') Reflect.apply(then, result, [undefined, report]);
  } catch (error) {
    report(error);
  }
}

// The browser calls the listeners that it found at the start. Node picks each next listener before
// it calls the current one, so it reaches an addition unless the last listener made it.
function* listenersToCall(target, event) {
  const state = eventStates.get(event);
  const targetState = stateOf(targetStates, target);
  if (state.calls !== undefined || state.stopped) core.undecided('dispatching an event again');
  const live = listenersOf(target, state.type);
  const list = browser ? [...live].sort((a, b) => !a.capture - !b.capture) : live;
  const nextAfter = (at) => list.findIndex((each, index) => index > at && !each.removed);
  Object.assign(state, { target, calls: 0 });
  targetState.dispatching++;
  for (let at = nextAfter(-1); at >= 0; ) {
    const listener = list[at];
    at = nextAfter(at);
    if (listener.removed || (state.stopped && !listener.always)) continue;
    if (listener.once) removeListener(target, state.type, listener.callback, listener.capture);
    state.calls++;
    state.passive = listener.passive;
    yield listener;
  }
  if (--targetState.dispatching === 0) {
    targetState.lists.set(state.type, activeListeners(target, state.type));
  }
  Object.assign(state, { calls: undefined, passive: false });
}

function dispatch(target, event, rawValue) {
  for (const listener of listenersToCall(target, event)) {
    invoke(listener, target, listener.raw ? rawValue : event);
  }
}

// Fires an event from the loop. There the browser runs microtasks after each listener, so each is a
// step of its own.
function fire(target, event, rawValue) {
  if (!browser) return dispatch(target, event, rawValue);
  const listeners = listenersToCall(target, event);
  (function step() {
    const { value: listener } = listeners.next();
    if (!listener) return;
    core.nextTick(step);
    call(listener, target, event);
  })();
}

function asTarget(object) {
  targetStates.set(object, { lists: new Map(), handlers: new Map(), dispatching: 0 });
  return object;
}

function expectListener(callback) {
  if (Object(callback) !== callback) core.undecided('a listener that is not an object');
}

class EventTarget {
  constructor() {
    asTarget(this);
  }
  addEventListener(type, callback, options) {
    expectListener(callback);
    const { capture, once, passive, signal } =
      typeof options === 'boolean'
        ? { capture: options }
        : knownOptions(options, 'addEventListener', ['capture', 'once', 'passive', 'signal']);
    if (signal !== undefined) {
      const { expectSignal, whenAborted } = load('web/abort');
      expectSignal(signal);
      if (signal.aborted) return;
      whenAborted(signal, () => removeListener(this, `${type}`, callback, capture));
    }
    addListener(this, `${type}`, callback, { capture, once, passive });
  }
  removeEventListener(type, callback, options) {
    expectListener(callback);
    if (options === true && !browser) core.undecided('removeEventListener with true');
    removeListener(this, `${type}`, callback, options === true || options?.capture === true);
  }
  dispatchEvent(event) {
    if (event === undefined) core.undecided('dispatchEvent without an event');
    if (!eventStates.has(event)) throw invalidType();
    dispatch(this, event);
    return !event.defaultPrevented;
  }
}
unprintable(EventTarget.prototype, 'an EventTarget');

// Defines `on${type}`. The handler keeps the place among the listeners of its first assignment.
function defineHandler(prototype, type) {
  Object.defineProperty(prototype, `on${type}`, {
    get() {
      return stateOf(targetStates, this).handlers.get(type)?.handler ?? null;
    },
    set(handler) {
      const { handlers } = stateOf(targetStates, this);
      const slot = handlers.get(type);
      if (slot?.handler === null || (typeof handler !== 'function' && !(slot && handler == null))) {
        core.undecided(`this assignment to on${type}`);
      }
      if (slot) {
        slot.handler = handler ?? null;
        if (slot.handler === null) return removeListener(this, type, slot.callback);
        // Node counts a replacement as a removal and an addition.
        const { onChange } = targetStates.get(this);
        const count = activeListeners(this, type).length;
        onChange?.(type, count - 1, -1);
        onChange?.(type, count, 1);
        return;
      }
      const callback = (event) => Reflect.apply(handlers.get(type).handler, this, [event]);
      handlers.set(type, { handler, callback });
      addListener(this, type, callback, {});
    },
  });
}

// Tells `onChange(type, count, step)` of each listener that is added (1) or removed (-1).
function watchListeners(target, onChange) {
  targetStates.get(target).onChange = onChange;
}

for (const type of [Event, CustomEvent, EventTarget]) {
  Object.defineProperty(type.prototype, Symbol.toStringTag, { value: type.name });
}

module.exports = {
  Event,
  CustomEvent,
  EventTarget,
  activeListeners,
  addListener,
  asTarget,
  removeListener,
  defineHandler,
  dispatch,
  fire,
  watchListeners,
};
