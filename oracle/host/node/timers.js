const core = load('loop/core');
const { Timeout, Immediate, ...functions } = load('loop/timers');

module.exports = core.guard(
  {
    ...functions,
    get promises() {
      return core.atLeast(20, 0) ? load('node/timers/promises') : core.undecided('timers.promises');
    },
  },
  'timers',
);
