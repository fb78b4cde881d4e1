# Faults in ticks, microtasks, promises and events: rule, name, and code that real Node preloads.

ticks-before-microtasks:
  tick-is-a-microtask: |
    patch(process, 'nextTick', (real, fn, ...args) => queueMicrotask(() => fn(...args)));
  tick-is-a-microtask-once-the-loop-runs: |
    setImmediate(() =>
      patch(process, 'nextTick', (real, fn, ...args) => queueMicrotask(() => fn(...args))),
    ).unref();
  tick-waits-for-microtasks: |
    patch(process, 'nextTick', (real, ...args) => queueMicrotask(() => real(...args)));
  nested-tick-waits-for-microtasks: |
    let inside = false;
    patch(process, 'nextTick', (real, fn, ...args) => {
      const run = via((call) => {
        inside = true;
        try {
          call();
        } finally {
          inside = false;
        }
      }, fn);
      if (inside) queueMicrotask(() => real(run, ...args));
      else real(run, ...args);
    });

script-runs-to-completion:
  blocking-call-runs-ticks: |
    patch(Atomics, 'wait', (real, ...args) => (process._tickCallback(), real(...args)));

drain-after-script:
  tick-is-an-immediate: |
    patch(process, 'nextTick', (real, ...args) => void setImmediate(...args));

ticks-in-order:
  ticks-reversed: |
    const stack = [];
    patch(process, 'nextTick', (real, fn, ...args) => {
      stack.push(() => fn(...args));
      real(() => stack.pop()());
    });
  tick-is-synchronous: |
    patch(process, 'nextTick', (real, fn, ...args) => void fn(...args));
  tick-keeps-three-arguments: |
    patch(process, 'nextTick', (real, ...args) => real(...args.slice(0, 4)));
  tick-with-arguments-is-late: |
    patch(process, 'nextTick', (real, ...args) =>
      args.length > 1 ? real(() => real(...args)) : real(...args),
    );
  tick-depth-is-limited: |
    let count = 0;
    patch(process, 'nextTick', (real, ...args) =>
      ++count % 1001 ? real(...args) : void setImmediate(...args),
    );
  tick-is-queued-once-per-function: |
    const seen = new WeakSet();
    patch(process, 'nextTick', (real, fn, ...args) => {
      if (args.length || !seen.has(fn)) real(fn, ...args);
      seen.add(fn);
    });

microtasks-in-order:
  microtask-is-a-tick: |
    patch(globalThis, 'queueMicrotask', (real, fn) => nextTick(fn));
  microtask-one-turn-late: |
    patch(globalThis, 'queueMicrotask', (real, fn) => real(via(real, fn)));
  microtask-is-synchronous: |
    patch(globalThis, 'queueMicrotask', (real, fn) => void fn());
  microtasks-reversed: |
    reverse(globalThis, 'queueMicrotask');
  microtasks-run-as-one-job: |
    const batch = [];
    patch(globalThis, 'queueMicrotask', (real, fn) => {
      if (batch.push(fn) === 1) real(() => batch.splice(0).forEach((each) => each()));
    });
  microtask-is-a-timer: |
    patch(globalThis, 'queueMicrotask', (real, fn) => void setTimeout(fn));

microtasks-run-until-empty:
  microtask-depth-is-limited: |
    let count = 0;
    patch(globalThis, 'queueMicrotask', (real, fn) =>
      ++count % 1001 ? real(fn) : void setImmediate(fn),
    );
  nested-microtask-is-a-tick: |
    let inside = false;
    patch(globalThis, 'queueMicrotask', (real, fn) =>
      inside
        ? nextTick(fn)
        : real(() => {
            inside = true;
            fn();
            inside = false;
          }),
    );

uncaught-exception-exits:
  microtask-throw-is-a-rejection: |
    const rejectOnThrow = async (call) => void call();
    patch(globalThis, 'queueMicrotask', (real, fn) => real(via(rejectOnThrow, fn)));
  tick-swallows-throws: |
    patch(process, 'nextTick', (real, fn, ...args) =>
      real(
        via((call) => {
          try {
            call();
          } catch {}
        }, fn),
        ...args,
      ),
    );
  timer-swallows-throws: |
    patch(globalThis, 'setTimeout', (real, fn, ...args) =>
      real(
        via((call) => {
          try {
            call();
          } catch {}
        }, fn),
        ...args,
      ),
    );
  uncaught-listener-runs-in-a-tick: |
    processEvent('uncaughtException', (emit) => {
      nextTick(emit);
      return process.listenerCount('uncaughtException') > 0;
    });

promise-turns:
  finally-takes-one-turn: |
    Promise.prototype.finally = function (fn = () => {}) {
      return this.then(
        (value) => (fn(), value),
        (reason) => {
          fn();
          throw reason;
        },
      );
    };
  finally-awaits-only-a-promise: |
    Promise.prototype.finally = function (fn = () => {}) {
      const first = (pass) => (outcome) => {
        const result = fn();
        return result?.then ? result.then(() => pass(outcome)) : pass(outcome);
      };
      const rethrow = (reason) => {
        throw reason;
      };
      return this.then(first((value) => value), first(rethrow));
    };
  catch-one-turn-late: |
    patch(Promise.prototype, 'catch', function (real, fn) {
      return this.then().then(undefined, fn);
    });
  resolve-wraps-native-promises: |
    patch(Promise, 'resolve', function (real, value) {
      return new this((resolve) => resolve(value));
    });
  reject-one-turn-late: |
    patch(Promise, 'reject', (real, reason) =>
      Promise.resolve().then(() => {
        throw reason;
      }),
    );
  all-one-turn-late: |
    patch(Promise, 'all', (real, list) => real(list).then());
  race-one-turn-late: |
    patch(Promise, 'race', (real, list) => real(list).then());
  all-settled-one-turn-late: |
    patch(Promise, 'allSettled', (real, list) => real(list).then());
  any-one-turn-late: |
    patch(Promise, 'any', (real, list) => real(list).then());

