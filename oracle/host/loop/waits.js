// Date on the host's clock, and Atomics.wait as a wait of the main thread.
const core = load('loop/core');

// The two epochs differ in every field of a date.
const now = () => core.standIn('the date', 1700000000000, 1811129111777) + native.now();

function date(engineDate) {
  engineDate.now = now;
  const modelled = new Proxy(engineDate, {
    apply: () => core.unknowable('the time zone'),
    construct: (_, args, target) =>
      Reflect.construct(engineDate, args.length ? args : [now()], target),
  });
  engineDate.prototype.constructor = modelled;
  return modelled;
}

// Nothing can notify the only thread, so a wait on the expected value lasts its whole timeout.
function atomics(engineAtomics) {
  const { load: read } = engineAtomics;
  engineAtomics.wait = (array, index, value, timeout) => {
    if (!(array instanceof Int32Array && array.buffer instanceof SharedArrayBuffer)) {
      core.undecided('Atomics.wait on anything but a shared Int32Array');
    }
    if (read(array, index) !== (value | 0)) return 'not-equal';
    const ms = Math.max(+timeout, 0);
    if (!(ms < 2 ** 40)) core.undecided('an endless Atomics.wait');
    if (ms > 0) native.op(core.OP.BLOCK, 0, Math.floor(ms), Math.ceil(ms));
    return 'timed-out';
  };
  native.lazy(engineAtomics, 'waitAsync', () => core.undecided('Atomics.waitAsync'));
  return engineAtomics;
}

module.exports = { date, atomics };
