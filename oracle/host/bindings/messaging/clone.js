// The structured clone of the HTML standard, as V8 does it.
const core = load('loop/core');
const library = load('library/modules');
const { buffers } = load('bindings/common');

const { classOf, CLASS } = native;
const { apply, defineProperty } = Reflect;
const { keys, getOwnPropertyDescriptor: propertyOf } = Object;
const { hasOwn } = core;
const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
const NAME_OF_CLASS = core.fromEntries(Object.entries(CLASS).map(([name, id]) => [id, name]));
const own = (Type, method, value) => apply(Type.prototype[method], value, []);
const BOXES = { __proto__: null, Number, String, Boolean, BigInt };
const SAFE_DEPTH = 1000; // V8 runs out of stack at about twice this.

// Set on whatever Node's C++ would have made, which it clones in ways of its own.
const OF_HOST = native.privateSymbol('of host');

function refuse() {
  const message = native.opaque("the engine's own error text");
  if (!library.perContext.DOMException) throw new Error(message);
  throw new library.perContext.DOMException(message, 'DataCloneError');
}

function isOfHost(value) {
  const mode = library.binding('util').privateSymbols?.transfer_mode_private_symbol;
  if (value[OF_HOST] || (mode && value[mode] !== undefined)) return true;
  return value instanceof library.require('url').URL;
}

function copyError(error, copy) {
  if (!core.facts.CLONES_ERRORS) core.undecided('cloning an error on this Node');
  const made = new (ERRORS.find(({ name }) => name === error.name) ?? Error)();
  for (const key of ['stack', 'message', 'cause']) {
    const property = key === 'stack' ? { value: error.stack } : propertyOf(error, key);
    if (!property || !hasOwn(property, 'value')) continue;
    core.define(made, key, key === 'message' ? `${property.value}` : copy(property.value));
  }
  return made;
}

// The copy of an object before its members are filled in, or all of it if none are copied.
function shell(value, kind, copy) {
  if (kind === 'Proxy') refuse();
  if (isOfHost(value)) core.undecided("cloning an object of Node's library");
  if (kind === 'Object') return {};
  if (kind === 'Array') return new Array(value.length);
  if (kind === 'Map' || kind === 'Set') return new globalThis[kind]();
  if (kind === 'Date') return new Date(own(Date, 'getTime', value));
  if (kind === 'RegExp') return new RegExp(value.source, value.flags);
  if (kind === 'Error') return copyError(value, copy);
  if (kind in BOXES) return Object(own(BOXES[kind], 'valueOf', value));
  const isOdd = kind === 'SharedArrayBuffer' || value.resizable || value.detached;
  if (isOdd) core.undecided('cloning this buffer');
  if (kind === 'ArrayBuffer') return own(ArrayBuffer, 'slice', value);
  if (!ArrayBuffer.isView(value)) refuse();
  if (value instanceof buffers()) core.refined(native.REFINEMENT.BUFFER_POOL);
  const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT: width = 1 } = value;
  return new globalThis[kind](copy(buffer), byteOffset, byteLength / width);
}

function clone(root, transfer = []) {
  const moved = [...transfer];
  const movable = (item, i) => classOf(item) === CLASS.ArrayBuffer && moved.indexOf(item) === i;
  if (!moved.every(movable)) core.undecided('transferring anything but ArrayBuffers');
  const fixed = library.binding('util').privateSymbols?.untransferable_object_private_symbol;
  if (moved.some((buffer) => buffer[fixed])) core.undecided("transferring Node's pool of buffers");
  const copies = new Map();
  let depth = 0;
  function copy(value) {
    if (typeof value === 'function' || typeof value === 'symbol') refuse();
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (++depth > SAFE_DEPTH) core.unknowable('the depth of the stack');
    const kind = value === library.process.env ? 'Object' : NAME_OF_CLASS[classOf(value)];
    const made = shell(value, kind, copy);
    copies.set(value, made);
    for (const [key, item] of kind === 'Map' ? [...own(Map, 'entries', value)] : []) {
      made.set(copy(key), copy(item));
    }
    if (kind === 'Set') for (const item of [...own(Set, 'values', value)]) made.add(copy(item));
    for (const key of kind === 'Object' || kind === 'Array' ? keys(value) : []) {
      const flags = { writable: true, enumerable: true, configurable: true };
      if (hasOwn(value, key)) defineProperty(made, key, { value: copy(value[key]), ...flags });
    }
    depth--;
    return made;
  }
  const result = copy(root);
  for (const buffer of moved) native.detach(buffer);
  return result;
}

module.exports = { clone, OF_HOST };