rejections-after-drain:
  rejection-reported-in-an-immediate: |
    processEvent(
      'unhandledRejection',
      (emit) => process.listenerCount('unhandledRejection') > 0 && Boolean(setImmediate(emit)),
    );
  rejection-reported-in-a-tick: |
    processEvent('unhandledRejection', (emit) => {
      nextTick(emit);
      return process.listenerCount('unhandledRejection') > 0;
    });

late-handler-is-reported:
  rejection-handled-is-dropped: |
    processEvent('rejectionHandled', () => true);

unhandled-rejection-throws:
  rejection-is-ignored: |
    processEvent('unhandledRejection', (emit) => emit() || true);
  rejection-passes-over-the-exception-listeners: |
    // Those are the listeners for 'uncaughtException'.
    processEvent('unhandledRejection', (emit) => emit() || process.exit(1));

before-exit-can-revive:
  before-exit-is-dropped: |
    processEvent('beforeExit', () => false);
  before-exit-only-once: |
    let emitted = false;
    processEvent('beforeExit', (emit) => !emitted && (emitted = true) && emit());

exit-runs-microtasks-only:
  ticks-run-after-exit: |
    let asked = false;
    patch(process, 'exit', (real, ...args) => ((asked = true), real(...args)));
    processEvent('exit', (emit) => {
      if (asked || process.exitCode) return emit();
      process._exiting = false;
      emit();
      process._tickCallback();
    });

process-exit-stops-everything:
  process-exit-waits-for-a-tick: |
    patch(process, 'exit', (real, ...args) => nextTick(real, ...args));
  process-exit-ignores-its-code: |
    patch(process, 'exit', (real) => real());

listeners-run-synchronously:
  listeners-reversed: |
    patch(EventEmitter.prototype, 'on', function (real, name, fn) {
      return this.constructor === EventEmitter ? this.prependListener(name, fn) : real(name, fn);
    });
  emit-waits-for-a-microtask: |
    patch(EventEmitter.prototype, 'emit', function (real, ...args) {
      if (this.constructor !== EventEmitter) return real(...args);
      queueMicrotask(() => real(...args));
      return true;
    });
  once-keeps-its-listener: |
    patch(EventEmitter.prototype, 'once', function (real, name, fn) {
      return this.constructor === EventEmitter ? this.on(name, fn) : real(name, fn);
    });
  prepend-appends: |
    EventEmitter.prototype.prependListener = EventEmitter.prototype.on;
  listener-throw-is-reported-at-once: |
    // A 'MessageChannel' adds listeners in this way too.
    const reporting = (call) => {
      try {
        call();
      } catch (error) {
        if (!process.emit('uncaughtException', error)) throw error;
      }
    };
    patch(EventTarget.prototype, 'addEventListener', (real, name, fn, ...rest) =>
      real(name, process.listenerCount('uncaughtException') ? via(reporting, fn) : fn, ...rest),
    );

library-turns:
  promisify-one-turn-late: |
    patch(
      require('util'),
      'promisify',
      (real, fn) =>
        async (...args) =>
          real(fn)(...args),
    );

dispatch-is-synchronous:
  dispatch-waits-for-a-tick: |
    patch(EventTarget.prototype, 'dispatchEvent', (real, event) => (nextTick(real, event), true));
  abort-waits-for-a-microtask: |
    patch(AbortController.prototype, 'abort', (real, reason) => queueMicrotask(() => real(reason)));

rejection-is-reported-once:
  rejection-reported-twice: |
    processEvent('unhandledRejection', (emit) => emit() && (emit(), true));

exit-abandons-queued-work:
  immediates-run-after-exit: |
    processEvent('exit', (emit) => {
      const queued = [];
      patch(globalThis, 'setImmediate', (real, fn) => void queued.push(fn));
      emit();
      queued.forEach((fn) => fn());
    });

modules-run-once-in-order:
  module-runs-at-every-import: |
    let count = 0;
    require('module').registerHooks({
      resolve(specifier, context, next) {
        const found = next(specifier, context);
        const isHelper = /\/_[^/]+\.mjs$/.test(found.url);
        return isHelper ? { ...found, url: `${found.url}?${count++}` } : found;
      },
    });

drain-repeats:
  first-tick-interrupts-the-microtasks: |
    const early = [];
    const flush = () => early.splice(0).forEach((call) => call());
    let isFirst = true;
    patch(process, 'nextTick', (real, fn, ...args) => {
      const spared = typeof fn !== 'function' || process._exiting || calledByNode();
      if (!isFirst || spared) return real(fn, ...args);
      isFirst = false;
      early.push(() => fn(...args));
      real(flush);
    });
    process.getBuiltinModule('v8').promiseHooks.onAfter(flush);
    patch(globalThis, 'queueMicrotask', (real, fn) => real(via((call) => (call(), flush()), fn)));
