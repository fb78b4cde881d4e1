// The window as an event target: errors, rejections and its own messages.
const core = load('loop/core');
const { lacks } = load('library/api');
const events = load('web/event-target');
const { describe } = load('loop/uncaught');

const TYPES = ['error', 'unhandledrejection', 'rejectionhandled', 'message'];
const { prototype } = events.EventTarget;
const window = events.asTarget(globalThis);

function eventWith(type, fields, absent) {
  const event = new events.Event(type, { cancelable: TYPES.indexOf(type) < 2 });
  lacks(event, `the ${type} event`, `constructor${absent}`);
  return Object.assign(event, fields);
}

// The console shows an error that nobody heard. Reports say so, though the outcome is the same.
function noteIfUnheard(type, error) {
  if (events.activeListeners(window, type).length === 0) core.state.unheard ??= describe(error);
}

let reporting = false;

// With `later` the listeners are steps of the running task. A throw from one is not reported.
function report(error, later) {
  if (reporting) return;
  noteIfUnheard('error', error);
  const event = eventWith('error', { error }, ' message filename lineno colno');
  const finish = () => (reporting = false);
  if (later) {
    core.nextTick(finish);
    core.nextTick(() => {
      reporting = true;
      events.fire(window, event);
    });
  } else {
    reporting = true;
    events.dispatch(window, event);
    finish();
  }
}

function notify(type, { promise, reason }) {
  if (type === 'unhandledrejection') noteIfUnheard(type, reason);
  events.fire(window, eventWith(type, { promise, reason }, ''));
}

// The window's messages are a task source of their own, as a port's are.
let outbox;

function postMessage(message, origin, ...rest) {
  if (rest.length > 0 || ![undefined, '*', '/'].includes(origin)) {
    core.undecided('postMessage to a named origin, or with options');
  }
  if (!outbox) {
    const { port1, port2 } = new (load('loop/ports').MessageChannel)();
    port2.onmessage = ({ data }) =>
      events.fire(window, eventWith('message', { data, source: window }, ' origin ports'));
    outbox = port1;
  }
  outbox.postMessage(message);
}

const holder = Object.create(null);
for (const type of TYPES) events.defineHandler(holder, type);

const handlers = {
  get: (type) => (type === 'error' ? onerror : Reflect.get(holder, `on${type}`, window)),
  set(type, handler) {
    const spreads = type === 'error' && typeof handler === 'function';
    Reflect.set(holder, `on${type}`, spreads ? withErrorDetails(handler) : handler, window);
    if (type === 'error') onerror = handler;
  },
};

// Alone among handlers, onerror gets the browser's own text and position in place of the event.
let onerror = null;
const withErrorDetails = (handler) => ({ error }) => {
  const unknown = (a, b) => core.standIn("the browser's description of an error", a, b);
  const position = [unknown('a.js', ''), unknown(1, 9), unknown(1, 9)];
  Reflect.apply(handler, window, [unknown(`Uncaught ${describe(error)}`, ''), ...position, error]);
};

function addEventListener(type, ...rest) {
  if (!TYPES.includes(type)) core.undecided(`the window's ${type} event`);
  prototype.addEventListener.call(window, type, ...rest);
}

module.exports = {
  addEventListener,
  removeEventListener: prototype.removeEventListener.bind(window),
  dispatchEvent: prototype.dispatchEvent.bind(window),
  reportError: (error) => report(error, false),
  postMessage,
  handlers,
  report,
  notify,
};
