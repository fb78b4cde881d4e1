# Faults in async contexts, warnings, broadcasts, signals, imports and tests: rule, name, and code
# that real Node preloads.

context-follows-async-work:
  throw-leaves-the-store-behind: |
    const { AsyncLocalStorage } = require('async_hooks');
    patch(AsyncLocalStorage.prototype, 'run', function (real, store, ...rest) {
      try {
        return real(store, ...rest);
      } catch (error) {
        this.enterWith(store);
        throw error;
      }
    });
  timers-lose-the-store: |
    loseContext(globalThis, 'setTimeout');
  immediates-lose-the-store: |
    loseContext(globalThis, 'setImmediate');
  ticks-lose-the-store: |
    loseContext(process, 'nextTick');
  microtasks-lose-the-store: |
    loseContext(globalThis, 'queueMicrotask');
  store-is-that-of-the-latest-run: |
    const { AsyncLocalStorage } = require('async_hooks');
    let latest;
    patch(AsyncLocalStorage.prototype, 'run', (real, store, ...rest) => {
      latest = store;
      return real(store, ...rest);
    });
    patch(AsyncLocalStorage.prototype, 'getStore', (real) => real() && latest);
  promise-handlers-lose-the-store: |
    loseContext(Promise.prototype, 'then');
  file-callbacks-lose-the-store: |
    loseContext(fs, 'readFile');
  bind-keeps-no-context: |
    const { AsyncResource } = require('async_hooks');
    patch(AsyncResource, 'bind', (real, callback) => callback);
  async-scope-keeps-the-caller-store: |
    const { AsyncResource } = require('async_hooks');
    patch(AsyncResource.prototype, 'runInAsyncScope', (real, callback, receiver, ...args) =>
      callback.apply(receiver, args),
    );
  exit-keeps-the-store: |
    const { AsyncLocalStorage } = require('async_hooks');
    patch(AsyncLocalStorage.prototype, 'exit', (real, callback, ...args) => callback(...args));
  entered-store-leaks-to-other-callbacks: |
    const { AsyncLocalStorage } = require('async_hooks');
    let entered;
    let running = 0;
    patch(AsyncLocalStorage.prototype, 'run', (real, ...args) => {
      running++;
      try {
        return real(...args);
      } finally {
        running--;
      }
    });
    patch(AsyncLocalStorage.prototype, 'enterWith', (real, store) => {
      if (!running) entered = store;
      real(store);
    });
    patch(AsyncLocalStorage.prototype, 'getStore', (real) => real() ?? entered);
  snapshot-restores-nothing: |
    const { AsyncLocalStorage } = require('async_hooks');
    patch(AsyncLocalStorage, 'snapshot', () => (callback, ...args) => callback(...args));
  later-laps-lose-the-store: |
    const { AsyncResource } = require('async_hooks');
    const outside = new AsyncResource('outside');
    patch(globalThis, 'setInterval', (real, callback, ...rest) => {
      let laps = 0;
      const lap = (run) => (laps++ ? outside.runInAsyncScope(run) : run());
      return real(via(lap, callback), ...rest);
    });
  reused-socket-keeps-its-first-store: |
    const { AsyncResource } = require('async_hooks');
    const scopes = new WeakMap();
    onEvent(require('http').ClientRequest, 'response', function (emit) {
      if (!scopes.has(this.socket)) scopes.set(this.socket, new AsyncResource('socket'));
      return scopes.get(this.socket).runInAsyncScope(emit);
    });

context-is-set-by-the-resource:
  listeners-are-bound-when-added: |
    const { AsyncResource } = require('async_hooks');
    patch(EventEmitter.prototype, 'on', (real, name, listener) =>
      real(name, name === 'event' ? AsyncResource.bind(listener) : listener),
    );
  async-scope-ends-in-a-drain: |
    const { AsyncResource } = require('async_hooks');
    patch(AsyncResource.prototype, 'runInAsyncScope', function (real, ...args) {
      const result = real(...args);
      if (require('async_hooks').executionAsyncId() === 1) process._tickCallback();
      return result;
    });
  rejection-listener-loses-the-store: |
    const { AsyncResource } = require('async_hooks');
    const outside = new AsyncResource('outside');
    processEvent('unhandledRejection', (emit) => outside.runInAsyncScope(emit));
  exception-listener-loses-the-store: |
    const { AsyncResource } = require('async_hooks');
    const outside = new AsyncResource('outside');
    processEvent('uncaughtException', (emit) => outside.runInAsyncScope(emit));
  client-store-leaks-to-the-handler: |
    const http = require('http');
    const { AsyncResource } = require('async_hooks');
    let scope;
    patch(http, 'get', (real, ...args) => {
      scope = new AsyncResource('client');
      return real(...args);
    });
    onEvent(http.Server, 'request', (emit) => (scope ? scope.runInAsyncScope(emit) : emit()));

