// The Timeout and Immediate objects. When they run is decided in reference/node.
const core = load('loop/core');
const { op, OP } = native;
const { apply } = Reflect;

const REPEAT = 1, UNREF = 2; // lo_timer_flag
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

let byNumber; // The timeouts that have been turned into numbers.
let clearTimeout, clearImmediate;

// A handle is a proxy only so that listing its members, which are Node's private state, is noticed.
const unlisted = { ownKeys: () => core.undecided("listing a timer's members") };
function Handle() {
  return new Proxy(this, unlisted);
}

class Timeout extends Handle {
  #callback; #args; #delay; #repeat; #referenced; #number;
  #id = 0; // 0 once it has fired or been cleared.
  #queued = false;
  #cancelled = false;

  constructor(callback, delay, args, repeat, referenced) {
    super();
    this.#callback = callback;
    this.#args = args;
    this.#delay = delay * 1;
    this.#repeat = repeat;
    this.#referenced = referenced;
    this.#start();
  }

  #start() {
    this.#id ||= core.task(() => this.#fire());
    this.#queued = true;
    op(OP.TIMER, this.#id, this.#delay, (this.#repeat ? REPEAT : 0) | (this.#referenced ? 0 : UNREF));
  }

  #fire() {
    this.#queued = this.#repeat;
    try {
      if (this.#callback) apply(this.#callback, this, this.#args);
    } finally {
      if (!this.#queued) this.#retire();
    }
  }

  #retire() {
    core.release(this.#id);
    byNumber?.delete(`${this.#number}`);
    this.#id = 0;
  }

  #setReferenced(referenced) {
    this.#referenced = referenced;
    if (this.#id) op(OP.REF, this.#id, +referenced);
    return this;
  }

  refresh() {
    if (!this.#cancelled) this.#start();
    return this;
  }

  ref() {
    return this.#setReferenced(true);
  }

  unref() {
    return this.#setReferenced(false);
  }

  hasRef() {
    return this.#referenced;
  }

  close() {
    clearTimeout(this);
    return this;
  }

  get _destroyed() {
    return this.#id === 0;
  }

  [Symbol.toPrimitive]() {
    if (!core.atLeast(12, 19)) return '[object Object]';
    if (this.#number === undefined) {
      byNumber ??= new Map();
      const serial = core.task();
      this.#number = core.standIn("a timer's number", serial + 1, 3 * serial + 40);
      byNumber.set(`${this.#number}`, this);
    }
    return this.#number;
  }

  static {
    // One that is cleared after it has fired can still be refreshed, and then holds the loop.
    clearTimeout = (handle) => {
      const numbered = typeof handle === 'number' || typeof handle === 'string';
      const timer = numbered ? byNumber?.get(`${handle}`) : handle;
      if (typeof timer !== 'object' || timer === null || !(#id in timer) || !timer.#callback) return;
      timer.#callback = null;
      if (!timer.#id) return;
      op(OP.CLEAR, timer.#id);
      timer.#cancelled = true;
      timer.#retire();
    };
  }
}

class Immediate extends Handle {
  #id; // 0 once it has started or been cleared.
  #referenced = true;

  constructor(callback, args) {
    super();
    this.#id = core.task(() => {
      this.#retire();
      apply(callback, this, args);
    });
    op(OP.IMMEDIATE, this.#id);
  }

  #retire() {
    core.release(this.#id);
    this.#id = 0;
  }

  #setReferenced(referenced) {
    this.#referenced = referenced;
    if (this.#id) op(OP.REF, this.#id, +referenced);
    return this;
  }

  ref() {
    return this.#setReferenced(true);
  }

  unref() {
    return this.#setReferenced(false);
  }

  hasRef() {
    return this.#id > 0 && this.#referenced;
  }

  get _destroyed() {
    return this.#id === 0;
  }

  static {
    clearImmediate = (immediate) => {
      if (!immediate) return;
      if (typeof immediate !== 'object' || !(#id in immediate)) {
        // Older Nodes corrupt their count of immediates.
        if (!core.atLeast(24, 4)) core.undecided('clearImmediate of something else');
      } else if (immediate.#id) {
        op(OP.CLEAR, immediate.#id);
        immediate.#retire();
      }
    };
  }
}

// Whatever else is read from a handle is Node's private state.
const privateState = new Proxy({}, {
  get(object, key, handle) {
    if (key === INSPECT) core.undecided("printing a timer's handle");
    if (key === Symbol.dispose && core.atLeast(18, 18)) {
      return () => (handle instanceof Timeout ? clearTimeout : clearImmediate)(handle);
    }
    if (typeof key === 'string' && (key[0] === '_' || key === 'toJSON') && !(key in object)) {
      core.undecided(`a timer's ${key}`);
    }
    return Reflect.get(object, key, handle);
  },
});
for (const { prototype } of [Timeout, Immediate]) {
  Object.setPrototypeOf(prototype, privateState);
  if (!core.atLeast(11, 0)) delete prototype.hasRef;
}

module.exports = {
  Handle,
  Timeout,
  Immediate,
  clearTimeout,
  clearImmediate,
  clearInterval: (timer) => clearTimeout(timer),
  setTimeout(callback, delay, ...args) {
    core.expectCallback(callback);
    return new Timeout(callback, delay, args, false, true);
  },
  setInterval(callback, delay, ...args) {
    core.expectCallback(callback);
    return new Timeout(callback, delay, args, true, true);
  },
  setImmediate(callback, ...args) {
    core.expectCallback(callback);
    return new Immediate(callback, args);
  },
};
if (!core.atLeast(11, 0)) {
  Object.assign(module.exports, load('loop/timers10'));
  Object.setPrototypeOf(module.exports.Timeout.prototype, privateState);
}
