// AbortController, AbortSignal and DOMException, and what other modules need to honour a signal.
const core = load('loop/core');
const { INSPECT, define, lacks, unprintable, invalidType } = load('library/api');
const events = load('web/event-target');

const { browser } = native.settings;
const LEGACY_CODES = { __proto__: null, AbortError: 20, TimeoutError: 23, DataCloneError: 25 };

class DOMException extends Error {
  #name;
  constructor(message = '', name = 'Error') {
    if (typeof name !== 'string') core.undecided('DOMException with options');
    super(`${message}`);
    this.#name = name;
  }
  get name() {
    return this.#name;
  }
  get code() {
    return this.#name === 'Error' ? 0 : (LEGACY_CODES[this.#name] ?? core.undecided('this code'));
  }
}
Object.defineProperty(DOMException.prototype, Symbol.toStringTag, { value: 'DOMException' });

function standardReason(name, message) {
  const error = new DOMException(message, name);
  if (browser) lacks(error, 'DOMException', 'message');
  return error;
}
const aborted = () => standardReason('AbortError', 'This operation was aborted');

const states = new WeakMap();
const stateOf = (signal) => states.get(signal) ?? core.undecided('a signal that is no AbortSignal');

// A signal made by `any` follows plain signals only, its `sources`, which list it as a follower.
function createSignal() {
  const signal = Reflect.construct(events.EventTarget, [], AbortSignal);
  states.set(signal, { aborted: false, reason: undefined, followers: [], sources: [signal] });
  return signal;
}

function abort(signal, reason, send = events.dispatch) {
  if (stateOf(signal).aborted) return;
  const { followers } = stateOf(signal);
  const mark = (each) => Object.assign(stateOf(each), { aborted: true, reason });
  mark(signal);
  // Up to Node 20 a follower learns of the abort only when its own turn comes.
  if (!browser && !core.atLeast(22, 22)) {
    if (core.atLeast(21, 0) && followers.length > 0) core.undecided('AbortSignal.any on this Node');
    send(signal, new events.Event('abort'));
    for (const each of followers) abort(each, reason, send);
    return;
  }
  const waiting = followers.filter((each) => !stateOf(each).aborted);
  waiting.forEach(mark);
  for (const each of [signal, ...waiting]) send(each, new events.Event('abort'));
}

class AbortSignal extends events.EventTarget {
  constructor() {
    throw core.error(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR');
  }
  get aborted() {
    return stateOf(this).aborted;
  }
  get reason() {
    return stateOf(this).reason;
  }
  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }
  static abort(reason = aborted()) {
    const signal = createSignal();
    abort(signal, reason);
    return signal;
  }
  static timeout(delay) {
    if (delay !== delay >>> 0 || browser) core.undecided('this use of AbortSignal.timeout');
    const signal = createSignal();
    const message = 'The operation was aborted due to timeout';
    const expire = () => abort(signal, standardReason('TimeoutError', message), events.fire);
    load('loop/timers').setTimeout(expire, delay).unref();
    return signal;
  }
  static any(signals) {
    if (!Array.isArray(signals)) core.undecided('AbortSignal.any without an array');
    const given = signals.map(stateOf);
    const first = given.find((state) => state.aborted);
    if (first) return AbortSignal.abort(first.reason);
    const signal = createSignal();
    const sources = [...new Set(given.flatMap((state) => state.sources))];
    for (const source of sources) stateOf(source).followers.push(signal);
    stateOf(signal).sources = sources;
    return signal;
  }
}
events.defineHandler(AbortSignal.prototype, 'abort');
define(AbortSignal.prototype, INSPECT, function (depth) {
  if (depth < 0 || browser) core.undecided('printing this AbortSignal');
  return `AbortSignal { aborted: ${this.aborted} }`;
});

class AbortController {
  #signal = createSignal();
  get signal() {
    return this.#signal;
  }
  abort(reason = aborted()) {
    abort(this.#signal, reason);
  }
}
unprintable(AbortController.prototype, 'an AbortController');

for (const type of [AbortSignal, AbortController]) {
  Object.defineProperty(type.prototype, Symbol.toStringTag, { value: type.name });
}

class AbortError extends Error {
  code = 'ABORT_ERR';
  name = 'AbortError';
}

module.exports = {
  AbortController,
  AbortSignal,
  DOMException,
  // The error with which Node's own APIs fail when their signal aborts.
  abortError: (signal) => new AbortError('The operation was aborted', { cause: signal.reason }),
  expectSignal(signal) {
    if (Object(signal) !== signal || !('aborted' in signal)) throw invalidType();
    stateOf(signal);
  },
  // Returns the function that stops watching.
  whenAborted(signal, action) {
    const callback = () => void action();
    events.addListener(signal, 'abort', callback, { once: true, always: true });
    return () => events.removeListener(signal, 'abort', callback);
  },
};
