// Makes a page's console calls again, in Node. They come on stdin, as observer.js encodes them.
'use strict';

const DECODERS = {
  undefined: () => undefined,
  number: Number,
  bigint: BigInt,
  symbol: Symbol,
  Array: (items) => items.map(decode),
  Set: (items) => new Set(items.map(decode)),
  Map: (entries) => new Map(entries.map(decode)),
  Object: (entries) => Object.fromEntries(entries.map(decode)),
};

function decode(value) {
  return Array.isArray(value) ? DECODERS[value[0]](value[1] ?? undefined) : value;
}

for (const [method, ...args] of JSON.parse(require('fs').readFileSync(0, 'utf8'))) {
  console[method === 'line' ? 'log' : method](...args.map(decode));
}
