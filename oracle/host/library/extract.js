// Runs on a real Node of any version from 10, as the text of `script`. Prints as JSON its library
// and the shapes of its bindings and built-in objects. So it keeps to the syntax of the oldest.
module.exports = String.raw`
process.removeAllListeners('warning');
const vm = require('vm');
const sources = process.binding('natives');
const { internalBinding } = require('internal/test/binding');

// Functions whose result is the same on every machine.
const CONSTANT = /^get(ErrorMap|(CLI|Embedder)?Options(Values|Info)?|Hashes|Ciphers|PqcKeyTypes)$/;
const isNative = (fn) => /\[native code\]/.test(Function.prototype.toString.call(fn));
const keyOf = (key) => (typeof key === 'symbol' ? '@' + key.toString().slice(14, -1) : key);

function membersOf(object, depth, skipped) {
  const members = Object.create(null); // One of them may be named __proto__.
  for (const key of Reflect.ownKeys(object)) {
    if (skipped.includes(key) || /^Symbol\((?!Symbol\.)/.test(String(key))) continue;
    const property = Object.getOwnPropertyDescriptor(object, key);
    if (property.get && !isNative(property.get)) continue;
    const shape = property.get ? { is: 'accessor' } : shapeOf(property.value, depth + 1, key);
    const constant = (typeof shape === 'number' || typeof key === 'symbol') && !property.writable;
    if (shape !== undefined) members[keyOf(key)] = [shape, +property.enumerable, +constant];
  }
  return members;
}

function methodsOf(prototype, depth) {
  if (!prototype || !Object.getPrototypeOf(prototype) && 'toString' in prototype) return {};
  const inherited = depth > 0 ? methodsOf(Object.getPrototypeOf(prototype), depth) : {};
  return Object.assign(inherited, membersOf(prototype, 3, ['constructor']));
}

function shapeOf(value, depth, key) {
  if (typeof value === 'symbol') return { is: 'symbol', name: value.toString().slice(7, -1) };
  if (typeof value === 'bigint') return { is: 'bigint', text: String(value) };
  if (typeof value === 'number' && !isFinite(value)) return { is: 'number', text: String(value) };
  if (value === undefined) return { is: 'undefined' };
  if (Object(value) !== value) return value;
  if (typeof value === 'function') {
    if (!isNative(value)) return undefined;
    const shape = { is: 'function', length: value.length };
    if (typeof key === 'string' && CONSTANT.test(key)) shape.result = shapeOf(value(), 0);
    if (value.prototype) shape.methods = {};
    if (depth > 2) return shape;
    shape.members = membersOf(value, 3, ['name', 'length', 'prototype', 'arguments', 'caller']);
    if (value.prototype) shape.methods = methodsOf(value.prototype, depth);
    return shape;
  }
  const type = value[Symbol.toStringTag];
  if (ArrayBuffer.isView(value)) return { is: 'view', type, length: value.length };
  if (depth > 5) return { is: 'object', members: {} };
  const inner = (item) => shapeOf(item, depth + 1);
  if (Array.isArray(value)) return { is: 'array', items: value.map(inner) };
  if (require('util').types.isMap(value)) {
    return { is: 'map', items: shapeOf(Array.from(Map.prototype.entries.call(value)), 0) };
  }
  const members = membersOf(value, depth, ['natives', 'builtinCategories', 'globalThis']);
  return { is: 'object', bare: !Object.getPrototypeOf(value), members };
}

const bindings = {};
for (const text of Object.values(sources)) {
  for (const use of String(text).match(/(internalB|process\.b)inding\('\w+'\)/g) || []) {
    const name = use.split("'")[1];
    if (name in bindings || name === 'natives') continue;
    for (const get of [internalBinding, process.binding]) {
      try {
        bindings[name] = bindings[name] || shapeOf(get(name), 0);
      } catch (absent) {}
    }
  }
}

// The language as V8 has it, before Node adds to it: for each built-in object, its keys in order.
const language = { globalThis: {} };
const context = vm.createContext();
const evaluate = (path) => vm.runInContext('try { ' + path + ' } catch (absent) {}', context);
const paths = ['(Uint8Array)', '(Uint8Array).prototype', '(Object.getPrototypeOf([].values()))',
  '(function* () {}).prototype', '(async function* () {}).prototype',
  '(Object.getPrototypeOf(async function* () {}).prototype)',
].map((rest) => 'Object.getPrototypeOf' + rest);
for (const name of evaluate('Object.getOwnPropertyNames(this)')) {
  const value = name === 'globalThis' ? null : evaluate(name);
  language.globalThis[name] = [shapeOf(value, typeof value === 'object' ? 1 : 4), 0];
  if (value) paths.push(name, name + '.prototype');
}
for (const path of paths) {
  const value = evaluate(path);
  if (Object(value) === value) language[path] = membersOf(value, 4, ['prototype']);
}

// The inspector adds this to the main context alone.
if (console.createTask) language.console.createTask = [shapeOf(console.createTask, 4), 1];

// Whether import() gives the loader's own promise. That changed within several release lines.
const loaded = Promise.resolve();
internalBinding('module_wrap').setImportModuleDynamicallyCallback(() => loaded);
const wrapsImport = vm.runInThisContext("import('')", { importModuleDynamically() {} }) !== loaded;

const { arch, platform, release, versions, features } = process;
const about = { version: versions.node, arch, platform, release, versions, features, wrapsImport };
const text = Buffer.from(JSON.stringify({ about, sources, bindings, language }));
for (let done = 0; done < text.length; ) done += require('fs').writeSync(1, text, done);
`;
