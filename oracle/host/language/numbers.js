// Where QuickJS's arithmetic, or its text for a number, differs from V8's.
const core = load('loop/core');

const { apply } = Reflect;
const { abs, floor, max, round, sqrt } = Math;
const { isFinite } = Number;

const APPROXIMATED = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1
  log log1p log2 log10 cbrt hypot`;

const roughly = (value, name) => value * core.standIn(`the last digit of ${name}`, 1, 1 + 2 ** -51);

// V8 scales the squares, and so misses some whole results.
function scaledHypot(args) {
  const largest = max(...args.map(abs));
  return largest && sqrt(args.reduce((sum, value) => sum + (value / largest) * (value / largest), 0)) * largest;
}

// Libraries may differ in the last digit of these functions, so that digit is a stand-in. They agree on
// small whole results.
for (const name of APPROXIMATED.split(/\s+/)) {
  core.replace(Math, name, (engine) => (...args) => {
    const result = apply(engine, undefined, args);
    if (native.isUnknown(result)) return result;
    if (name === 'cbrt' && round(result) ** 3 === args[0]) return round(result);
    const whole = !(result % 1) && abs(result) < 2 ** 53;
    const agreed = name !== 'hypot' || (args.length <= 2 && args.every(isFinite) && scaledHypot(args) === result);
    return whole && agreed ? result : roughly(result, `Math.${name}`);
  });
}

core.replace(globalThis, 'parseInt', (parse) => (text, radix) => {
  const result = parse(native.isUnknown(text) ? text : core.textOf(text), radix);
  const rounded = radix !== undefined && !native.isUnknown(result) && abs(result) >= 2 ** 53;
  return rounded && ![0, 2, 4, 8, 10, 16, 32].includes(radix) ? roughly(result, 'parseInt') : result;
});
Number.parseInt = parseInt;

// The engine does the same for the operator.
if (!core.facts.EXACT_POWER) {
  core.replace(Math, 'pow', (pow) => (base, exponent) =>
    (native.isUnknown(base) || native.isUnknown(exponent) ? pow(base, exponent) : (+base) ** +exponent));
}

// QuickJS leaves the result negative from 64 bits on.
core.replace(BigInt, 'asUintN', (asUintN) => (bits, value) => {
  const result = asUintN(bits, value);
  return result < 0n ? result + (1n << BigInt(Math.trunc(bits))) : result;
});

// The language leaves these digits open. V8 gives them until what is left is below half the gap to the
// next double, and pads a large whole part with zeros. Source: DoubleToRadixCString in conversions.cc.
const { toString } = Number.prototype;
const digit = (value) => '0123456789abcdefghijklmnopqrstuvwxyz'[value];

function halfGap(value) {
  const double = new Float64Array([value]);
  new BigUint64Array(double.buffer)[0]++;
  return max((double[0] - value) / 2, Number.MIN_VALUE);
}

function inRadix(value, radix) {
  let whole = floor(value);
  let rest = value - whole;
  const digits = [];
  for (let error = halfGap(value); rest >= error; ) {
    rest *= radix;
    error *= radix;
    const next = (digits[digits.length] = floor(rest));
    rest -= next;
    if ((rest > 0.5 || (rest === 0.5 && next % 2)) && rest + error > 1) {
      while (digits.length > 0 && ++digits[digits.length - 1] === radix) digits.length--;
      if (digits.length === 0) whole++;
      break;
    }
  }
  let text = digits.length > 0 ? '.' : '';
  for (let i = 0; i < digits.length; i++) text += digit(digits[i]);
  for (; whole / radix >= 2 ** 53; whole /= radix) text = `0${text}`;
  do {
    text = digit(floor(whole % radix)) + text;
    whole = (whole - (whole % radix)) / radix;
  } while (whole > 0);
  return text;
}

core.replace(Number.prototype, 'toString', () => function (radix) {
  const text = apply(toString, this, [radix]);
  if (radix === undefined || native.isUnknown(this) || floor(radix) === 10) return text;
  const value = +this;
  if (!Number.isFinite(value) || Number.isSafeInteger(value)) return text;
  return (value < 0 ? '-' : '') + inRadix(abs(value), floor(radix));
});
