// Array.prototype.sort with a comparator. Engines compare in different orders, which shows when the
// comparator prints or is inconsistent, so a short array is sorted step by step as V8 does.
const core = load('loop/core');

const modern = core.facts.STABLE_SORT;
const LONGEST_BY_INSERTION = modern ? 63 : 10;
const SHORTEST_WITH_RUN = core.facts.SORT_SKIPS_SHORT_RUNS ? 8 : 2;

// Returns the length of the sorted run at the start, after reversing it if it descends.
function firstRun(items, order) {
  const descendsAt = (index) => order(items[index], items[index - 1]) < 0;
  const descends = descendsAt(1);
  let length = 2;
  while (length < items.length && descendsAt(length) === descends) length++;
  if (descends) items.unshift(...items.splice(0, length).reverse());
  return length;
}

function placeByHalving(items, end, order) {
  let [low, high] = [0, end];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (order(items[end], items[middle]) < 0) high = middle;
    else low = middle + 1;
  }
  return low;
}

function placeByStepping(items, end, order) {
  let at = end;
  while (at > 0 && order(items[at - 1], items[end]) > 0) at--;
  return at;
}

// A long array is left to the engine, which is right for any consistent, silent comparator.
function checked(compare) {
  return (a, b) => {
    const result = compare(a, b);
    if (typeof result !== 'number' || result !== result || (!modern && result === 0 && a !== b)) {
      core.undecided('sorting a long array in an order that the comparator leaves open');
    }
    return result;
  };
}

module.exports = (array, compare, engineSort) => {
  const short = Array.isArray(array) && array.length <= LONGEST_BY_INSERTION;
  if (!short || array.includes(undefined)) return engineSort.call(array, checked(compare));
  const items = [...array];
  const order = (a, b) => +compare(a, b);
  const place = modern ? placeByHalving : placeByStepping;
  const sorted = modern && items.length >= SHORTEST_WITH_RUN ? firstRun(items, order) : 1;
  for (let end = sorted; end < items.length; end++) {
    const at = place(items, end, order);
    items.splice(at, 0, ...items.splice(end, 1));
  }
  items.forEach((item, index) => (array[index] = item));
  return array;
};
