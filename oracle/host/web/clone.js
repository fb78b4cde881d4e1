// The structured clone, for structuredClone and for messages.
const core = load('loop/core');
const { lacks, knownOptions } = load('library/api');

const ERRORS = { Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };
const UNCLONEABLE = ['Promise', 'WeakMap', 'WeakSet', 'Generator', 'AsyncGenerator'];

function uncloneable() {
  const error = new (load('web/abort').DOMException)('', 'DataCloneError');
  lacks(error, 'DataCloneError', 'message');
  return error;
}

// The copy of an object before its members are filled in, or all of it when it has none.
function shell(value, kind) {
  if (Array.isArray(value) && kind !== 'Proxy') return new Array(value.length);
  if (kind === 'Map' || kind === 'Set') return kind === 'Map' ? new Map() : new Set();
  if (kind === 'Date') return new Date(value.getTime());
  if (kind === 'RegExp') return new RegExp(value.source, value.flags);
  if (kind === 'ArrayBuffer') return value.slice(0);
  if (UNCLONEABLE.includes(kind)) throw uncloneable();
  if (kind === 'Error' && core.atLeast(18, 0) && !('cause' in value || 'code' in value)) {
    return new (Object.hasOwn(ERRORS, value.name) ? ERRORS[value.name] : Error)(value.message);
  }
  // Objects of the built-in modules have a custom way of printing, or of refusing to.
  const builtIn = Symbol.for('nodejs.util.inspect.custom') in value;
  return kind === 'Object' && !builtIn ? {} : core.undecided('cloning this value');
}

function clone(root) {
  const copies = new Map();
  function copy(value) {
    if (typeof value === 'function' || typeof value === 'symbol') throw uncloneable();
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const kind = native.kindOf(value);
    const isView = ArrayBuffer.isView(value) && value.constructor === globalThis[kind];
    const result = isView
      ? new value.constructor(copy(value.buffer), value.byteOffset, value.length)
      : shell(value, kind);
    copies.set(value, result);
    if (kind === 'Map') for (const [key, item] of [...value]) result.set(copy(key), copy(item));
    else if (kind === 'Set') for (const item of [...value]) result.add(copy(item));
    else if (Array.isArray(result) || result.constructor === Object) {
      for (const key of Object.keys(value)) {
        const flags = { writable: true, enumerable: true, configurable: true };
        Object.defineProperty(result, key, { value: copy(value[key]), ...flags });
      }
    }
    return result;
  }
  return copy(root);
}

function structuredClone(...args) {
  if (args.length === 0) core.undecided('structuredClone without a value');
  knownOptions(args[1], 'structuredClone', []);
  return clone(args[0]);
}

module.exports = { structuredClone, clone };
