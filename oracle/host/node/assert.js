// assert. A message that Node composes itself is unknowable; the verdict and the code are exact.
const core = load('loop/core');
const { lacks, expectType, invalidType } = load('library/api');

const NOTHING = Symbol('nothing thrown');
const deep = (a, b, strict) => load('library/deep-equal')(a, b, strict);
const loosely = (a, b) => a == b || (Number.isNaN(a) && Number.isNaN(b) && core.atLeast(14, 0));

class AssertionError extends Error {}

// `exact` says that Node uses a given message as it is, without adding a difference to it.
function fail(message, exact, fields = {}) {
  if (message instanceof Error) throw message;
  if (message !== undefined && typeof message !== 'string') core.undecided('this assert message');
  const error = core.error(AssertionError, 'ERR_ASSERTION', exact && message ? message : undefined);
  lacks(error, 'AssertionError', 'generatedMessage operator actual expected diff toString');
  for (const [key, value] of Object.entries(fields)) Object.defineProperty(error, key, { value });
  error.name = core.atLeast(12, 0) ? 'AssertionError' : 'AssertionError [ERR_ASSERTION]';
  throw error;
}

const comparison =
  (operator, holds, exact = true) =>
  (...args) => {
    const [actual, expected, message] = args;
    if (args.length < 2 || args.length > 3) core.undecided(`this call of assert.${operator}`);
    if (!holds(actual, expected)) fail(message, exact, { actual, expected });
  };

const matching = (wanted) => (text, pattern) => {
  if (!(pattern instanceof RegExp)) throw invalidType();
  return typeof text === 'string' && pattern.test(text) === wanted;
};

function accepts(error, expected) {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    if (expected.prototype !== undefined && error instanceof expected) return true;
    if (expected === Error || Error.isPrototypeOf(expected)) {
      return core.atLeast(14, 0) ? false : core.undecided('an unexpected error in assert.throws');
    }
    return expected.call({}, error) === true || core.undecided('a refusing validation function');
  }
  const keys = Object(expected) === expected ? Object.keys(expected) : [];
  if (keys.length === 0 || Object(error) !== error) core.undecided('this form of assert.throws');
  if (expected instanceof Error) keys.push('name', 'message');
  return keys.every((key) =>
    expected[key] instanceof RegExp && typeof error[key] === 'string'
      ? expected[key].test(error[key])
      : key in error && deep(error[key], expected[key], true),
  );
}

function expectFailure(error, expected, message) {
  if (error === NOTHING) fail(message, false);
  if (expected === undefined || accepts(error, expected)) return;
  if (!core.atLeast(14, 0) && expected instanceof RegExp) throw error;
  fail(message, false);
}

function expectSuccess(error, ...rest) {
  if (error === NOTHING) return;
  if (rest.length > 0) core.undecided('a filter on assert.doesNotThrow or doesNotReject');
  fail(undefined, false);
}

function thrownBy(action) {
  expectType(action, 'function');
  try {
    action();
  } catch (error) {
    return error;
  }
  return NOTHING;
}

// On Node 10 an await adopts even a native promise, which takes two more turns.
const adopted = (promise) => (core.atLeast(12, 0) ? promise : new Promise((ok) => ok(promise)));

async function rejectionOf(source) {
  const promise = typeof source === 'function' ? source() : source;
  if (native.kindOf(promise) !== 'Promise') core.undecided('this use of assert.rejects');
  try {
    await adopted(promise);
  } catch (error) {
    return error;
  }
  return NOTHING;
}

function ok(value, message) {
  if (!value) fail(message, true, { actual: value, expected: true });
}

const shared = {
  ok,
  strictEqual: comparison('strictEqual', Object.is, !core.atLeast(22, 0)),
  notStrictEqual: comparison('notStrictEqual', (a, b) => !Object.is(a, b)),
  deepStrictEqual: comparison('deepStrictEqual', (a, b) => deep(a, b, true), !core.atLeast(22, 0)),
  notDeepStrictEqual: comparison('notDeepStrictEqual', (a, b) => !deep(a, b, true)),
  fail(message = 'Failed', ...rest) {
    if (rest.length > 0) core.undecided('assert.fail with several arguments');
    fail(message, true);
  },
  ifError(value) {
    if (value != null) fail(undefined, false, { actual: value, expected: null });
  },
  throws: (action, ...rest) => expectFailure(thrownBy(action), ...rest),
  doesNotThrow: (action, ...rest) => expectSuccess(thrownBy(action), ...rest),
  rejects: async (source, ...rest) => expectFailure(await adopted(rejectionOf(source)), ...rest),
  doesNotReject: async (source, ...rest) =>
    expectSuccess(await adopted(rejectionOf(source)), ...rest),
  AssertionError: new Proxy(AssertionError, {
    construct: () => core.undecided('constructing an AssertionError'),
  }),
};
if (core.atLeast(12, 16)) {
  shared.match = comparison('match', matching(true));
  shared.doesNotMatch = comparison('doesNotMatch', matching(false));
}

const variant = (members) =>
  core.guard(
    Object.assign((value, message) => ok(value, message), shared, members),
    'assert',
  );

const strict = variant({
  equal: shared.strictEqual,
  notEqual: shared.notStrictEqual,
  deepEqual: shared.deepStrictEqual,
  notDeepEqual: shared.notDeepStrictEqual,
});
strict.strict = strict;

module.exports = variant({
  equal: comparison('equal', loosely),
  notEqual: comparison('notEqual', (a, b) => !loosely(a, b)),
  deepEqual: comparison('deepEqual', (a, b) => deep(a, b, false)),
  notDeepEqual: comparison('notDeepEqual', (a, b) => !deep(a, b, false)),
  strict,
});
