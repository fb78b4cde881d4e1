// A program that replaces a standard method is undecided. Our bindings would call its replacement where
// Node's C++ does not, and the modules of the image have loaded without it.
//
// Only a program whose text names such an object is watched. A plain assignment is caught as it happens,
// even if it is undone later; any other change is caught at the next write, or at the end.
const core = load('loop/core');

const TYPES = 'Array|Function|Map|Set|WeakMap|WeakSet|String|Number|Object|RegExp';
const MENTION = new RegExp(`\\b(${TYPES})\\.prototype\\b`, 'g');
const INDIRECT = /\]\.__proto__|getPrototypeOf\(\[/g;
const ASSIGNMENT = new RegExp(
  `\\b(${TYPES}|Math|JSON|Reflect)(\\.prototype)?(?:\\.(\\w+)|\\[Symbol\\.(\\w+)\\])\\s*=[^=]`, 'g');
// On Object.prototype, each of these changes the meaning of every descriptor.
const DESCRIPTOR_KEYS = ['get', 'set', 'value', 'writable', 'enumerable', 'configurable'];
const standard = Object.create(null, Object.getOwnPropertyDescriptors(globalThis));
const { ownKeys, defineProperty, getOwnPropertyDescriptor } = Reflect;

const methodOf = (object, key) => {
  const value = getOwnPropertyDescriptor(object, key)?.value;
  return typeof value === 'function' && key !== 'random' ? value : undefined;
};
const refuse = (owner, key) => core.undecided(`replacing ${owner}.${String(key)}`);
const watched = { __proto__: null };

function guard(object, key, owner) {
  const method = methodOf(object, key);
  if (!method) return;
  defineProperty(object, key, {
    get: () => method,
    set(value) {
      if (this === object) refuse(owner, key);
      defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    },
  });
}

function matches(pattern, text) {
  const found = [];
  for (let match; (match = pattern.exec(text)); ) found.push(match);
  return found;
}

core.onSource((text, own) => {
  if (!own || core.settings.real) return;
  for (const [, type, prototype = '', name, symbol] of matches(ASSIGNMENT, text)) {
    guard(prototype ? standard[type].prototype : standard[type], name ?? Symbol[symbol], type + prototype);
  }
  const mentions = matches(MENTION, text);
  if (matches(INDIRECT, text).length > 0) mentions.push(['Array.prototype', 'Array']);
  for (const [owner, type] of mentions) {
    if (watched[owner]) continue;
    const { prototype } = standard[type];
    const keys = ownKeys(prototype).filter((key) => methodOf(prototype, key));
    const methods = (watched[owner] = keys.map((key) => prototype[key]));
    core.beforeOutcome(() => {
      for (let i = 0; i < keys.length; i++) if (prototype[keys[i]] !== methods[i]) refuse(owner, keys[i]);
      if (type !== 'Object') return;
      for (const key of DESCRIPTOR_KEYS) if (key in prototype) refuse(owner, key);
    });
  }
});
