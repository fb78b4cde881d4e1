# Loops that differ from Node yet keep every promise of its docs. Observed cases must catch each,
# and `loop-harness faults --levels` shows that no spec or documented case does.

same-delay-in-order:
  timers-are-late-by-varying-amounts: |
    let count = 0;
    delays((ms) => (ms >= 1 && ms < 1e9 ? Number(ms) : 1) + [12, 8, 4, 0][count++ % 4]);

timers-before-first-poll:
  due-timer-waits-for-the-immediates: |
    patch(globalThis, 'setTimeout', (real, fn, ...rest) => {
      // Putting the timer off by refresh() leaves it open to clearTimeout.
      const whenIdle = (call) =>
        process.getActiveResourcesInfo().includes('Immediate') ? timer.refresh() : call();
      const timer = real(via(whenIdle, fn), ...rest);
      return timer;
    });

pool-has-four-workers:
  pool-size-is-ignored: |
    require('fs').stat('.', () => {});
    // The pool has started, so setting 'UV_THREADPOOL_SIZE' comes too late.

unref-keeps-its-place:
  unreferenced-immediate-never-runs: |
    const released = new WeakSet();
    patch(Immediate, 'unref', function (real) {
      released.add(this);
      return real();
    });
    patch(Immediate, 'ref', function (real) {
      released.delete(this);
      return real();
    });
    patch(globalThis, 'setImmediate', (real, fn, ...args) => {
      const immediate = real(via((call) => released.has(immediate) || call(), fn), ...args);
      return immediate;
    });

life-is-tested-once-per-iteration:
  loop-always-makes-one-iteration: |
    setImmediate(() => {});
    // It shows where a case calls 'unref'.

library-turns:
  library-takes-extra-ticks: |
    // Node's own modules call process.nextTick, in any case that uses 'require' or 'EventTarget'.
    patch(process, 'nextTick', (real, ...args) => {
      if (calledByNode()) real(queueMicrotask, () => real(...args));
      else real(...args);
    });
  library-promises-take-extra-turns: |
    const late = (real, ...args) => real(...args).then().then().then();
    patch(EventEmitter, 'once', late);
    for (const name of ['access', 'readFile', 'stat']) patch(fs.promises, name, late);
    for (const name of ['setTimeout', 'setImmediate']) patch(sleeps, name, late);
