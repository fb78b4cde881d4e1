// How many microtask turns Node's own module loader takes. Its code changes often, so a count
// holds only for the versions on which it was measured.
const core = load('loop/core');

const { then } = Promise.prototype;

// Turns from import() until it evaluates a module that is `cached`, `builtin`, `cjs` (a .cjs file),
// a `leaf` (it has no imports), `shallow` (it imports only leaves) or `deep`; until it starts to
// `read` a file on the pool; or until it rejects one as `missing`. Turns from evaluation until
// import() has `settled` (`awaited`, if the graph awaits), or until the entry's error is `thrown`.
// An import() in an ES module settles `sooner` by so many turns.
const NAMES = 'cached builtin cjs leaf shallow deep read missing settled awaited thrown sooner';
const _ = undefined;
const MEASURED = [
  [[12, 22], [12, 22], [9, 16, _, 18, _, _, 4, 4, 3, _, 2, 0]],
  [[18, 20], [18, 20], [3, 14, _, 16, _, _, 1, 4, 5, 5, 3, 1]],
  [[20, 20], [20, 20], [3, 11, 11, 12, _, _, 1, 3, 4, 4, 3, 0]],
  [[22, 22], [22, 24], [3, 8, 8, 8, 16, _, _, 4, 5, 5, 4, 0]],
  [[24, 16], [26, 10], [2, 5, 5, 5, 7, _, _, 4, 5, 5, 4, 0]],
  [[26, 15], [26, 15], [1, 1, 1, 1, 1, 1, _, 4, 4, 5, 3, 0]],
];

const holds = ([first, last]) => core.atLeast(...first) && !core.atLeast(last[0], last[1] + 1);
const row = native.settings.node[0] % 2 === 0 ? MEASURED.find(holds)?.[2] : undefined;
const counts = Object.fromEntries(NAMES.split(' ').map((name, index) => [name, row?.[index]]));

function later(turns, callback) {
  if (turns <= 0) callback();
  else core.queueMicrotask(() => later(turns - 1, callback));
}

// Calls back after the count `name`, of which `spent` turns have passed. An unknown count is at
// least `least`; it cannot matter if no other microtask is waiting by then.
function after(name, callback, { spent = 0, least = 1 } = {}) {
  if (counts[name] !== undefined) return later(counts[name] - spent, callback);
  return later(least - spent, () => {
    if (native.microtasksWaiting()) core.undecided('the number of turns that this import takes');
    callback();
  });
}

// A handler for the promise of an evaluation, which passes its value on the count `name` after it.
const delayed = (name, callback, sooner = 0) => (value) =>
  after(name, () => callback(value), { spent: 1 + sooner, least: 2 });

const whenSettled = (promise, ...handlers) => Reflect.apply(then, promise, handlers);

module.exports = { counts, after, delayed, whenSettled };
