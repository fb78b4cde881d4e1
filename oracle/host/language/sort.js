// Sorting, comparison for comparison as V8 does it, which shows when a comparator counts, prints
// or is inconsistent. Arrays use Timsort, and typed arrays a merge sort.
// Source: V8, third_party/v8/builtins/array-sort.tq and src/builtins/typed-array-sort.tq.
const core = load('loop/core');

const { facts } = core;
const { apply } = Reflect;
const { max, min } = Math;
const LONGEST_UNSTABLE = 10; // Before sorting was stable, longer arrays went to a quicksort.
const SHORTEST_WITH_RUN = facts.SORT_SKIPS_SHORT_RUNS ? 8 : 2;
const WINS_TO_GALLOP = 7;

// The index in items[low, high) of the first item that is not `before`.
function bisect(items, low, high, before) {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (before(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

// The same, found in doubling steps from the near end of a run.
function gallop({ items, low, high }, forward, before) {
  const near = forward ? low : high - 1;
  const at = (offset) => (forward ? near + offset : near - offset);
  if (before(items[near]) !== forward) return forward ? low : high;
  let passed = 0;
  const next = () => min(2 * passed + 1, high - low);
  while (next() < high - low && before(items[at(next())]) === forward) passed = next();
  const [from, to] = forward ? [at(passed), at(next())] : [at(next()), at(passed)];
  return bisect(items, from + 1, to, before);
}

const copyOf = (items, low, high) => ({ items: items.slice(low, high), low: 0, high: high - low });
const size = (run) => run.high - run.low;

// Merges two neighbouring runs, from the front if the first is the shorter.
function merge(state, left, right) {
  const { items, order } = state;
  const upTo = (key) => (item) => !(order(key, item) < 0);
  const below = (key) => (item) => order(item, key) < 0;
  const low = gallop(left, true, upTo(items[right.low]));
  if (low === left.high) return;
  const high = gallop(right, false, below(items[left.high - 1]));
  if (high === right.low) return;
  const a = copyOf(items, low, left.high);
  const b = copyOf(items, right.low, high);
  const forward = size(a) <= size(b);
  // The gallops have shown which runs give the first and the last item.
  const [first, last] = forward ? [b, a] : [a, b];
  const head = (run) => run.items[forward ? run.low : run.high - 1];
  let to = forward ? low : high;
  const take = (run, count) => {
    for (let i = 0; i < count; i++) {
      if (forward) items[to++] = run.items[run.low++];
      else items[--to] = run.items[--run.high];
    }
    return size(first) > 0 && size(last) > 1;
  };
  const leap = (run, before) =>
    (forward ? gallop(run, true, before) - run.low : run.high - gallop(run, false, before));

  let more = take(first, 1);
  while (more) {
    for (let wins = 0, leader; more && wins < state.winsToGallop; ) {
      const winner = order(head(b), head(a)) < 0 ? first : last;
      wins = winner === leader ? wins + 1 : 1;
      more = take((leader = winner), 1);
    }
    if (more) state.winsToGallop++;
    for (let wins = WINS_TO_GALLOP; more && wins >= WINS_TO_GALLOP; ) {
      state.winsToGallop = max(1, state.winsToGallop - 1);
      wins = leap(a, upTo(head(b)));
      more = take(a, wins) && take(b, 1);
      const others = more ? leap(b, below(head(a))) : 0;
      more &&= take(b, others) && take(a, 1);
      wins = max(wins, others);
    }
    if (more) state.winsToGallop++;
  }
  take(first, size(first));
  take(last, size(last));
}

// The end of the run that starts at `low`, which is reversed if it descends.
function endOfRun({ items, order }, low) {
  if (low + 1 === items.length || items.length < SHORTEST_WITH_RUN) return low + 1;
  const descends = order(items[low + 1], items[low]) < 0;
  let end = low + 2;
  while (end < items.length && order(items[end], items[end - 1]) < 0 === descends) end++;
  if (descends) items.slice(low, end).forEach((item, i) => (items[end - 1 - i] = item));
  return end;
}

function insert({ items, order }, low, index) {
  const item = items[index];
  let place = index;
  if (facts.STABLE_SORT) place = bisect(items, low, index, (other) => !(order(item, other) < 0));
  else while (place > low && order(items[place - 1], item) > 0) place--;
  items.copyWithin(place + 1, place, index);
  items[place] = item;
}

function shortestRun(length) {
  let odd = 0;
  for (; length >= 64; length >>= 1) odd |= length & 1;
  return length + odd;
}

function timsort(items, order) {
  const state = { items, order, winsToGallop: WINS_TO_GALLOP };
  const runs = [];
  const mergeAt = (index) => {
    merge(state, runs[index], runs[index + 1]);
    runs[index].high = runs.splice(index + 1, 1)[0].high;
  };
  const outweighs = (n) => n < 2 || size(runs[n - 2]) > size(runs[n - 1]) + size(runs[n]);
  const cheaper = (n) => (n > 0 && size(runs[n - 1]) < size(runs[n + 1]) ? n - 1 : n);
  for (let low = 0, high; low < items.length; low = high) {
    high = facts.STABLE_SORT ? endOfRun(state, low) : 1;
    const end = min(low + shortestRun(items.length), items.length);
    while (high < end) insert(state, low, high++);
    runs.push({ items, low, high });
    for (let n; (n = runs.length - 2) >= 0; ) {
      if (!outweighs(n + 1) || !outweighs(n)) mergeAt(cheaper(n));
      else if (size(runs[n]) <= size(runs[n + 1])) mergeAt(n);
      else break;
    }
  }
  while (runs.length > 1) mergeAt(cheaper(runs.length - 2));
}

function byText(a, b) {
  const [left, right] = [`${a}`, `${b}`];
  if (native.isOpaque(left + right)) core.unknowable('text that cannot be known');
  return left < right ? -1 : +(left > right);
}

const isOrdinary = (array) =>
  native.classOf(array) === native.CLASS.Array && Object.isExtensible(array);
const isPlain = (item) => !core.isObject(item) && !native.isOpaque(item) && !native.isUnknown(item);
const isValid = (compare) => compare === undefined || typeof compare === 'function';

function sortArray(self, compare, engineSort) {
  if (self == null || !isValid(compare)) throw core.engineError(TypeError);
  core.needArrayMethods();
  // No code of the program's can watch this sort.
  if (!compare && native.isDense(self) && self.every(isPlain)) return apply(engineSort, self, []);
  const array = Object(self);
  const length = Math.trunc(array.length) || 0;
  if (length < 2) return array;
  const isModelled = facts.STABLE_SORT || (length <= LONGEST_UNSTABLE && isOrdinary(array));
  if (!isModelled) core.undecided('this sort on this Node');
  const items = [];
  let present = 0;
  for (let i = 0; i < length; i++) {
    if (!(i in array)) continue;
    const item = array[i];
    present++;
    if (item !== undefined) items.push(item);
  }
  const numeric = facts.STABLE_SORT ? (a, b) => +compare(a, b) : compare;
  timsort(items, compare ? numeric : byText);
  for (let i = 0; i < length; i++) {
    if (i < present) array[i] = items[i];
    else delete array[i];
  }
  return array;
}

function mergeSorted(items, order) {
  if (items.length < 2) return items;
  const left = mergeSorted(items.slice(0, items.length >> 1), order);
  const right = mergeSorted(items.slice(items.length >> 1), order);
  let [i, j] = [0, 0];
  const isRightNext = () => i === left.length || (j < right.length && order(left[i], right[j]) > 0);
  return items.map(() => (isRightNext() ? right[j++] : left[i++]));
}

function sortTyped(array, compare, engineSort) {
  if (typeof compare !== 'function') return apply(engineSort, array, [compare]);
  if (!facts.STABLE_SORT) core.undecided('sorting a typed array on this Node');
  mergeSorted([...array], (a, b) => +compare(a, b)).forEach((item, i) => (array[i] = item));
  return array;
}

const copyTyped = (array) => new globalThis[array[Symbol.toStringTag]](array);
const copyArray = (array) => Array.from({ length: array.length }, (_, index) => array[index]);

for (const [prototype, sort, copy] of [
  [Array.prototype, sortArray, copyArray],
  [Object.getPrototypeOf(Uint8Array.prototype), sortTyped, copyTyped],
]) {
  const engineSort = prototype.sort;
  core.replace(prototype, 'sort', () => function (by) { return sort(this, by, engineSort); });
  core.replace(prototype, 'toSorted', () => function (compare) {
    return sort(isValid(compare) ? copy(this) : this, compare, engineSort);
  });
}
