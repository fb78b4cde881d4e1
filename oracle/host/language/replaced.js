// A program that replaces a standard method is undecided. Our bindings would call its replacement
// where Node's C++ does not, and the modules of the image have loaded without it.
//
// Only a program whose text names such an object is watched. A plain assignment is caught as it
// happens, even if it is undone later; any other change is caught at the next write, or at the end.
const core = load('loop/core');

const TYPES = 'Array|Function|Map|Set|WeakMap|WeakSet|String|Number|Object|RegExp';
const MENTION = new RegExp(`\\b(${TYPES})\\.prototype\\b`, 'g');
const INDIRECT = /\]\.__proto__|getPrototypeOf\(\[/;
const OWNER = `(${TYPES}|Math|JSON|Reflect)(\\.prototype)?`;
const ASSIGNMENT = new RegExp(`\\b${OWNER}(?:\\.(\\w+)|\\[Symbol\\.(\\w+)\\])\\s*=[^=]`, 'g');
// On Object.prototype, each of these changes the meaning of every descriptor.
const DESCRIPTOR_KEYS = ['get', 'set', 'value', 'writable', 'enumerable', 'configurable'];
const standard = Object.create(null, Object.getOwnPropertyDescriptors(globalThis));
const iteration = core.watchMembers([[Object.getPrototypeOf([].values()), 'next']]);
const { ownKeys, defineProperty, getOwnPropertyDescriptor } = Reflect;

const isMethod = (object, key) =>
  typeof getOwnPropertyDescriptor(object, key)?.value === 'function' && key !== 'random';
const refuse = (owner, key) => core.undecided(`replacing ${owner}.${String(key)}`);
const watched = { __proto__: null };

function guard(object, key, owner) {
  if (!isMethod(object, key)) return;
  const method = object[key];
  defineProperty(object, key, {
    get: () => method,
    set(value) {
      if (this === object) refuse(owner, key);
      defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    },
  });
}

function* matches(pattern, text) {
  for (let match; (match = pattern.exec(text)); ) yield match;
}

function watch(type) {
  const { prototype } = standard[type];
  const keys = ownKeys(prototype).filter((key) => isMethod(prototype, key));
  const methods = keys.map((key) => prototype[key]);
  const wrong = (key) => refuse(`${type}.prototype`, key);
  core.beforeOutcome(() => {
    for (let i = 0; i < keys.length; i++) if (prototype[keys[i]] !== methods[i]) wrong(keys[i]);
    if (type === 'Array' && prototype.length > 0) wrong('length'); // It has had an index.
    if (type === 'Array' && !core.areUnreplaced(iteration)) refuse('[].values()', 'next');
    if (type === 'Object') for (const key of DESCRIPTOR_KEYS) if (key in prototype) wrong(key);
  });
  return true;
}

// Looking for a word is many times quicker than trying a pattern.
const WORDS = [...TYPES.split('|'), 'Math', 'JSON', 'Reflect', '__proto__', 'getPrototypeOf'];

core.onSource((text, own) => {
  if (!own || core.settings.real || !WORDS.some((word) => text.includes(word))) return;
  for (const [, type, suffix = '', name, symbol] of matches(ASSIGNMENT, text)) {
    const owner = suffix ? standard[type].prototype : standard[type];
    guard(owner, name ?? Symbol[symbol], type + suffix);
  }
  for (const [, type] of matches(MENTION, text)) watched[type] ??= watch(type);
  if (INDIRECT.test(text)) watched.Array ??= watch('Array');
});

module.exports = { watched };
