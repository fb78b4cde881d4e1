// Makes QuickJS's built-in objects those of the profile's V8, before Node's library copies them.
const core = load('loop/core');
const shapes = load('library/shapes');
const { language } = load('library/modules');
const { RUNTIME } = load('language/rewrite');
const { captureStackTrace } = load('language/stacks');

core.define(Error, 'captureStackTrace', captureStackTrace);
const PARTS = 'unknown numbers dates sort functions v8-library replaced';
for (const part of PARTS.split(' ')) load(`language/${part}`);
for (const part of ['version', 'async', 'count']) load(`language/rewrite-${part}`);
if (!core.settings.real) load('packages/acorn');

// What rewritten code calls. It is a global constant, and so no property of the global object.
const runtime = native.compile(`const ${RUNTIME} = {}; ${RUNTIME}`, 'host:runtime');
for (const part of ['iterate', 'generator', 'skip']) {
  Object.assign(runtime, load(`language/rewrite-${part}`));
}

// Takes away what V8 lacks, adds what only V8 has as stubs, and puts the keys into its order.
// Reordering an object empties it for a moment, so it relies on no built-in method.
const { ownKeys, deleteProperty, defineProperty } = Reflect;
const { getOwnPropertyDescriptors, setPrototypeOf } = Object;

function reorder(object, members) {
  const own = setPrototypeOf(getOwnPropertyDescriptors(object), null);
  const keys = ownKeys(own);
  for (let i = 0; i < keys.length; i++) {
    const stays = keys[i] === 'length' || keys[i] === 'prototype';
    if (!deleteProperty(object, keys[i]) && !stays) native.remove(object, keys[i]);
  }
  for (let i = 0; i < members.length; i++) {
    if (members[i] in own) defineProperty(object, members[i], own[members[i]]);
  }
}

const evaluate = (path) => native.compile(`try { ${path} } catch {}`, 'host:language');
const { globalThis: globals, ...objects } = language;
delete globals.console;
shapes.fill(Symbol, objects.Symbol, 'Symbol');
shapes.fill(globalThis, globals, 'globalThis');
for (const name of Object.getOwnPropertyNames(globalThis)) {
  if (!(name in globals)) delete globalThis[name];
}
const plans = [];
for (const [path, members] of Object.entries(objects)) {
  const object = evaluate(path);
  const keys = Object.keys(members).map(shapes.keyOf);
  if (object) plans.push([shapes.fill(object, members, path), keys]);
}
for (let i = 0; i < plans.length; i++) reorder(plans[i][0], plans[i][1]);
if (globals.SuppressedError) { // A stub is a plain function, and this is a kind of Error.
  setPrototypeOf(setPrototypeOf(SuppressedError, Error).prototype, Error.prototype);
  defineProperty(SuppressedError, 'prototype', { writable: false });
}
for (const path in language) delete language[path];

// Call it once Node's library has started, which adds to `console` and to Error.
module.exports = () => {
  delete objects.console['@toStringTag']; // Node gives it its own, or none.
  shapes.fill(console, objects.console, 'console');
  const keys = Object.keys(objects.Error);
  keys.splice(keys.indexOf('captureStackTrace') + 1, 0, 'prepareStackTrace');
  reorder(Error, keys);
  const own = ownKeys(console);
  const ofInspector = Object.keys(objects.console).filter((key) => own.indexOf(key) > 0);
  const ofNode = own.splice(0, own.indexOf('Console') + 1);
  reorder(console, [...ofNode, ...ofInspector, ...own]);
  for (const object of [Function.prototype, Atomics]) native.hideKeys(object);
};
