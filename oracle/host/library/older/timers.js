// The timers module of the oldest Node, which gives each list of timers a timer of the loop. Its
// own code cannot be kept apart from those lists, which reference/node/timers10.c models.
const core = load('loop/core');
const library = load('library/modules');

const { op, OP, TIMER_FLAG } = native;
const { apply } = Reflect;

// A timer is a proxy only so that any look at Node's private state is noticed.
const PRIVATE = /^_(called|idle|on(Timeout|Immediate)|timerArgs|argv|repeat|destroyed|handle)/;
const GUARD = { ownKeys: () => core.undecided("listing a timer's members") };
for (const trap of ['get', 'set', 'has', 'getOwnPropertyDescriptor']) {
  const act = Reflect[trap];
  GUARD[trap] = (...args) =>
    typeof args[1] === 'string' && PRIVATE.test(args[1])
      ? core.undecided(`a timer's ${args[1]}`)
      : apply(act, undefined, args);
}

function Handle(callback) {
  const { ERR_INVALID_CALLBACK } = library.require('internal/errors').codes;
  if (typeof callback !== 'function') throw new ERR_INVALID_CALLBACK();
  return new Proxy(this, GUARD);
}

let firing = 0; // The model looks this id up after the callback, so no other may take it before.

class Timeout extends Handle {
  #id = core.task(() => this.#fire()); // 0 once nothing can start it again.
  #callback; #args; #delay; #repeats;
  #called = false;
  #private = false; // unref() has given it a timer of its own.
  #died = false;

  constructor(callback, delay, args, repeats) {
    super(callback);
    this.#callback = callback;
    this.#args = args;
    this.#delay = delay * 1;
    this.#repeats = repeats;
    if (this.#delay >= 2 ** 31) {
      library.process.emitWarning(native.opaque('this warning'), 'TimeoutOverflowWarning');
    }
    this.refresh();
  }

  #fire() {
    const last = this.#private && !this.#repeats;
    const id = this.#id;
    this.#called = true;
    firing = id;
    try {
      apply(this.#callback, this, this.#args);
    } catch (error) {
      this.#died = this.#repeats;
      throw error;
    } finally {
      firing = 0;
      if (last || !this.#id) core.release(id);
      if (last) this.#id = 0;
    }
  }

  #clear() {
    if (this.#id) op(OP.CLEAR, this.#id);
    if (this.#id !== firing) core.release(this.#id);
    this.#id = 0;
  }

  refresh() {
    if (this.#id) op(OP.TIMER, this.#id, this.#delay, this.#repeats << TIMER_FLAG.REPEAT);
    return this;
  }

  ref() {
    if (this.#id) op(OP.REF, this.#id, 1);
    return this;
  }

  // On a timeout that has fired, this clears it and returns nothing.
  unref() {
    if (!this.#private && this.#callback && this.#called && !this.#repeats) return this.#clear();
    if (this.#died && !this.#private) core.undecided('unref() of an interval that threw');
    this.#private = true;
    if (this.#id) op(OP.REF, this.#id, 0);
    return this;
  }

  close() {
    this.#callback = null;
    this.#clear();
    return this;
  }
}

class Immediate extends Handle {
  #id;

  constructor(callback, args) {
    super(callback);
    this.#id = core.task(() => {
      core.release(this.#id);
      this.#id = 0;
      apply(callback, this, args);
    });
    op(OP.IMMEDIATE, this.#id);
  }

  ref() {
    if (this.#id) op(OP.REF, this.#id, 1);
    return this;
  }

  unref() {
    if (this.#id) op(OP.REF, this.#id, 0);
    return this;
  }

  static clear(immediate) {
    if (immediate && !(immediate instanceof Immediate)) {
      core.undecided('clearImmediate of something else');
    }
    if (!immediate?.#id) return;
    op(OP.CLEAR, immediate.#id);
    core.release(immediate.#id);
    immediate.#id = 0;
  }
}

const { close } = Timeout.prototype;
const forLibrary = () => core.undecided("a timer of this Node's library");

function clearTimeout(timer) {
  if (timer instanceof Timeout) apply(close, timer, []);
  else if (!(timer instanceof Immediate) && timer?._onTimeout) forLibrary();
}

const timers = {
  setTimeout: (callback, delay, ...args) => new Timeout(callback, delay, args, false),
  setInterval: (callback, delay, ...args) => new Timeout(callback, delay, args, true),
  setImmediate: (callback, ...args) => new Immediate(callback, args),
  clearTimeout,
  clearInterval: (timer) => clearTimeout(timer),
  clearImmediate: (immediate) => Immediate.clear(immediate),
  active: forLibrary,
  _unrefActive: forLibrary,
  enroll: forLibrary,
  unenroll: forLibrary,
};

// Its own functions name three arguments for the callback.
for (const name of ['setTimeout', 'setInterval', 'setImmediate']) {
  Object.defineProperty(timers[name], 'length', { value: timers[name].length + 3 });
}

const NativePromise = Promise;

module.exports = () => {
  const { custom } = library.require('internal/util').promisify;
  timers.setTimeout[custom] = (delay, value) =>
    new NativePromise((resolve) => new Timeout(resolve, delay, [value], false));
  timers.setImmediate[custom] = (value) =>
    new NativePromise((resolve) => new Immediate(resolve, [value]));
  return timers;
};
