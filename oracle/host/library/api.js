// What the built-in modules share: argument checks, and ways to mark what is not modelled.
const core = load('loop/core');

const INSPECT = Symbol.for('nodejs.util.inspect.custom');

const define = (object, key, value) =>
  Object.defineProperty(object, key, { value, writable: true, configurable: true });

// Makes each member in the space-separated list undecided to read or to set.
function lacks(object, owner, members) {
  for (const member of members.split(' ')) {
    const refuse = () => core.undecided(`${owner}.${member}`);
    Object.defineProperty(object, member, { get: refuse, set: refuse, configurable: true });
  }
}

// Node prints the private state of its own objects, which ours do not share.
function unprintable(object, what) {
  define(object, INSPECT, () => core.undecided(`printing ${what}`));
}

// The text of one of Node's errors holds its code. On Node 10 so does its name.
function showCode(error, code) {
  const title = `${error.name} [${code}]`;
  if (core.atLeast(12, 0)) return define(error, 'toString', () => `${title}: ${error.message}`);
  Object.defineProperty(error, 'code', { enumerable: false });
  return define(error, 'name', title);
}

const invalidType = () => core.error(TypeError, 'ERR_INVALID_ARG_TYPE');

function expectType(value, type) {
  if (typeof value !== type || value === null) throw invalidType();
}

// Returns the options, once sure that they hold nothing but the known keys.
function knownOptions(options, owner, known) {
  if (options === undefined) return {};
  if (options === null || typeof options !== 'object' || Array.isArray(options)) {
    core.undecided(`${owner} with options that are not an object`);
  }
  for (const key in options) {
    if (!known.includes(key)) core.undecided(`the option ${key} of ${owner}`);
  }
  return options;
}

module.exports = {
  INSPECT,
  define,
  lacks,
  unprintable,
  invalidType,
  expectType,
  knownOptions,
  showCode,
};
