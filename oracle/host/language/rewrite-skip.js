// The closed form of a counting loop that rewrite-count.js has found, exact to the last bit.

const { isSafeInteger } = Number;
const { abs, floor, log2, max, min } = Math;

const LONG = 1e6; // turns; the engine counts as many steps as a long computation
const SPARE = 2; // turns left to the loop itself, whichever way its test and body are arranged

// A function that the program has put there has no name, or a prototype.
const isMath = (fn) => typeof fn === 'function' && Math[fn.name] === fn && !('prototype' in fn);

// Whether arithmetic on these values, and calls of these functions, have no effect.
const plain = (numbers, functions) =>
  numbers.every((value) => typeof value === 'number') && functions.every(isMath);

// Adds first, first + step, ... to sum, `turns` times, rounding as doubles do. All are whole and
// no term is negative. Between two powers of two a sum is rounded to multiples of
// one unit, so the rounding errors repeat once the terms and the sum have the same low bits again.
function roundedSum(sum, first, step, turns) {
  const exact = (count) => {
    const n = BigInt(count);
    return n * BigInt(first) + (BigInt(step) * n * (n - 1n)) / 2n;
  };
  while (turns > 0) {
    const bits = max(53, BigInt(sum).toString(2).length);
    const period = 4 * 2 ** (bits - 53);
    const count = min(period, turns);
    const before = BigInt(sum);
    const expected = before + exact(count);
    for (let turn = 0; turn < count; turn++, turns--, first += step) sum += first;
    if ((BigInt(sum) - before) % BigInt(period / 2) !== 0n) continue;
    const error = BigInt(sum) - expected;
    const room = 2n ** BigInt(bits) - BigInt(period * period) - BigInt(sum);
    let periods = 0;
    for (let more = 2 ** floor(log2(turns / period + 1)); more >= 1; more /= 2) {
      const trial = periods + more;
      const fits = trial * period <= turns && exact(trial * period) + BigInt(trial) * error < room;
      if (fits) periods = trial;
    }
    sum = Number(BigInt(sum) + exact(periods * period) + BigInt(periods) * error);
    first += step * (periods * period);
    turns -= periods * period;
  }
  return sum;
}

// The variables' values near the end of the loop, or as they are if those cannot be proved.
// Each addition is [value, sign, amount], in the order of a turn; a null amount is the counter.
function skip(additions, counterIndex, operator, limit) {
  const unchanged = additions.map(([value]) => value);
  const [counter, sign, amount] = additions[counterIndex];
  const step = sign * amount;
  const distance = (limit - counter) / step;
  const [test, rises] = [operator[0], step > 0];
  const approaches = test === '!' ? isSafeInteger(distance) : (test === '<') === rises;
  const turns = floor(distance) - SPARE;
  if (!approaches || !isSafeInteger(turns) || turns < LONG) return unchanged;
  if (![counter, step, counter + step * turns].every(isSafeInteger)) return unchanged;

  const values = additions.map(([value, direction, size], index) => {
    const first = direction * (size ?? (index > counterIndex ? counter + step : counter));
    const growth = size === null ? direction * step : 0;
    const last = first + growth * turns;
    if (![value, first, last].every(isSafeInteger) || first * last < 0) return NaN;
    if (first === 0 && growth === 0) return value;
    if (isSafeInteger(abs(value) + max(abs(first), abs(last)) * turns)) {
      return value + first * turns + growth * ((turns * (turns - 1)) / 2);
    }
    const side = first + last < 0 ? -1 : 1;
    return value * side < 0 ? NaN : side * roundedSum(abs(value), abs(first), side * growth, turns);
  });
  if (values.some(Number.isNaN)) return unchanged;
  native.op(native.OP.BLOCK, 0, 0, Infinity);
  return values;
}

module.exports = { plain, skip };
