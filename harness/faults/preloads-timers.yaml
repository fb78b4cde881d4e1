# Faults in timers and immediates: rule, name, and code that real Node preloads.

timer-delay-coercion:
  delay-rounds-up: |
    delays((ms) => (typeof ms === 'number' ? Math.ceil(ms) : ms));
  delay-rounds-to-nearest: |
    delays((ms) => (typeof ms === 'number' ? Math.round(ms) : ms));
  delay-saturates: |
    delays((ms) => (ms > 2 ** 31 - 1 ? 2 ** 31 - 1 : ms));
  delay-wraps-at-32-bits: |
    delays((ms) => (typeof ms === 'number' ? ms | 0 : ms));
  delay-ignores-strings: |
    delays((ms) => (typeof ms === 'string' ? 1 : ms));
  negative-delay-loses-its-sign: |
    delays((ms) => (ms < 0 ? -ms : ms));
  zero-delay-is-four: |
    delays((ms) => (ms === 0 ? 4 : ms));
  zero-timeout-is-an-immediate: |
    patch(globalThis, 'setTimeout', (real, fn, ms, ...args) =>
      ms === 0 ? setImmediate(fn, ...args) : real(fn, ms, ...args),
    );

timer-waits-its-delay:
  delay-has-a-4-ms-minimum: |
    delays((ms) => (ms >= 4 ? ms : 4));
  delay-is-doubled: |
    delays((ms) => (ms >= 2 && ms < 1e9 ? ms * 2 : ms));
  delay-is-halved: |
    delays((ms) => (ms >= 2 && ms < 1e9 ? ms / 2 : ms));
  delay-is-a-tenth-longer: |
    delays((ms) => (ms >= 2 && ms < 1e9 ? ms * 1.1 : ms));
  delay-is-2-ms-longer: |
    delays((ms) => (ms >= 1 && ms < 1e9 ? Number(ms) + 2 : 3));
  delay-is-1-ms-longer: |
    delays((ms) => (ms >= 1 && ms < 1e9 ? Number(ms) + 1 : 2));
  delay-is-rounded-to-even: |
    delays((ms) => (ms >= 2 && ms < 1e9 ? 2 * Math.ceil(ms / 2) : ms));
  long-timer-holds-nothing: |
    patch(globalThis, 'setTimeout', (real, fn, ms, ...args) =>
      ms > 50 ? real(fn, ms, ...args).unref() : real(fn, ms, ...args),
    );
  long-delay-is-capped: |
    delays((ms) => (ms > 100 && ms < 2 ** 31 ? 100 : ms));
  nested-timers-are-clamped: |
    let depth = 0;
    patch(globalThis, 'setTimeout', (real, fn, ms, ...args) => {
      const level = depth + 1;
      const run = via((call) => {
        depth = level;
        call();
        depth = 0;
      }, fn);
      return real(run, level > 5 && ms < 4 ? 4 : ms, ...args);
    });
  timeout-drops-arguments: |
    patch(globalThis, 'setTimeout', (real, fn, ms) => real(fn, ms));
  timeout-loses-its-receiver: |
    patch(globalThis, 'setTimeout', (real, fn, ...rest) =>
      real(typeof fn === 'function' ? (...args) => fn(...args) : fn, ...rest),
    );
  promise-timer-ignores-its-delay: |
    patch(sleeps, 'setTimeout', (real, ms, ...rest) => real(1, ...rest));

timer-list-runs-as-a-batch:
  delay-is-1-ms-shorter: |
    delays((ms) => (ms >= 2 && ms < 1e9 ? ms - 1 : ms));
  delay-is-a-tenth-shorter: |
    delays((ms) => (ms >= 2 && ms < 1e9 ? Math.ceil(ms * 0.9) : ms));

same-delay-in-order:
  promise-timer-resumes-in-an-immediate: |
    patch(sleeps, 'setTimeout', (real, ...args) =>
      real(...args).then((value) => sleeps.setImmediate(value)),
    );

