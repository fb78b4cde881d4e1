const { isObject } = load('loop/core');
const stacks = load('language/stacks');
const { triggerUncaughtException } = load('loop/lifetime');

module.exports = {
  triggerUncaughtException,
  setPrepareStackTraceCallback: (prepare) => void (stacks.prepare = prepare),
  noSideEffectsToString: (value) =>
    (isObject(value) ? native.opaque("the engine's text for an object") : String(value)),
  getErrorSourcePositions: () => undefined,
};
