// Events, listeners and handlers. Source: DOM, "events"; HTML, "event handlers".
const core = load('loop/core');
const { INSPECT } = load('bindings/common');
const { departs, errorText, leaveIncomplete, accessor, slots } = load('web/interfaces');
const { OF_HOST } = load('bindings/messaging/clone');
const { describe, lineOf } = load('language/stacks');
const tasks = load('web/tasks');
const { apply } = Reflect;

const FLAGS = ['bubbles', 'cancelable', 'composed'];
const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };
// A browser may fire these by itself, or as a side effect of a click, and the model does not.
const UNMODELLED_TYPES = RegExp('^(mouse|pointer|focus|blur$|dblclick$|select(ion|start)|device|' +
  'scroll(end)?$|resize$|page(show|reveal)$|(webkit)?(animation|transition)|(before)?toggle$|' +
  'DOM(?!ContentLoaded))');
const MAY_BE_PASSIVE = /^(wheel|touch)/; // By default, on some targets.
const UNMODELLED_MEMBERS = 'timeStamp srcElement returnValue cancelBubble initEvent toJSON';

const events = slots('an event');
const targets = slots('an event target');
const shared = { currentEvent: undefined, reporting: false };

class Event {
  constructor(type, options) {
    if (arguments.length === 0) core.undecided('an event without a type');
    const fields = { type: `${type}`, target: null, currentTarget: null, eventPhase: PHASES.NONE };
    for (const flag of FLAGS) fields[flag] = !!options?.[flag];
    this[OF_HOST] = true;
    events.set(this, { ...fields, isTrusted: false, defaultPrevented: false, path: [] });
    const get = () => events.of(this).isTrusted;
    Object.defineProperty(this, 'isTrusted', { get, enumerable: true });
  }
  preventDefault() {
    const state = events.of(this);
    state.defaultPrevented ||= state.cancelable && !state.passive;
  }
  stopPropagation() {
    events.of(this).stopped = true;
  }
  stopImmediatePropagation() {
    Object.assign(events.of(this), { stopped: true, stoppedAtOnce: true });
  }
  composedPath() {
    return [...events.of(this).path];
  }
}
for (const owner of [Event, Event.prototype]) Object.assign(owner, PHASES);
core.lacks(Event.prototype, 'Event', UNMODELLED_MEMBERS);

function expose({ name, prototype }, keys) {
  for (const key of keys) {
    accessor(prototype, key, function () {
      return events.of(this)[key];
    });
  }
  core.define(prototype, Symbol.toStringTag, name);
  core.define(prototype, INSPECT, () => native.opaque(`how a browser shows ${name}`));
}
expose(Event, 'type target currentTarget eventPhase defaultPrevented'.split(' ').concat(FLAGS));

// A kind of event with further fields, given with their defaults.
function eventClass(name, defaults, Parent = Event) {
  class Class extends Parent {
    constructor(...args) {
      super(...args);
      for (const [key, usual] of Object.entries(defaults)) {
        const value = args[1]?.[key] ?? usual;
        events.of(this)[key] = usual == null ? value : usual.constructor(value); // Of its type.
      }
    }
  }
  core.define(Class, 'name', name);
  if (name !== 'CustomEvent') leaveIncomplete(Class);
  expose(Class, Object.keys(defaults));
  return Class;
}
const MouseEvent = eventClass('MouseEvent', { button: 0 });
const PointerEvent = eventClass('PointerEvent', {}, MouseEvent);
const ErrorEvent =
  eventClass('ErrorEvent', { message: '', filename: '', lineno: 0, colno: 0, error: undefined });

// An event that the browser makes.
function trusted(Class, type, fields) {
  const event = new Class(type);
  Object.assign(events.get(event), { isTrusted: true }, fields);
  return event;
}

const newClick = (isTrusted) =>
  trusted(PointerEvent, 'click', { isTrusted, bubbles: true, cancelable: true, composed: true });

