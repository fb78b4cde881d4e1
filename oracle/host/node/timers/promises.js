const core = load('loop/core');
const { knownOptions } = load('library/api');

if (!core.atLeast(15, 0)) throw core.error(Error, 'MODULE_NOT_FOUND');

const { setTimeout, setImmediate, setInterval } = load('library/timer-promises');

const scheduler = {
  yield: () => setImmediate(),
  wait: (delay, options) =>
    setTimeout(delay, undefined, knownOptions(options, 'scheduler.wait', ['signal'])),
};

module.exports = core.guard(
  { setTimeout, setImmediate, setInterval, scheduler: core.guard(scheduler, 'scheduler') },
  'timers/promises',
);
