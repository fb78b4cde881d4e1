// No debugger is attached, so of each console method only Node's half does anything.
const { apply } = Reflect;

module.exports = {
  consoleCall(_, nodeMethod, ...args) {
    return apply(nodeMethod, this, args);
  },
  isEnabled: () => false,
  url() {},
};
