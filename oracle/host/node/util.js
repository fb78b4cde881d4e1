const core = load('loop/core');
const { INSPECT, define, lacks, expectType } = load('library/api');

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

// The timers take their callback first, so Node has its own promise forms of them.
function ownPromiseForm(original) {
  const { setTimeout, setImmediate } = load('loop/timers');
  if (original !== setTimeout && original !== setImmediate) return original[PROMISIFIED];
  return load('library/timer-promises')[original === setTimeout ? 'setTimeout' : 'setImmediate'];
}

function promisify(original) {
  expectType(original, 'function');
  const custom = ownPromiseForm(original);
  if (custom) {
    expectType(custom, 'function');
    return define(custom, PROMISIFIED, custom);
  }
  function promised(...args) {
    return new Promise((resolve, reject) => {
      const done = (error, value) => (error ? reject(error) : resolve(value));
      Reflect.apply(original, this, [...args, done]);
    });
  }
  for (const key of ['name', 'length']) define(promised, key, original[key]);
  return Object.assign(define(promised, PROMISIFIED, promised), original);
}
promisify.custom = PROMISIFIED;

function falsyRejection(reason) {
  const message = 'Promise was rejected with falsy value';
  return Object.assign(core.error(Error, 'ERR_FALSY_VALUE_REJECTION', message), { reason });
}

function callbackify(original) {
  expectType(original, 'function');
  function calling(...args) {
    const callback = args.pop();
    expectType(callback, 'function');
    const report = (...results) => core.nextTick(() => Reflect.apply(callback, this, results));
    Reflect.apply(original, this, args).then(
      (value) => void report(null, value),
      (reason) => void report(reason || falsyRejection(reason)),
    );
  }
  lacks(calling, 'a callbackified function', 'name length');
  return calling;
}

function inherits(child, parent) {
  expectType(child, 'function');
  expectType(parent?.prototype, 'object');
  define(child, 'super_', parent);
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

const inspect = (...args) => load('library/inspect').inspect(...args);
inspect.custom = INSPECT;
lacks(inspect, 'util.inspect', 'defaultOptions colors styles replDefaults');

const isKind = (kind) => (value) => native.kindOf(value) === kind;
const types = {
  isPromise: isKind('Promise'),
  isDate: isKind('Date'),
  isRegExp: isKind('RegExp'),
  isMap: isKind('Map'),
  isSet: isKind('Set'),
  isWeakMap: isKind('WeakMap'),
  isWeakSet: isKind('WeakSet'),
  isNativeError: isKind('Error'),
  isUint8Array: isKind('Uint8Array'),
  isArrayBuffer: isKind('ArrayBuffer'),
};

const util = {
  promisify,
  callbackify,
  inherits,
  inspect,
  format: (...args) => load('library/format').format(...args),
  isDeepStrictEqual: (a, b) => load('library/deep-equal')(a, b, true),
  types: core.guard(types, 'util.types'),
};
for (const name of core.atLeast(12, 0) ? ['TextEncoder', 'TextDecoder'] : []) {
  Object.defineProperty(util, name, { get: () => load('web/text')[name], enumerable: true });
}

module.exports = core.guard(util, 'util');
