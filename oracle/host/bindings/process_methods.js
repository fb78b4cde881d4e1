// Source: src/node_process_methods.cc.
const core = load('loop/core');
const library = load('library/modules');
const { exit } = load('loop/lifetime');

const fineMs = () => native.now(native.CLOCK.FINE);
const READING = native.privateSymbol('reading');

// Node's own passes the time through a typed array, which cannot hold an unknown number.
function hrtime(earlier) {
  const now = fineMs();
  const isValid = earlier === undefined || (Array.isArray(earlier) && earlier.length === 2);
  if (!isValid) core.undecided('this call of hrtime');
  const ms = earlier ? now - (earlier[READING] ?? earlier[0] * 1e3 + earlier[1] / 1e6) : now;
  const seconds = Math.floor(ms / 1e3);
  const pair = [seconds, Math.floor((ms - seconds * 1e3) * 1e6)];
  if (earlier === undefined) pair[READING] = now;
  return pair;
}

function hrtimeBigInt() {
  const ns = (fineMs() + 1) * 1e6; // Its origin lies before the start, so it is never zero.
  return native.isUnknown(ns) ? native.toBig(ns) : BigInt(Math.floor(ns));
}

library.adapt('internal/process/per_thread', {
  after(exports) {
    if (exports.hrtime) Object.assign(exports, { hrtime, hrtimeBigInt });
    const { wrapProcessMethods: wrap } = exports;
    exports.wrapProcessMethods = (...args) => ({ ...wrap(...args), hrtime, hrtimeBigInt });
  },
});

module.exports = {
  reallyExit: exit,
  hrtime,
  hrtimeBigInt,
  cwd: () => core.settings.cwd ?? '/',
  uptime: () => fineMs() / 1e3,
  _kill: (pid, signal) => load('bindings/signal_wrap').kill(pid, signal),
  _rawDebug() {},
};
