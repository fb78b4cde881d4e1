// What a page asks of its loop: timers, frames, idle callbacks and tasks of its own.
const core = load('loop/core');
const { attempt, incomplete, expectFunction } = load('web/interfaces');
const { op, OP } = native;
const { apply } = Reflect;

const NETWORK = Infinity; // The wait of a task that needs the network.
const REPEAT = 1 << native.TIMER_FLAG.REPEAT;
const LONGEST_IDLE_MS = 50;

function once(callback, task) {
  const id = task(() => {
    core.release(id);
    callback();
  });
  return id;
}

// `kind` is a member of native.PAGE_TASK.
const queue = (kind, wait, callback) => void op(OP.QUEUE, once(callback, core.task), kind, wait);
// Steps run within the current task, the newest first, each after a microtask checkpoint.
const step = (callback) => void op(OP.STEP, once(callback, core.briefTask));

// Runs one of the standard's algorithms from the loop. It yields a function to call it from an
// empty stack, so that microtasks follow, or [kind, wait] to go on in a later task.
function perform(algorithm) {
  const { value, done } = attempt('this state of a page', () => algorithm.next());
  if (done) return;
  if (typeof value !== 'function') return queue(...value, () => perform(algorithm));
  step(() => perform(algorithm));
  value();
}

// Hands out the handles of one kind of callback, which each browser numbers as it likes.
function registry(what) {
  const ids = new Map();
  let count = 0;
  function forget(handle) {
    core.release(ids.get(handle));
    ids.delete(handle);
  }
  return {
    add(callback, request, a = 0, b = 0) {
      count++;
      const handle = native.standIn(`the number of ${what}`, count, 3 * count + 40);
      const id = core.task((detail) => {
        if (b !== REPEAT) forget(handle);
        callback(detail);
      });
      ids.set(handle, id);
      op(request, id, a, b);
      return handle;
    },
    cancel(value) {
      const handle = value | 0;
      if (!ids.has(handle)) return;
      op(OP.CLEAR, ids.get(handle));
      forget(handle);
    },
  };
}

const timers = registry('a timer');
const frames = registry('a frame callback');
const idlers = registry('an idle callback');

const timerSetter = (flags) => (handler, delay = 0, ...args) => {
  const code = typeof handler === 'function' ? undefined : `${handler}`;
  const run = () => (code === undefined ? apply(handler, globalThis, args) : void (0, eval)(code));
  return timers.add(run, OP.TIMER, delay | 0, flags);
};

let frameTime; // The callbacks of one frame all get the same.

function requestAnimationFrame(callback) {
  expectFunction(callback);
  return frames.add((isFirst) => {
    if (isFirst) frameTime = native.unknowable('the time of a frame', 0, Number.MAX_SAFE_INTEGER);
    callback(frameTime);
  }, OP.FRAME);
}

function requestIdleCallback(callback, options) {
  expectFunction(callback);
  const run = (timedOut) => {
    const timeRemaining = () =>
      timedOut ? 0 : native.unknowable('the time left of an idle period', 0, LONGEST_IDLE_MS);
    callback({ __proto__: IDLE_DEADLINE, didTimeout: timedOut === 1, timeRemaining });
  };
  return idlers.add(run, OP.IDLE, options?.timeout >>> 0);
}
const IDLE_DEADLINE = incomplete('IdleDeadline');

const globals = {
  setTimeout: timerSetter(0),
  setInterval: timerSetter(REPEAT),
  clearTimeout: timers.cancel,
  clearInterval: timers.cancel,
  requestAnimationFrame,
  cancelAnimationFrame: frames.cancel,
  requestIdleCallback,
  cancelIdleCallback: idlers.cancel,
  queueMicrotask: (callback) => native.enqueue(expectFunction(callback)),
};

module.exports = { NETWORK, queue, step, perform, globals };
