const core = load('loop/core');

const members = {
  now() {
    if (this !== performance) core.undecided('performance.now without its object');
    return load('loop/clock').sinceStart();
  },
  toJSON: () => core.undecided('performance.toJSON'),
};
const performance = core.guard(members, 'performance');

module.exports = core.guard({ performance }, 'perf_hooks');
