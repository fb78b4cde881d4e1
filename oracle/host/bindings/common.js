// What several bindings need.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { viewOf } = load('library/bytes');

const { max } = Math;
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

// It is not there yet when a binding loads.
const buffers = () => library.require('buffer').Buffer;

// The bytes of a view or an ArrayBuffer, from `start` to `end`.
const part = (view, start = 0, end = view.byteLength) => viewOf(view, start, max(end - start, 0));

// The bytes of several views or ArrayBuffers, in memory of their own.
function joined(views) {
  let size = 0;
  for (let i = 0; i < views.length; i++) size += views[i].byteLength;
  const bytes = new Uint8Array(size);
  for (let i = 0, at = 0; i < views.length; at += views[i++].byteLength) {
    bytes.set(viewOf(views[i]), at);
  }
  return bytes;
}

function throwCoded(Type, code, message, more) {
  throw Object.assign(new Type(message), code && { code }, more);
}

// Makes `target` data that may be held, passed on and shown, but not looked into.
function unknowableData(what, target) {
  const refuse = () => core.unknowable(what);
  // Node's console looks behind a Proxy.
  target[INSPECT] = target[Symbol.toPrimitive] = () => native.opaque(what);
  const isProbe = (key) => key === 'then' || (typeof key === 'symbol' && key !== Symbol.iterator);
  const get = (_, key) => (isProbe(key) ? target[key] : refuse());
  const traps = { get, has: refuse, set: refuse, ownKeys: refuse, getPrototypeOf: refuse };
  return new Proxy(target, traps);
}

// Has `wrap(original)` take the place of a function that a module exports, if it does.
const wrapExport = (id, name, wrap) =>
  library.adapt(id, { after: (exports) => exports[name] && core.replace(exports, name, wrap) });

// An object of Node's C++ that calls back.
class Resource {
  getAsyncId() {
    return context.SHARED_ID;
  }
  [INSPECT]() {
    return native.opaque("the private members of one of Node's handles");
  }
}

module.exports = {
  INSPECT, Resource, buffers, part, joined, throwCoded, unknowableData, wrapExport,
};