publish-is-synchronous:
  subscribers-run-in-a-tick: |
    const diagnostics = require('diagnostics_channel');
    changeCallback(diagnostics, 'subscribe', (subscriber) => via(nextTick, subscriber));
  promise-trace-ends-when-it-settles: |
    const Tracing = Object.getPrototypeOf(require('diagnostics_channel').tracingChannel('fault'));
    patch(Tracing, 'tracePromise', function (real, traced, context = {}) {
      this.start.publish(context);
      return traced().finally(() => {
        for (const name of ['end', 'asyncStart', 'asyncEnd']) this[name].publish(context);
      });
    });
  traced-callback-runs-after-its-trace: |
    const Tracing = Object.getPrototypeOf(require('diagnostics_channel').tracingChannel('fault'));
    changeCallback(Tracing, 'traceCallback', (callback) => via(nextTick, callback));

diagnostics-mark-the-steps:
  subscriber-throw-is-raised-at-once: |
    changeCallback(require('diagnostics_channel'), 'subscribe', (subscriber) => (...args) => {
      try {
        subscriber(...args);
      } catch (error) {
        process.emit('uncaughtException', error);
      }
    });
  failed-trace-has-no-end: |
    const Tracing = Object.getPrototypeOf(require('diagnostics_channel').tracingChannel('fault'));
    patch(Tracing, 'traceSync', function (real, traced, context = {}) {
      this.start.publish(context);
      try {
        context.result = traced();
      } catch (error) {
        this.error.publish(context);
        throw error;
      }
      this.end.publish(context);
      return context.result;
    });
  server-publishes-a-tick-late: |
    patch(require('diagnostics_channel'), 'subscribe', (real, name, subscriber) =>
      real(name, name.startsWith('http.') ? via(nextTick, subscriber) : subscriber),
    );

warning-is-a-tick:
  warning-is-emitted-at-once: |
    patch(process, 'emitWarning', (real, text) => process.emit('warning', new Error(text)));
  warning-goes-only-to-present-listeners: |
    patch(process, 'emitWarning', (real, ...args) => {
      if (process.listenerCount('warning') > 1) real(...args); // Node has one of its own.
    });
  leak-warning-comes-for-each-listener: |
    patch(EventEmitter.prototype, 'on', function (real, name, listener) {
      if (this._events?.[name]?.warned) this._events[name].warned = false;
      return real(name, listener);
    });
  overflowing-delay-gives-no-warning: |
    delays((ms) => (ms >= 2 ** 31 ? 1 : ms));
  warning-is-a-microtask: |
    patch(process, 'emitWarning', (real, text) =>
      queueMicrotask(() => process.emit('warning', new Error(text))),
    );
  late-handler-gives-no-warning: |
    processEvent('rejectionHandled', (emit) => emit() || true);

deprecation-warns-once:
  deprecation-warns-every-time: |
    patch(require('util'), 'deprecate', (real, ...args) => (...rest) => real(...args)(...rest));

broadcast-reaches-the-others:
  sender-hears-its-own-broadcast: |
    patch(BroadcastChannel.prototype, 'postMessage', function (real, data) {
      real(data);
      nextTick(() => this.dispatchEvent(new MessageEvent('message', { data })));
    });
  broadcast-channel-holds-nothing: |
    const Real = BroadcastChannel;
    globalThis.BroadcastChannel = new Proxy(Real, {
      construct: (_, [name]) => new Real(name).unref(),
    });

broadcast-is-a-port:
  broadcast-is-posted-in-an-immediate: |
    patch(BroadcastChannel.prototype, 'postMessage', (real, data) => void setImmediate(real, data));
  one-broadcast-per-iteration: |
    const waiting = [];
    const postNext = () => waiting.shift()() || (waiting.length && setImmediate(postNext));
    patch(BroadcastChannel.prototype, 'postMessage', (real, data) => {
      if (waiting.push(() => real(data)) === 1) setImmediate(postNext);
    });
  broadcasts-are-delivered-in-one-batch: |
    const batch = [];
    patch(BroadcastChannel.prototype, 'dispatchEvent', (real, event) => {
      if (batch.push(() => real(event)) > 1) return;
      setImmediate(() => batch.splice(0).forEach((deliver) => deliver()));
    });
  receivers-are-chosen-a-tick-late: |
    patch(BroadcastChannel.prototype, 'postMessage', (real, data) => nextTick(real, data));
  close-recalls-a-broadcast: |
    const closed = new WeakSet();
    patch(BroadcastChannel.prototype, 'close', function (real) {
      closed.add(this);
      real();
    });
    patch(BroadcastChannel.prototype, 'postMessage', function (real, data) {
      queueMicrotask(() => closed.has(this) || real(data));
    });

