// The global object of a page, in place of Node's, and the calls that reference/browser makes.
const core = load('loop/core');
const rejectionAt = load('loop/rejections');
const { RUNTIME } = load('language/rewrite');
const { accessor } = load('web/interfaces');
const events = load('web/events');
const { WINDOW_TYPES } = load('web/nodes');
const page = load('web/page');
const tasks = load('web/tasks');
const { named } = load('web/tree');
const { op, OP, CALL, ENDING } = native;
const { EventTarget, PromiseRejectionEvent, reportError } = events.globals;

const PARTS = 'borrowed tasks events abort messages observers members fetch'.split(' ');
const NEEDS_ISOLATION = /^(SharedArrayBuffer|Atomics)$/;
// A program's `var` of such a name stores nothing. It can replace any other member of the window.
const READ_ONLY = `caches closed cookieStore credentialless crossOriginIsolated crypto
  customElements frameElement history indexedDB isSecureContext localStorage navigator opener
  originAgentCluster sessionStorage speechSynthesis trustedTypes`;

const { browser: windowNames, builtin: languageNames } = load('packages/globals');
const parts = PARTS.map((part) => load(`web/${part}`).globals);
const ours = Object.assign({ alert, self: globalThis }, ...parts);
const refuse = (name) => core.undecided(`window.${name}`);

function alert(...args) {
  op(OP.ALERT, 0, Number(events.listenersOf(globalThis, 'unhandledrejection').length > 0));
  native.write(`${args.length > 0 ? args[0] : ''}\n`);
}

for (const name of Object.getOwnPropertyNames(globalThis)) {
  const isLanguage = Object.hasOwn(languageNames, name) && !NEEDS_ISOLATION.test(name);
  if (!isLanguage && name !== RUNTIME) delete globalThis[name];
}
events.makeTarget(globalThis, { willListen: page.willListen });
Object.setPrototypeOf(globalThis, Object.setPrototypeOf(named, EventTarget.prototype));
for (const [name, value] of Object.entries(ours)) {
  if (typeof value === 'function') core.define(value, 'name', name);
  core.define(globalThis, name, value);
}
events.defineHandlers(globalThis, WINDOW_TYPES);

Object.defineProperties(globalThis, {
  [Symbol.toStringTag]: { value: 'Window' },
  window: { value: globalThis },
  document: { get: page.document },
  location: { get: () => refuse('location'), set: () => refuse('location'), enumerable: true },
  top: { get: () => refuse('top') },
});
const currentEvent = () => events.shared.currentEvent;
accessor(globalThis, 'event', currentEvent, (value) => core.define(globalThis, 'event', value));
for (const name of ['name', 'status']) {
  let text = '';
  accessor(globalThis, name, () => text, (value) => (text = `${value}`));
}

// Every other name that browsers have exists too, so that a test for it gets the true answer.
core.lacks(globalThis, 'window', READ_ONLY.replace(/\s+/g, ' '));
const others = [...Object.keys(windowNames), 'Atomics', 'chrome'];
native.lazy(globalThis, others.filter((name) => !(name in globalThis)).join(' '), refuse);
const checked = (object) => (object === globalThis ? core.undecided('listing the window') : object);
for (const method of ['keys', 'values', 'entries', 'getOwnPropertyNames']) {
  core.replace(Object, method, (list) => (object) => list(checked(object)));
}

function notify(type, id) {
  const { promise, reason } = rejectionAt(id);
  const cancelable = type === 'unhandledrejection';
  if (cancelable) events.noteIfUnheard(type, reason);
  const event = events.trusted(PromiseRejectionEvent, type, { promise, reason, cancelable });
  events.fire(globalThis, event);
}

Object.assign(core.calls, {
  [CALL.MAIN]: () => tasks.perform(page.life()),
  [CALL.UNHANDLED]: (id) => notify('unhandledrejection', id),
  [CALL.HANDLED]: (id) => notify('rejectionhandled', id),
  [CALL.UNCAUGHT](_, afterCheckpoint, error) {
    if (afterCheckpoint) tasks.step(() => tasks.perform(events.reportSteps(error)));
    else reportError(error);
  },
  [CALL.FINISH]() {
    const { unheard } = events.shared;
    op(OP.EXIT, 0, 0, unheard ? ENDING.UNCAUGHT : ENDING.NATURAL, ...(unheard ?? []));
  },
});