check-before-next-timers:
  timer-callback-runs-in-an-immediate: |
    runsInAnImmediate('setTimeout', 'clearTimeout');
  immediate-is-a-timer: |
    patch(globalThis, 'setImmediate', (real, fn, ...args) => setTimeout(fn, 0, ...args));
    globalThis.clearImmediate = clearTimeout;
  immediate-one-iteration-late: |
    runsInAnImmediate('setImmediate', 'clearImmediate');

timers-before-first-poll:
  interval-callback-runs-in-an-immediate: |
    runsInAnImmediate('setInterval', 'clearInterval');

ticks-before-microtasks:
  timer-callback-is-a-microtask: |
    patch(globalThis, 'setTimeout', (real, fn, ...rest) => real(via(queueMicrotask, fn), ...rest));
  interval-callback-is-a-microtask: |
    patch(globalThis, 'setInterval', (real, fn, ...rest) => real(via(queueMicrotask, fn), ...rest));
  immediate-callback-is-a-microtask: |
    patch(globalThis, 'setImmediate', (real, fn, ...rest) =>
      real(via(queueMicrotask, fn), ...rest),
    );

throw-restarts-timer-pass:
  timer-callback-is-a-tick: |
    patch(globalThis, 'setTimeout', (real, fn, ...rest) => real(via(nextTick, fn), ...rest));
  interval-dies-of-a-throw: |
    patch(globalThis, 'setInterval', (real, fn, ...rest) => {
      const guard = (call) => {
        try {
          call();
        } catch (error) {
          clearTimeout(timer);
          throw error;
        }
      };
      const timer = real(via(guard, fn), ...rest);
      return timer;
    });

throw-continues-immediates:
  immediate-callback-is-a-tick: |
    patch(globalThis, 'setImmediate', (real, fn, ...rest) => real(via(nextTick, fn), ...rest));

interval-counts-from-callback-start:
  interval-counts-from-callback-end: |
    patch(globalThis, 'setInterval', (real, fn, ...rest) => {
      const timer = real(
        via((call) => {
          call();
          nextTick(() => timer.refresh());
        }, fn),
        ...rest,
      );
      return timer;
    });

clear-cancels:
  clear-timeout-does-nothing: |
    patch(globalThis, 'clearTimeout', () => {});
  clear-interval-only-unrefs: |
    patch(globalThis, 'clearInterval', (real, timer) => void timer?.unref?.());
  clear-immediate-does-nothing: |
    patch(globalThis, 'clearImmediate', () => {});
  clear-timeout-waits-for-an-immediate: |
    patch(globalThis, 'clearTimeout', (real, timer) => void setImmediate(real, timer).unref());
  clear-timeout-waits-for-a-tick: |
    patch(globalThis, 'clearTimeout', (real, timer) => nextTick(real, timer));
  clear-immediate-waits-for-a-tick: |
    patch(globalThis, 'clearImmediate', (real, immediate) => nextTick(real, immediate));
  clear-timeout-ignores-ids: |
    patch(globalThis, 'clearTimeout', (real, timer) =>
      real(typeof timer === 'object' ? timer : undefined),
    );
  clear-interval-ignores-ids: |
    patch(globalThis, 'clearInterval', (real, timer) =>
      real(typeof timer === 'object' ? timer : undefined),
    );
  clear-timeout-ignores-intervals: |
    patch(globalThis, 'clearTimeout', (real, timer) => real(timer?._repeat ? undefined : timer));
  clear-spares-overdue-timers: |
    patch(globalThis, 'setTimeout', (real, fn, ms, ...args) =>
      Object.assign(real(fn, ms, ...args), { due: Date.now() + ms + 1 }),
    );
    patch(globalThis, 'clearTimeout', (real, timer) =>
      real(Date.now() > timer?.due ? undefined : timer),
    );
  close-does-nothing: |
    Timeout.close = function () {
      return this;
    };
  timeout-dispose-does-nothing: |
    Timeout[Symbol.dispose] = () => {};
  immediate-dispose-does-nothing: |
    Immediate[Symbol.dispose] = () => {};
  promise-timer-ignores-its-signal: |
    patch(sleeps, 'setTimeout', (real, ms, value, options) =>
      real(ms, value, { ...options, signal: undefined }),
    );

