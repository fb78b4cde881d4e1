// Runs in the page before the program. It sends the program's output to the harness, and says when
// nothing is pending. It only counts: the browser's own timers, frames and ports do all the work.
// This is the body of a function of `modules`, the oracle's console code.
const tell = globalThis.tellHarness;
delete globalThis.tellHarness;

function unsupported(what) {
  tell(`unsupported ${what}`);
  throw new Error(what);
}

const native = {
  settings: { browser: true },
  write: (text) => tell(`write ${text.toWellFormed()}`),
  kindOf: (value) => Object.prototype.toString.call(value).slice(8, -1).replace(/\w*Function/, ''),
  promiseState: () => unsupported('printing a promise'),
};
const loaded = {
  'loop/core': {
    atLeast: (major) => major <= 24,
    guard: (object) => object,
    undecided: unsupported,
    unknowable: (what) => unsupported(`output that depends on ${what}`),
  },
  'language/language': {
    sourceOf(fn) {
      const source = Function.prototype.toString.call(fn);
      return source.endsWith('{ [native code] }') ? undefined : source;
    },
  },
};
function load(name) {
  if (!loaded[name]) {
    const module = {};
    (modules[name] ?? unsupported('this kind of output'))(module, load, native);
    loaded[name] = module.exports;
  }
  return loaded[name];
}
Object.assign(console, load('library/console'));

const real = { ...globalThis };
const timers = new Set();
const frames = new Set();
let activity = 0;

const counting = (start, pending, repeats) =>
  function (callback, ...rest) {
    if (typeof callback === 'string') unsupported('a handler that is code in a string');
    if (typeof callback !== 'function') return start(callback, ...rest);
    const id = start(function (...args) {
      activity++;
      if (!repeats) pending.delete(id);
      Reflect.apply(callback, this, args);
    }, ...rest);
    pending.add(id);
    return id;
  };
const cancelling = (cancel, pending) => (id) => {
  pending.delete(id | 0);
  cancel(id);
};
Object.assign(globalThis, {
  setTimeout: counting(real.setTimeout, timers, false),
  setInterval: counting(real.setInterval, timers, true),
  clearTimeout: cancelling(real.clearTimeout, timers),
  clearInterval: cancelling(real.clearInterval, timers),
  requestAnimationFrame: counting(real.requestAnimationFrame, frames, false),
  cancelAnimationFrame: cancelling(real.cancelAnimationFrame, frames),
  alert(...args) {
    native.write(`${args.length ? args[0] : ''}\n`);
    real.alert.call(globalThis);
  },
});
AbortSignal.timeout = () => unsupported('AbortSignal.timeout');

const probe = new MessageChannel();
const postProbe = probe.port1.postMessage.bind(probe.port1, null);
const active = () => void activity++;
for (const owner of [MessagePort.prototype, globalThis]) {
  const post = owner.postMessage;
  owner.postMessage = function (...args) {
    active();
    Reflect.apply(post, this, args);
  };
}
for (const type of ['unhandledrejection', 'rejectionhandled', 'message']) {
  addEventListener(type, active);
}

// Messages and rejection events have no handle to count, but they are ready when queued. So the
// page is done once a few round trips of our own, through ports and timers, have met none.
const QUIET_ROUNDS = 3;
let quiet = 0;
probe.port2.onmessage = () =>
  real.setTimeout.call(globalThis, () => {
    quiet = activity || timers.size || frames.size ? 0 : quiet + 1;
    activity = 0;
    if (quiet < QUIET_ROUNDS) postProbe();
    else tell('end');
  }, 2);
addEventListener('load', () => postProbe());