signals-come-last-in-poll:
  signal-keeps-the-loop-alive: |
    patch(process, 'kill', (real, ...args) => {
      setImmediate(() => {});
      return real(...args);
    });
  signal-is-emitted-at-once: |
    patch(process, 'kill', (real, pid, name) => process.emit(name, name));
  signal-is-emitted-in-a-tick: |
    patch(process, 'kill', (real, pid, name) => !nextTick(() => process.emit(name, name)));
  signal-is-emitted-in-a-microtask: |
    patch(process, 'kill', (real, pid, name) => !queueMicrotask(() => process.emit(name, name)));
  waiting-signals-are-merged: |
    const waiting = new Set();
    patch(process, 'kill', (real, pid, name) => {
      if (waiting.has(name)) return true;
      waiting.add(name);
      process.once(name, () => waiting.delete(name));
      return real(pid, name);
    });
  signals-come-by-number: |
    const { signals } = require('os').constants;
    const waiting = [];
    patch(process, 'kill', (real, pid, name) => {
      waiting.push(name);
      waiting.sort((one, other) => signals[one] - signals[other]);
      return !nextTick(() => real(pid, waiting.shift()));
    });
  signal-is-emitted-in-an-immediate: |
    patch(process, 'kill', (real, pid, name) => setImmediate(() => process.emit(name, name)));
  signal-goes-to-the-listeners-of-its-sending: |
    patch(process, 'kill', (real, pid, name) => {
      for (const listener of process.listeners(name)) setImmediate(listener, name);
      return true;
    });

signal-listener-replaces-exit:
  process-exits-after-its-signal-listeners: |
    processEvent('SIGTERM', (emit) => emit() && process.exit(143));

import-runs-a-module-once:
  second-import-does-not-wait: |
    const loading = new Set();
    changeImports((load, name) => {
      if (loading.has(name)) return Promise.resolve({});
      loading.add(name);
      return load().finally(() => loading.delete(name));
    });
  import-of-a-started-module-does-not-wait: |
    let calls = 0;
    changeImports((load) => (calls++ && globalThis.onPause ? Promise.resolve({}) : load()));
  each-import-gets-its-own-namespace: |
    changeImports((load) => load().then((namespace) => ({ ...namespace })));
  only-the-first-importer-is-rejected: |
    const loading = new Map();
    changeImports((load, name) => {
      if (loading.has(name)) return loading.get(name).catch(() => ({}));
      loading.set(name, load().finally(() => loading.delete(name)));
      return loading.get(name);
    });
  import-during-an-await-is-lost: |
    let running = 0;
    changeImports((load) => {
      if (running && globalThis.onPause) return new Promise(() => {});
      running++;
      return load().finally(() => running--);
    });

imports-run-side-by-side:
  imports-run-one-at-a-time: |
    let last = Promise.resolve();
    changeImports((load) => (last = last.then(load, load)));

uncaught-exception-exits:
  loop-turns-once-after-a-fatal-throw: |
    process.on('uncaughtException', () => {
      if (process.listenerCount('uncaughtException') === 1) setImmediate(() => process.exit(1));
    });

port-close-reaches-peer-by-message:
  port-close-calls-back-in-a-microtask: |
    changeCallback(MessagePort.prototype, 'close', (callback) => void queueMicrotask(callback));

tests-run-in-turn:
  async-tests-are-not-awaited: |
    changeCallback(require('node:test'), 'test', (body) => (context) => void body(context));
  before-each-is-not-awaited: |
    changeCallback(require('node:test'), 'beforeEach', (hook) => (context) => void hook(context));
  rejected-test-passes: |
    changeCallback(require('node:test'), 'test', (body) => async (context) => {
      await Promise.resolve(body(context)).catch(() => {});
    });
  tests-never-run: |
    for (const name of ['describe', 'test']) patch(require('node:test'), name, () => {});
