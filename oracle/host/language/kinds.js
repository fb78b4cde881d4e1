// native.kindOf(value): the built-in class that made an object, such as 'Map' or 'Proxy', or ''
// for a primitive. The engine's numbers for its classes are learnt from samples.
const samples = {
  Object: () => ({}),
  Proxy: () => new Proxy({}, {}),
  Array: () => [],
  Error: () => new Error(),
  Promise: async () => {},
  Map: () => new Map(),
  Set: () => new Set(),
  WeakMap: () => new WeakMap(),
  WeakSet: () => new WeakSet(),
  Date: () => new Date(0),
  RegExp: () => /a/,
  Number: () => Object(0),
  String: () => Object(''),
  Boolean: () => Object(false),
  Symbol: () => Object(Symbol.iterator),
  BigInt: () => Object(0n),
  ArrayBuffer: () => new ArrayBuffer(0),
  SharedArrayBuffer: () => new SharedArrayBuffer(0),
  DataView: () => new DataView(new ArrayBuffer(0)),
};

const kinds = { __proto__: null };
for (const kind in samples) kinds[native.classOf(samples[kind]())] = kind;

// The rarer classes go by their tags.
const tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

module.exports = (value) =>
  kinds[native.classOf(value)] ?? (Object(value) === value ? tagOf(value) : '');
