// Deep equality, strict or loose, for the values on which every version of Node agrees.
const core = load('loop/core');

const isObject = (value) => typeof value === 'object' && value !== null;
const refuse = (what) => core.undecided(`deep comparison of ${what}`);

function enumerableKeys(object, strict) {
  const keys = Reflect.ownKeys(object).filter((key) => strict || typeof key === 'string');
  return keys.filter((key) => Object.getOwnPropertyDescriptor(object, key).enumerable);
}

function sameContent(a, b, kind, strict, equal) {
  if (Array.isArray(a) || kind.endsWith('Array')) return a.length === b.length;
  if (kind === 'Date') return a.getTime() - b.getTime() === 0;
  if (kind === 'RegExp') return `${a}` === `${b}` && a.lastIndex === b.lastIndex;
  if (kind !== 'Map' && kind !== 'Set') return kind === 'Object' || refuse(`${kind} objects`);
  if (!strict || [...a.keys(), ...b.keys()].some(isObject)) refuse(`such ${kind} objects`);
  const matches = (key) => b.has(key) && (kind === 'Set' || equal(a.get(key), b.get(key)));
  return a.size === b.size && [...a.keys()].every(matches);
}

module.exports = (first, second, strict) => {
  const open = new Set();
  function equal(a, b) {
    if (!isObject(a) || !isObject(b)) {
      if (strict) return Object.is(a, b);
      if (Number.isNaN(a) && Number.isNaN(b)) return core.atLeast(14, 0);
      return !isObject(a) && !isObject(b) && a == b;
    }
    if (a === b) return true;
    const [kind, otherKind] = [a, b].map((value) => native.kindOf(value));
    if (kind === 'Proxy' || otherKind === 'Proxy') refuse('proxies');
    if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) {
      if (strict && a.constructor !== b.constructor) return false;
      const tagged = Symbol.toStringTag in a || Symbol.toStringTag in b;
      if (strict || tagged || !core.atLeast(12, 0)) refuse('such prototypes');
    }
    if (kind !== otherKind || Array.isArray(a) !== Array.isArray(b)) return false;
    if (open.has(a)) refuse('circular values');
    if (Number.isNaN(kind === 'Date' && a.getTime())) refuse('invalid dates');
    open.add(a);
    const [keys, otherKeys] = [a, b].map((value) => enumerableKeys(value, strict));
    const others = new Set(otherKeys);
    const same =
      sameContent(a, b, kind, strict, equal) &&
      keys.length === others.size &&
      keys.every((key) => others.has(key) && equal(a[key], b[key]));
    open.delete(a);
    return same;
  }
  return equal(first, second);
};
