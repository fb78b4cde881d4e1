const stacks = load('language/stacks');
const { triggerUncaughtException } = load('loop/lifetime');

const isPlain = (value) => Object(value) !== value;

module.exports = {
  triggerUncaughtException,
  setPrepareStackTraceCallback: (prepare) => void (stacks.prepare = prepare),
  noSideEffectsToString: (value) =>
    isPlain(value) ? String(value) : native.opaque("the engine's text for an object"),
  getErrorSourcePositions: () => undefined,
};