// `hooks` lets a target take part: parentFor(type), willListen(type, capture), didSetHandler(type)
// and willDispatch(event), which may return what is to be done afterwards.
function makeTarget(object, hooks = {}) {
  object[OF_HOST] = true; // It cannot be cloned.
  targets.set(object, { listeners: [], hooks });
  return object;
}

const listenersOf = (target, type) => targets.of(target).listeners.filter((it) => it.type === type);
const findListener = (target, type, callback, capture) =>
  listenersOf(target, type).find((it) => it.callback === callback && it.capture === capture);

function addListener(target, listener) {
  const { type, callback, capture } = listener;
  if (UNMODELLED_TYPES.test(type)) core.undecided(`the ${type} event`);
  targets.of(target).hooks.willListen?.(type, capture);
  if (!findListener(target, type, callback, capture)) targets.of(target).listeners.push(listener);
}

function removeListener(target, listener) {
  const state = targets.of(target);
  state.listeners = state.listeners.filter((each) => each !== listener);
}

function* invoke(target, event, wanted) {
  const state = events.get(event);
  state.currentTarget = target;
  for (const listener of listenersOf(target, state.type).filter(wanted)) {
    if (state.stoppedAtOnce) return;
    if (!targets.of(target).listeners.includes(listener)) continue;
    if (listener.once) removeListener(target, listener);
    const { callback, passive } = listener;
    const outer = shared.currentEvent;
    [shared.currentEvent, state.passive] = [event, passive];
    const isFunction = typeof callback === 'function';
    yield () => (isFunction ? apply(callback, target, [event]) : callback.handleEvent(event));
    [shared.currentEvent, state.passive] = [outer, false];
  }
}

const capturing = (listener) => listener.capture;
// Outside the tree Chromium has no capture phase: it calls the listeners in the order added.
const hasOnePhase = (target, type) => !targets.of(target).hooks.parentFor &&
  (!listenersOf(target, type).some(capturing) || departs('one phase'));

// The DOM's dispatch algorithm. It yields each call of a listener, as a function.
function* dispatchSteps(target, event, apparentTarget = target) {
  const state = events.of(event);
  if (state.path.length || state.stopped) core.undecided('dispatching a running or stopped event');
  const afterwards = targets.of(target).hooks.willDispatch?.(event);
  const { path } = Object.assign(state, { target: apparentTarget });
  for (let at = target; at; at = targets.of(at).hooks.parentFor?.(state.type)) path.push(at);

  const down = path.map((at) => [at, PHASES.CAPTURING_PHASE, capturing]).reverse();
  const up = path.map((at) => [at, PHASES.BUBBLING_PHASE, (listener) => !listener.capture]);
  const visits = hasOnePhase(target, state.type)
    ? [[target, PHASES.AT_TARGET, () => true]]
    : [...down, ...(state.bubbles ? up : up.slice(0, 1))];
  for (const [at, phase, wanted] of visits) {
    state.eventPhase = at === target ? PHASES.AT_TARGET : phase;
    if (!state.stopped) yield* invoke(at, event, wanted);
  }
  Object.assign(state, { eventPhase: PHASES.NONE, currentTarget: null, path: [] });
  afterwards?.();
}

// For code that must not throw to its caller: the exception is reported at once.
function callAndReport(callback) {
  try {
    callback();
  } catch (error) {
    reportError(error);
  }
}

// From a script, so that no microtask runs between the listeners.
function dispatch(target, event) {
  for (const call of dispatchSteps(target, event)) callAndReport(call);
  return !events.get(event).defaultPrevented;
}

// From the loop, so that microtasks run after each listener.
const fire = (target, event) => tasks.perform(dispatchSteps(target, event));

// The console shows an error that nobody heard. The answer names the first, but the page goes on.
function noteIfUnheard(type, error) {
  if (!listenersOf(globalThis, type).length) shared.unheard ??= [describe(error), lineOf(error)];
}

