// How the language's own functions treat numbers that we do not know (engine/numbers), and the
// functions that give such numbers.
const core = load('loop/core');

const { TREATMENT, OPERATION, NOTE, OP } = native;
const TypedArray = Object.getPrototypeOf(Uint8Array);

function treat(object, names, treatment, detail) {
  for (const name of names.split(' ')) native.treat(object[name], treatment, detail);
}

const ROUNDINGS =
  { floor: 'FLOOR', ceil: 'CEILING', round: 'ROUNDED', trunc: 'TRUNCATED', abs: 'MAGNITUDE' };
for (const name in ROUNDINGS) treat(Math, name, TREATMENT.ROUNDS, OPERATION[ROUNDINGS[name]]);
treat(Math, 'min', TREATMENT.PICKS, OPERATION.SMALLER);
treat(Math, 'max', TREATMENT.PICKS, OPERATION.LARGER);
treat(Math, 'sqrt pow', TREATMENT.COMPUTES);
treat(globalThis, 'Number', TREATMENT.CONVERTS, false);
treat(globalThis, 'BigInt', TREATMENT.CONVERTS, true);
for (const owner of [globalThis, Number]) {
  treat(owner, 'isNaN', TREATMENT.TESTS, false);
  treat(owner, 'isFinite', TREATMENT.TESTS, true);
}
treat(Number.prototype, 'toString toFixed toPrecision toExponential', TREATMENT.FORMATS);
treat(BigInt.prototype, 'toString', TREATMENT.FORMATS);

treat(globalThis, 'parseInt parseFloat encodeURI encodeURIComponent', TREATMENT.PARSES);
treat(JSON, 'parse', TREATMENT.PARSES);

treat(globalThis, 'Array Object', TREATMENT.FORCES);
treat(String.prototype, 'includes indexOf lastIndexOf startsWith endsWith split', TREATMENT.FORCES);
treat(RegExp.prototype, 'test exec', TREATMENT.FORCES);
treat(Number, 'isInteger isSafeInteger', TREATMENT.FORCES);
treat(BigInt.prototype, 'valueOf', TREATMENT.FORCES);
treat(Object, 'getPrototypeOf', TREATMENT.FORCES);
treat(TypedArray.prototype, 'indexOf lastIndexOf includes', TREATMENT.FORCES);
treat(Map.prototype, 'get set has delete getOrInsert getOrInsertComputed', TREATMENT.FORCES);
treat(Set.prototype, 'add has delete', TREATMENT.FORCES);

// These look into no text either.
treat(globalThis, 'String Boolean Error TypeError RangeError SyntaxError', TREATMENT.PASSES);
treat(native, 'classOf isUnknown isOpaque hasSource promiseState setExport', TREATMENT.PASSES);
treat(String.prototype, 'concat toString valueOf', TREATMENT.PASSES);
treat(Array.prototype, 'push unshift concat join', TREATMENT.PASSES);
treat(Function.prototype, 'call apply bind', TREATMENT.PASSES);
treat(Promise, 'resolve reject', TREATMENT.PASSES);
treat(Array, 'isArray of', TREATMENT.PASSES);
treat(Object.prototype, 'toString', TREATMENT.PASSES);
native.treat(Function.prototype[Symbol.hasInstance], TREATMENT.PASSES);
treat(Object, 'is', TREATMENT.PASSES); // Its comparison is guarded.

// V8's generator, xorshift128+, which gives its numbers last first in batches.
// Source: V8, src/numbers/math-random.cc and src/base/utils/random-number-generator.h.
const BATCH = 64;
const wrapped = (value) => value & 0xffffffffffffffffn;
const PRECISION = core.facts.RANDOM_HAS_53_BITS ? 53 : 52;
let seeded;

function murmur(hash) {
  for (const factor of [0xff51afd7ed558ccdn, 0xc4ceb9fe1a85ec53n]) {
    hash = wrapped((hash ^ (hash >> 33n)) * factor);
  }
  return hash ^ (hash >> 33n);
}

function nextSeeded(seed) {
  seeded ??= { low: murmur(seed), high: murmur(wrapped(~seed)), batch: [] };
  for (let left = seeded.batch.length ? 0 : BATCH; left > 0; left--) {
    let { low } = seeded;
    low = wrapped(low ^ (low << 23n));
    seeded.low = seeded.high;
    seeded.high ^= low ^ (low >> 17n) ^ (seeded.high >> 26n);
    const bits = core.facts.RANDOM_ADDS_HALVES ? wrapped(seeded.low + seeded.high) : seeded.low;
    seeded.batch.push(Number(bits >> BigInt(64 - PRECISION)) / 2 ** PRECISION);
  }
  return seeded.batch.pop();
}

core.replace(Math, 'random', (random) => () => {
  if (core.settings.seed === undefined) return core.settings.real ? random() : native.chance();
  if (!core.facts.RANDOM_IS_MODELLED) core.undecided('a seed on this Node');
  native.note(NOTE.SEED);
  return nextSeeded(BigInt(Number(core.settings.seed)));
});

// Nothing can notify the only thread, so a wait on the expected value lasts its whole timeout.
const { load: read } = Atomics;
core.replace(Atomics, 'wait', () => (array, index, value, timeout) => {
  if (!(array instanceof Int32Array && array.buffer instanceof SharedArrayBuffer)) {
    core.undecided('Atomics.wait on anything but a shared Int32Array');
  }
  if (read(array, index) !== (value | 0)) return 'not-equal';
  const ms = Math.max(+timeout, 0);
  if (!(ms < 2 ** 40)) core.undecided('an endless Atomics.wait');
  if (ms > 0) native.op(OP.BLOCK, 0, Math.floor(ms), Math.ceil(ms));
  return 'timed-out';
});
