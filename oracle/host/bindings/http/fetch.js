// The globals that undici, Node's fetch, gets in the place of the real ones (see library/pack.js).
const core = load('loop/core');
const library = load('library/modules');
const { asWatchdog, countExchanges } = load('loop/timers');
const { WeakReference: WeakRef } = load('bindings/util');

const { HTTP_EVENT: EVENT } = native;
const [OK, PAUSED, PAUSED_UPGRADE, REFUSED_BY_CALLBACK] = [0, 21, 22, 24]; // From llhttp.h.
const ADDRESS = 8; // Of the one block that malloc gives.
const CALLBACKS = { BEGIN: 'message_begin', STATUS: 'status', FIELD: 'header_field',
  VALUE: 'header_value', BODY: 'body', COMPLETE: 'message_complete' };
const [SECOND, CONNECT_TIMEOUT, HALF_MINUTE] = [1000, 10000, 30000];

// Stands for an instance of llhttp as WebAssembly, over our own. A parser's "address" is an object.
function instantiate({ env }, knowsErrors) {
  const memory = { buffer: new ArrayBuffer(0) };
  const callbacks = [];
  for (const kind in CALLBACKS) callbacks[EVENT[kind]] = env[`wasm_on_${CALLBACKS[kind]}`];

  function parse(parser, bytes) {
    for (let used = 0, answer = 0; ;) {
      const from = used;
      for (const event of native.parseHttp(parser.state, bytes?.subarray(from), answer)) {
        const [kind, end, start, , reason, status, upgrade, keepAlive] = event;
        parser.place = ADDRESS + (used = from + end);
        if (kind === EVENT.DONE) return OK;
        if (kind === EVENT.UPGRADE) return PAUSED_UPGRADE;
        if (kind === EVENT.ERROR) {
          if (!knowsErrors) core.undecided('a malformed response to fetch on this Node');
          parser.reason = reason;
          return start;
        }
        answer = kind === EVENT.HEAD
          ? env.wasm_on_headers_complete(parser, status, upgrade, keepAlive) | 0
          : callbacks[kind](parser, ADDRESS + from + start, end - start) | 0;
        if (answer === PAUSED) return PAUSED;
        if (answer < 0) return REFUSED_BY_CALLBACK;
        if (!bytes) return OK;
      }
    }
  }

  const exports = {
    memory,
    malloc(size) {
      memory.buffer = new ArrayBuffer(ADDRESS + size);
      return ADDRESS;
    },
    free() {},
    llhttp_alloc(type) {
      countExchanges(1);
      return { state: native.httpParser(type, 0), place: 0, reason: '' };
    },
    llhttp_free: () => countExchanges(-1),
    llhttp_resume() {},
    llhttp_execute(parser, address, size) {
      const input = new Uint8Array(memory.buffer, address ?? 0, size);
      const result = parse(parser, input.slice());
      input.fill(0); // Old input would tell equal heaps apart.
      if (result === OK) parser.place = 0;
      return result;
    },
    llhttp_finish: (parser) => parse(parser, undefined),
    llhttp_get_error_pos: (parser) => parser.place,
    llhttp_get_error_reason({ reason }) {
      if (!reason) return 0;
      new Uint8Array(memory.buffer, ADDRESS).set(new Uint8Array(native.encode(reason)));
      return ADDRESS;
    },
  };
  return { exports };
}

// Older Nodes compile the parser in the background, and wait for it once they have connected. No
// program can tell that from a slow connection, so here it is ready as soon as one is asked for.
let compiled;

const WebAssembly = {
  Module: function Module() {},
  Instance: function Instance(_, imports) {
    return instantiate(imports, true);
  },
  compile: () => new Promise((resolve) => void (compiled = resolve)),
  instantiate: (_, imports) => instantiate(imports, false),
};

// A connection starts with its timeout. fetch has no option for any of these. That for connecting
// goes with those of minutes, or every lookup could use it up.
function setTimeout(callback, ms, ...args) {
  compiled?.();
  compiled = undefined;
  const start = () => globalThis.setTimeout(callback, ms, ...args);
  return ms < SECOND ? start() : asWatchdog(ms === CONNECT_TIMEOUT ? HALF_MINUTE : ms, start);
}

// undici counts its long timeouts down in hundreds of ticks, each of which would be a new state.
// Plain timers fire within a second of the same time.
const withPlainTimers = (defineModule) => (body) => {
  const ticking = defineModule(body);
  const set = (name) => (callback, ms, argument) => (ms < CONNECT_TIMEOUT
    ? ticking()[name](callback, ms, argument)
    : setTimeout(callback, ms, argument).unref());
  const clear = (timer) => ticking().clearTimeout(timer);
  const setters = { setTimeout: set('setTimeout'), setFastTimeout: set('setFastTimeout') };
  return () => ({ ...setters, clearTimeout: clear, clearFastTimeout: clear });
};

// A fetch reads the time only for its entry in the timeline, and for the age of an idle socket.
let fetched = false;

const performance = {
  now: () => (native.refined(native.REFINEMENT.WATCHDOGS) ? native.now(native.CLOCK.FINE) : 0),
  markResourceTiming: () => void (fetched = true),
};

library.adapt('internal/perf/observe', {
  after(exports) {
    const { filterBufferMapByNameAndType: entries, PerformanceObserver } = exports;
    const refuse = () => core.undecided("the timeline's entries for fetch");
    exports.filterBufferMapByNameAndType = (name, type) =>
      fetched && (type ?? 'resource') === 'resource' ? refuse() : entries(name, type);
    core.replace(PerformanceObserver.prototype, 'observe', (observe) => function (...args) {
      if ([args[0]?.type, args[0]?.entryTypes].flat().includes('resource')) refuse();
      return Reflect.apply(observe, this, args);
    });
  },
});

// V8 collects garbage when it likes, and in a short program not at all.
class FinalizationRegistry {
  register() {}
  unregister() {}
}

library.adapt('internal/deps/undici/undici', {
  scope: { WebAssembly, setTimeout, WeakRef, FinalizationRegistry, performance, withPlainTimers },
  requires: { perf_hooks: { performance }, 'node:perf_hooks': { performance } },
});
