// Makes QuickJS's built-in objects those of the profile's V8, before Node's library takes its copies.
const core = load('loop/core');
const shapes = load('library/shapes');
const { language } = load('library/modules');
const { RUNTIME } = load('language/rewrite');
const { captureStackTrace } = load('language/stacks');

const { apply } = Reflect;

function method(object, name, value) {
  Object.defineProperty(value, 'name', { value: name });
  Object.defineProperty(object, name, { value, writable: true, configurable: true });
}

method(Error, 'captureStackTrace', captureStackTrace);
for (const part of ['unknown', 'numbers', 'dates', 'sort', 'functions', 'v8-library', 'rewrite-runtime']) {
  load(`language/${part}`);
}
if (language.JSON.rawJSON) load('language/reviver'); // They came to V8 together.
load('language/replaced');
for (const part of ['version', 'async', 'count']) load(`language/rewrite-${part}`);
if (!core.settings.real) load('packages/acorn');

// Packages test for "[native code]", and Node's library has no source here.
core.replace(Function.prototype, 'toString', (toString) => function () {
  const text = apply(toString, this, []);
  if (text.includes(RUNTIME) || text.startsWith("''(")) { // The second is a CommonJS file.
    // Node's inspect looks only at how it starts, to tell a class from a function.
    const start = text.startsWith('class') ? 'class {' : '';
    return `${start}${native.opaque('the text of a function that the oracle rewrote')}}`;
  }
  if (native.hasSource(this) || !native.running()) return text;
  if (native.caller() === native.AUTHOR.PROGRAM) return native.opaque('the text of a built-in function');
  const isClass = native.authorOf(this) === native.AUTHOR.LIBRARY &&
    Object.getOwnPropertyDescriptor(this, 'prototype')?.writable === false;
  return isClass ? `class ${this.name} {}` : `function ${this.name}() { [native code] }`;
});

// Takes away what V8 lacks, adds what only V8 has as stubs, and puts the keys into its order.
const { ownKeys, deleteProperty, defineProperty } = Reflect;
const { getOwnPropertyDescriptors, setPrototypeOf } = Object;

function reorder(object, members) {
  const own = setPrototypeOf(getOwnPropertyDescriptors(object), null);
  const keys = ownKeys(own);
  for (let i = 0; i < keys.length; i++) if (keys[i] !== 'prototype') deleteProperty(object, keys[i]);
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
const plans = Object.keys(objects).map((path) => [evaluate(path), path]).filter(([object]) => object)
  .map(([object, path]) => {
    shapes.fill(object, objects[path], path);
    return [object, Object.keys(objects[path]).map(shapes.keyOf).filter((key) => key !== undefined)];
  });
for (let i = 0; i < plans.length; i++) reorder(plans[i][0], plans[i][1]);
for (const path in language) delete language[path];

module.exports = { consoleMembers: objects.console };
