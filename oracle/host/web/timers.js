// A page's timers and frame callbacks. Their handles are numbers that each browser picks freely.
const core = load('loop/core');
const { op, OP } = native;
const { apply } = Reflect;

const REPEAT = 1; // lo_timer_flag

// Hands out the handles of one kind, and cancels by them.
function registry(what) {
  const ids = new Map();
  let count = 0;
  function forget(handle) {
    core.release(ids.get(handle));
    ids.delete(handle);
  }
  return {
    add(callback, repeats) {
      count++;
      const handle = core.standIn(what, count, 3 * count + 40);
      const id = core.task((a) => {
        if (!repeats) forget(handle);
        callback(a);
      });
      ids.set(handle, id);
      return [handle, id];
    },
    cancel(value) {
      const handle = value | 0;
      if (!ids.has(handle)) return;
      op(OP.CLEAR, ids.get(handle));
      forget(handle);
    },
  };
}

const timers = registry("a timer's number");
const frames = registry("a frame callback's number");

// Any other handler is run as code. That of `setTimeout(console.log('a'))` does nothing.
function asFunction(handler) {
  if (typeof handler === 'function') return handler;
  const inert = handler == null || typeof handler === 'number' || typeof handler === 'boolean';
  return inert ? () => {} : core.undecided('a timer whose handler is code in a string');
}

const setter = (repeats) => (handler, delay, ...args) => {
  const callback = asFunction(handler);
  const ms = delay | 0;
  const [handle, id] = timers.add(() => apply(callback, globalThis, args), repeats);
  op(OP.TIMER, id, ms, repeats ? REPEAT : 0);
  return handle;
};

let frameCount = 0;

// The stand-ins are frames far faster and far slower than any display's.
function frameTime(isFirst) {
  frameCount += isFirst;
  return 30 + frameCount * core.standIn('the time of a frame', 0.7, 5003.1);
}

function requestAnimationFrame(callback) {
  core.expectCallback(callback);
  const [handle, id] = frames.add((isFirst) => callback(frameTime(isFirst)), false);
  op(OP.IMMEDIATE, id);
  return handle;
}

module.exports = {
  setTimeout: setter(false),
  setInterval: setter(true),
  clearTimeout: timers.cancel,
  clearInterval: timers.cancel,
  requestAnimationFrame,
  cancelAnimationFrame: frames.cancel,
};
