// Node 10's Timeout, whose methods depend on whether it has fired and whether unref() has given
// it a loop timer of its own. When it runs is decided in reference/node/timers10.c.
const core = load('loop/core');
const { op, OP } = native;

const REPEAT = 1; // lo_timer_flag

let clearTimeout;

class Timeout extends load('loop/timers').Handle {
  #id = core.task(() => this.#fire()); // 0 once nothing can start it again.
  #callback; #args; #delay; #repeat;
  #called = false;
  #private = false;
  #died = false;

  constructor(callback, delay, args, repeat) {
    super();
    this.#callback = callback;
    this.#args = args;
    this.#delay = delay * 1;
    this.#repeat = repeat;
    this.refresh();
  }

  #fire() {
    const last = this.#private && !this.#repeat;
    this.#called = true;
    try {
      Reflect.apply(this.#callback, this, this.#args);
    } catch (error) {
      this.#died = this.#repeat;
      throw error;
    } finally {
      if (last) this.#retire();
    }
  }

  #retire() {
    core.release(this.#id);
    this.#id = 0;
  }

  refresh() {
    if (this.#id) op(OP.TIMER, this.#id, this.#delay, this.#repeat ? REPEAT : 0);
    return this;
  }

  ref() {
    if (this.#id) op(OP.REF, this.#id, 1);
    return this;
  }

  // On a timeout that has fired, this clears it and returns nothing.
  unref() {
    if (!this.#private && this.#callback && this.#called && !this.#repeat) return this.#clear();
    if (this.#died && !this.#private) core.undecided('unref() of an interval that threw');
    this.#private = true;
    if (this.#id) op(OP.REF, this.#id, 0);
    return this;
  }

  #clear() {
    if (this.#id) op(OP.CLEAR, this.#id);
    this.#retire();
  }

  close() {
    this.#callback = null;
    this.#clear();
    return this;
  }

  static {
    const { close } = Timeout.prototype;
    clearTimeout = (timer) => {
      if (Object(timer) === timer && #id in timer) Reflect.apply(close, timer, []);
    };
  }
}

const starter = (repeat) => (callback, delay, ...args) => {
  core.expectCallback(callback);
  return new Timeout(callback, delay, args, repeat);
};

module.exports = {
  Timeout,
  clearTimeout,
  clearInterval: (timer) => clearTimeout(timer),
  setTimeout: starter(false),
  setInterval: starter(true),
};
