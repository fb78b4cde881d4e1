const library = load('library/modules');

const now = () => native.now(native.CLOCK.FINE);

// Node subtracts an origin that it reads from a typed array.
library.adapt('internal/perf/utils', {
  after(exports) {
    exports.now = now;
    exports.getTimeOriginTimestamp &&= () => native.unknowable('the date', 1.7e12, 4.1e12);
  },
});

module.exports = { now, markBootstrapComplete() {}, setupObservers() {} };
