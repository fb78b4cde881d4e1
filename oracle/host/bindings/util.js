// What Node's util asks of the engine. Source: src/node_util.cc.
const core = load('loop/core');
const library = load('library/modules');
const { wrapExport } = load('bindings/common');

const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf } = Object;
const ONLY_ENUMERABLE = 2; // V8's filter of properties.
const BOTH = 2; // An iterator's kind.

function previewEntries(object, wantsKind) {
  const parts = native.iteratorParts(object);
  if (!parts) core.unknowable('the entries of a weak collection');
  const [kind, ...pairs] = parts;
  const entries = kind === BOTH ? pairs : pairs.filter((_, index) => index % 2 === kind);
  return wantsKind ? [entries, kind === BOTH] : entries;
}

// V8 knows the class that made an object, even once its prototype is gone. We do not.
function getConstructorName(object) {
  for (let at = getPrototypeOf(object); at; at = getPrototypeOf(at)) {
    const name = getOwnPropertyDescriptor(at, 'constructor')?.value?.name;
    if (name) return name;
  }
  return getPrototypeOf(object) ? core.undecided('printing an object of no named class') : 'Object';
}

function defineLazyProperties(target, id, keys, enumerable = true) {
  for (const key of keys) {
    const settle = (value) =>
      defineProperty(target, key, { value, writable: true, enumerable, configurable: true })[key];
    const get = () =>
      settle(typeof id === 'string' ? library.require(id)[key] : library.require(id[key]));
    defineProperty(target, key, { get, set: settle, enumerable, configurable: true });
  }
}

// The innermost frame that is not the library's: [name, file, line, column].
function programFrame() {
  const frames = native.frames(100);
  const at = frames.findIndex((file, i) => i % 4 === 2 && !file.startsWith('node:'));
  return at < 0 ? [] : frames.slice(at - 1, at + 3);
}

// Nothing is ever collected. It also serves as a WeakRef.
class WeakReference {
  constructor(target) {
    this.get = this.deref = () => target;
  }
  incRef() {}
  decRef() {}
}

// The program's output goes to files.
function guessHandleType(fd) {
  if (fd === 1 || fd === 2) return 'FILE';
  return core.undecided(fd === 0 ? 'standard input' : 'a socket or a terminal on a descriptor');
}

// Newer Nodes have the binding give a number, and name it here.
wrapExport('internal/util', 'guessHandleType', () => guessHandleType);

module.exports = {
  WeakReference,
  getPromiseDetails: native.promiseState,
  markPromiseAsHandled: native.markHandled,
  previewEntries,
  getConstructorName,
  defineLazyProperties,
  getProxyDetails(value, both = true) {
    const parts = value === library.process.env ? undefined : native.proxyParts(value);
    return both ? parts : parts?.[0];
  },
  getOwnNonIndexProperties: (object, filter) => native.namedKeys(object, filter & ONLY_ENUMERABLE),
  isInsideNodeModules: () => Boolean(programFrame()[1]?.includes('/node_modules/')),
  getCallerLocation() {
    const [, file, line, column] = programFrame();
    return file && [line, column, file];
  },
  getCallSites: () => core.unknowable('a stack trace'),
  arrayBufferViewHasBuffer: () => true,
  constructSharedArrayBuffer: (size) => new SharedArrayBuffer(size),
  guessHandleType,
  sleep: (ms) => void native.op(native.OP.BLOCK, 0, ms, ms),
  isConstructor: (value) => typeof value === 'function' && 'prototype' in value,
};
