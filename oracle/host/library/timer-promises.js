// Timers as promises: timers/promises, and util.promisify of setTimeout and setImmediate.
const core = load('loop/core');
const { knownOptions } = load('library/api');
const timers = load('loop/timers');

const { then, finally: andFinally } = Promise.prototype;
const abortError = (signal) => load('web/abort').abortError(signal);

function settings(owner, options, delay) {
  const { signal, ref = true } = knownOptions(options, owner, ['signal', 'ref']);
  if (typeof ref !== 'boolean' || (delay !== undefined && typeof delay !== 'number')) {
    core.undecided(`${owner} with a delay or ref of the wrong type`);
  }
  if (signal !== undefined && !(signal instanceof load('web/abort').AbortSignal)) {
    core.undecided(`${owner} with a signal that is no AbortSignal`);
  }
  return { signal, ref };
}

// `start(resolve)` returns the timer. With a signal, the result passes through two more promises
// and a `finally` on its way out, as in Node, and settles that many turns later.
function wait({ signal, ref }, start, clear) {
  if (signal?.aborted) return Promise.reject(abortError(signal));
  let stopWatching;
  const done = new Promise((resolve, reject) => {
    const timer = start(resolve);
    if (!ref) timer.unref();
    if (!signal) return;
    stopWatching = load('web/abort').whenAborted(signal, () => {
      clear(timer);
      reject(abortError(signal));
    });
  });
  if (!signal) return done;
  const copy = (promise) => new Promise((resolve, reject) => then.call(promise, resolve, reject));
  return copy(andFinally.call(copy(done), stopWatching));
}

function setTimeout(delay, value, options) {
  const start = (resolve) => timers.setTimeout(resolve, delay, value);
  return wait(settings('setTimeout', options, delay), start, timers.clearTimeout);
}

function setImmediate(value, options) {
  const start = (resolve) => timers.setImmediate(resolve, value);
  return wait(settings('setImmediate', options), start, timers.clearImmediate);
}

async function* setInterval(delay, value, options) {
  const { signal, ref } = settings('setInterval', options, delay);
  if (signal?.aborted) throw abortError(signal);
  let laps = 0;
  let sleeper;
  const wake = (result) => {
    sleeper?.(result?.());
    sleeper = undefined;
  };
  const timer = timers.setInterval(() => {
    laps++;
    wake();
  }, delay);
  if (!ref) timer.unref();
  const cancel = () => {
    timers.clearTimeout(timer);
    wake(() => Promise.reject(abortError(signal)));
  };
  const stopWatching = signal && load('web/abort').whenAborted(signal, cancel);
  try {
    while (!signal?.aborted) {
      if (laps === 0) await new Promise((resolve) => (sleeper = resolve));
      for (; laps > 0; laps--) yield value;
    }
    throw abortError(signal);
  } finally {
    timers.clearTimeout(timer);
    stopWatching?.();
  }
}

module.exports = { setTimeout, setImmediate, setInterval };