refresh-restarts:
  refresh-does-nothing: |
    Timeout.refresh = function () {
      return this;
    };
  refresh-does-not-revive: |
    patch(Timeout, 'refresh', function (real) {
      return this._destroyed ? this : real();
    });
  refresh-references-the-timer: |
    patch(Timeout, 'refresh', (real) => real().ref());
  refresh-returns-nothing: |
    patch(Timeout, 'refresh', (real) => void real());
  refresh-skips-intervals: |
    patch(Timeout, 'refresh', function (real) {
      return this._repeat ? this : real();
    });

unref-does-not-hold-the-loop:
  timer-unref-does-nothing: |
    Timeout.unref = function () {
      return this;
    };
  timer-ref-does-nothing: |
    Timeout.ref = function () {
      return this;
    };
  timer-unref-cancels: |
    Timeout.unref = Timeout.close;
  timer-has-ref-is-always-true: |
    Timeout.hasRef = () => true;
  timer-unref-is-counted: |
    patch(Timeout, 'unref', function (real) {
      this.unrefs = (this.unrefs ?? 0) + 1;
      return real();
    });
    patch(Timeout, 'ref', function (real) {
      return --this.unrefs > 0 ? this : real();
    });
  immediate-unref-does-nothing: |
    Immediate.unref = function () {
      return this;
    };
  immediate-ref-does-nothing: |
    Immediate.ref = function () {
      return this;
    };
  immediate-unref-cancels: |
    Immediate.unref = function () {
      clearImmediate(this);
      return this;
    };
  immediate-has-ref-is-always-true: |
    Immediate.hasRef = () => true;
  promise-timer-ignores-ref: |
    patch(sleeps, 'setTimeout', (real, ms, value, options) =>
      real(ms, value, { ...options, ref: true }),
    );
  timeout-signal-holds-the-loop: |
    patch(AbortSignal, 'timeout', (real, ms) => (setTimeout(() => {}, ms), real(ms)));

loop-ends-when-idle:
  interval-holds-nothing: |
    patch(globalThis, 'setInterval', (real, ...args) => real(...args).unref());
  immediate-holds-nothing: |
    patch(globalThis, 'setImmediate', (real, ...args) => real(...args).unref());
  loop-gets-one-more-turn: |
    process.once('beforeExit', () => setImmediate(() => {}));

immediates-in-order:
  immediates-reversed: |
    reverse(globalThis, 'setImmediate');
  immediate-drops-arguments: |
    patch(globalThis, 'setImmediate', (real, fn) => real(fn));
  promise-immediate-is-a-timer: |
    patch(sleeps, 'setImmediate', (real, ...args) => sleeps.setTimeout(0, ...args));
  scheduler-yield-is-a-microtask: |
    patch(sleeps.scheduler, 'yield', async () => {});

interval-repeats:
  interval-fires-once: |
    patch(globalThis, 'setInterval', (real, ...args) => setTimeout(...args));
  interval-starts-at-once: |
    patch(globalThis, 'setInterval', (real, fn, ms, ...args) => {
      nextTick(fn, ...args);
      return real(fn, ms, ...args);
    });
  interval-drops-arguments: |
    patch(globalThis, 'setInterval', (real, fn, ms) => real(fn, ms));

unref-keeps-its-place:
  timer-unref-restarts-the-delay: |
    patch(Timeout, 'unref', function (real) {
      return this._destroyed ? real() : real().refresh();
    });
