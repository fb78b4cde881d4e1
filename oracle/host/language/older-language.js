// Takes away what the language did not have yet in the profile's version of Node.
const core = load('loop/core');

const SET_METHODS = `union intersection difference symmetricDifference isSubsetOf isSupersetOf
  isDisjointFrom`;
const ITERATOR_METHODS = 'constructor drop every filter find flatMap forEach map reduce some take';

// The first version that has them, their owner, their names.
const REMOVABLE = [
  [24, 0, globalThis, 'Float16Array'],
  [24, 0, Error, 'isError'],
  [24, 0, RegExp, 'escape'],
  [24, 0, Math, 'f16round'],
  [24, 0, DataView.prototype, 'getFloat16 setFloat16'],
  [23, 0, Promise, 'try'],
  [22, 0, Promise, 'withResolvers'],
  [22, 0, Array, 'fromAsync'],
  [22, 0, Set.prototype, SET_METHODS],
  [22, 0, Iterator.prototype, `${ITERATOR_METHODS} toArray`],
  [22, 0, globalThis, 'Iterator'],
  [21, 0, Object, 'groupBy'],
  [21, 0, Map, 'groupBy'],
  [21, 0, ArrayBuffer.prototype, 'detached transfer transferToFixedLength'],
  [20, 0, Array.prototype, 'toReversed toSorted toSpliced with'],
  [20, 0, Object.getPrototypeOf(Uint8Array).prototype, 'toReversed toSorted with'],
  [20, 0, ArrayBuffer.prototype, 'maxByteLength resizable resize'],
  [20, 0, SharedArrayBuffer.prototype, 'maxByteLength growable grow'],
  [15, 0, Promise, 'any'],
  [15, 0, globalThis, 'AggregateError'],
  [12, 9, Promise, 'allSettled'],
  [11, 0, Symbol.prototype, 'description'],
];

// The built-in modules need these themselves, so a program that names one is undecided.
const KEPT = [
  [20, 0, 'isWellFormed toWellFormed'],
  [18, 0, 'findLast findLastIndex'],
  [16, 9, 'hasOwn cause'],
  [16, 6, 'at'],
  [15, 0, 'replaceAll'],
  [12, 0, 'fromEntries matchAll'],
  [11, 0, 'flat flatMap'],
];

const isNewer = ([major, minor]) => !core.atLeast(major, minor);

for (const [, , owner, names] of REMOVABLE.filter(isNewer)) {
  for (const name of names.split(/\s+/)) delete owner[name];
}
if (!core.atLeast(14, 0)) native.lazy(globalThis, 'GLOBAL root', core.undecided);

const names = KEPT.filter(isNewer).flatMap((row) => row[2].split(' '));
const members = names.map((name) => `\\.${name}\\b|\\[['"]${name}['"]\\]`);
if (!core.atLeast(12, 0)) members.push('\\bglobalThis\\b');

function checkNames(source) {
  const found = members.length > 0 && new RegExp(members.join('|')).exec(source);
  if (found) core.undecided(`the absence of ${found[0]} on this version of Node`);
}

const { compile } = native;
native.compile = (source, ...rest) => {
  const code = compile(source, ...rest);
  checkNames(source);
  return code;
};

module.exports = { checkNames };
