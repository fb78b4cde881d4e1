// Where QuickJS's arithmetic, or its text for a number, differs from V8's.
const core = load('loop/core');

const { apply } = Reflect;
const { abs, max, round, sqrt } = Math;
const { isFinite, isSafeInteger } = Number;

const APPROXIMATED = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1
  log log1p log2 log10 cbrt hypot`;

// V8 scales the squares, and so misses some whole results.
function scaledHypot(a = 0, b = 0) {
  const largest = max(abs(a), abs(b));
  return largest && sqrt((a / largest) ** 2 + (b / largest) ** 2) * largest;
}

// Whether every library gives this whole result. For any other function, only 0 and 1 are certain.
const AGREES = {
  __proto__: null,
  log2: (result, [power]) => 2 ** result === power,
  log10: (result, [power]) => Number(`1e${result}`) === power,
  hypot: (result, sides) =>
    sides.length <= 2 && sides.every(isFinite) && scaledHypot(...sides) === result,
};

// Libraries differ in the last digit of these functions (engine/numbers/approximate.c).
for (const name of APPROXIMATED.split(/\s+/)) {
  const what = `the last digit of Math.${name}`;
  const agrees = AGREES[name] ?? ((result) => abs(result) <= 1);
  native.treat(Math[name], native.TREATMENT.COMPUTES);
  core.replace(Math, name, (engine) => (...args) => {
    const result = apply(engine, undefined, args);
    if (native.isUnknown(result)) return result;
    if (name === 'cbrt' && round(result) ** 3 === args[0]) return round(result);
    const exact = isSafeInteger(result) && agrees(result, args);
    return exact ? result : native.approximate(what, result);
  });
}

// The language leaves digits open in any radix but these.
const isExactRadix = (radix) => [undefined, 0, 2, 4, 8, 10, 16, 32].includes(radix);

core.replace(globalThis, 'parseInt', (parse) => (text, radix) => {
  const result = parse(text, radix);
  const exact = isSafeInteger(result) || isExactRadix(radix);
  return exact ? result : native.approximate('the last digit of parseInt', result);
});
Number.parseInt = parseInt;

core.replace(Number.prototype, 'toString', (toString) => function (radix) {
  const text = apply(toString, this, [radix]);
  const exact = isExactRadix(radix) || native.isUnknown(this) || isSafeInteger(+this);
  return exact || !isFinite(+this) ? text : native.opaque('the digits of a number in this radix');
});

// The engine sees to the operator.
if (!core.facts.EXACT_POWER) core.replace(Math, 'pow', () => (base, power) => (+base) ** +power);

// QuickJS leaves the result negative from 64 bits on.
core.replace(BigInt, 'asUintN', (asUintN) => (bits, value) => {
  const result = asUintN(bits, value);
  return result < 0n ? result + (1n << BigInt(Math.trunc(bits))) : result;
});
