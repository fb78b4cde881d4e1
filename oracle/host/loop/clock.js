// The clocks that are finer than a millisecond. The model knows whole milliseconds only, so the
// origins and the fraction are stand-ins: output that shows any of them is undecided.
const core = load('loop/core');

let readings = 0;

function fine() {
  readings++;
  const fraction = (0.4 * readings) / (readings + 3);
  return native.now() + fraction * core.standIn('fractions of a millisecond', 0, 1);
}

module.exports = {
  sinceStart: () => fine() + core.standIn('the time that Node takes to start', 30, 47),
  nanoseconds: () => Math.round((fine() + core.standIn('the time since boot', 5e6, 7654321)) * 1e6),
};