// An error that is thrown by a listener of the error event is not reported in turn.
function* reportSteps(error) {
  if (shared.reporting) return;
  noteIfUnheard('error', error);
  const what = "a browser's description of an error";
  const [message, filename] = [native.opaque(what), native.opaque(what)];
  const [lineno, colno] = [0, 1].map(() => native.unknowable(what, 0, Number.MAX_SAFE_INTEGER));
  const fields = { cancelable: true, message, filename, lineno, colno, error };
  shared.reporting = true;
  yield* dispatchSteps(globalThis, trusted(ErrorEvent, 'error', fields));
  shared.reporting = false;
}

function reportError(error) {
  for (const call of reportSteps(error)) callAndReport(call);
}

const flagsOf = (options) => (core.isObject(options) ? options : { capture: options });

class EventTarget {
  constructor() {
    makeTarget(this);
  }
  addEventListener(type, callback, options) {
    const { capture, once, passive, signal } = flagsOf(options);
    if (arguments.length < 2) throw new TypeError(errorText());
    if (callback === null || callback === undefined || signal?.aborted) return;
    if (!core.isObject(callback)) core.undecided('a listener that is not an object');
    const listener = { type: `${type}`, callback, capture: !!capture, once, passive };
    const target = this ?? globalThis;
    const remove = () => removeListener(target, listener);
    if (signal !== undefined) load('web/abort').whenAborted(signal, remove);
    addListener(target, listener);
  }
  removeEventListener(type, callback, options) {
    const target = this ?? globalThis;
    removeListener(target, findListener(target, `${type}`, callback, !!flagsOf(options).capture));
  }
  dispatchEvent(event) {
    events.of(event).isTrusted = false;
    if (MAY_BE_PASSIVE.test(event.type)) core.undecided(`dispatching the ${event.type} event`);
    return dispatch(this ?? globalThis, event);
  }
}
expose(EventTarget, []);

// In the place of EventTarget, for a class that a program cannot construct.
function MadeByBrowser() {
  core.undecided(`new ${new.target.name}`);
}
MadeByBrowser.prototype = EventTarget.prototype;

// Alone among handlers, the window's onerror gets the event's fields, and cancels it by `true`.
function callHandler(target, handler, event) {
  if (typeof handler !== 'function') return;
  const isOnerror = target === globalThis && event instanceof ErrorEvent && event.type === 'error';
  const { message, filename, lineno, colno, error } = events.get(event);
  const args = isOnerror ? [message, filename, lineno, colno, error] : [event];
  if (apply(handler, target, args) === isOnerror) apply(Event.prototype.preventDefault, event, []);
}

const handlerOf = (target, type) => listenersOf(target, type).find((listener) => listener.value);

// A handler keeps the place among the listeners of its first assignment, until it is set to null.
function setHandler(target, type, value) {
  const [old, listener] = [handlerOf(target, type), { type, value, capture: false }];
  listener.callback = (event) => callHandler(target, listener.value, event);
  if (!core.isObject(value)) removeListener(target, old);
  else if (old) old.value = value;
  else addListener(target, listener);
  targets.of(target).hooks.didSetHandler?.(type);
}

// Defines `on${type}` for each type. `ownerOf` names the target that really has the handler.
function defineHandlers(object, types, ownerOf = (self) => self ?? globalThis) {
  for (const type of types) {
    const get = function () {
      return handlerOf(ownerOf(this, type), type)?.value ?? null;
    };
    accessor(object, `on${type}`, get, function (value) {
      setHandler(ownerOf(this, type), type, value);
    });
  }
}

const globals = {
  Event, MouseEvent, PointerEvent, ErrorEvent, EventTarget, reportError,
  CustomEvent: eventClass('CustomEvent', { detail: null }),
  MessageEvent: eventClass('MessageEvent', { data: null, source: null }),
  PromiseRejectionEvent: eventClass('PromiseRejectionEvent', { promise: null, reason: undefined }),
};

module.exports = {
  globals, shared, noteIfUnheard, trusted, newClick, makeTarget, listenersOf, defineHandlers,
  MadeByBrowser, dispatch, dispatchSteps, fire, callAndReport, reportSteps,
};
