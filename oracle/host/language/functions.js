// The members that V8 gives a function, their order, and its text.
const core = load('loop/core');
const { RUNTIME } = load('language/rewrite');

const { apply, defineProperty, getOwnPropertyDescriptor } = Reflect;
const FIRST = ['length', 'name', 'arguments', 'caller', 'prototype'];
const OF_SLOPPY = ['arguments', 'caller'];

const byProgram = () => native.caller() === native.AUTHOR.PROGRAM;
const isIndex = (key) => typeof key === 'string' && `${key >>> 0}` === key;
const isClass = (fn) => getOwnPropertyDescriptor(fn, 'prototype')?.writable === false;

// They tell of the calls in progress, of which V8 knows more than we do.
for (const name of OF_SLOPPY) {
  defineProperty(Function.prototype, name, {
    get() {
      if (native.isSloppy(this)) core.undecided(`a function's ${name}`);
      throw core.engineError(TypeError);
    },
  });
}

const listing = (list) => (fn) => {
  if (fn === globalThis && byProgram()) core.undecided('the order of the globals');
  if (typeof fn !== 'function' || !native.running()) return list(fn);
  // A sloppy function has its own in older V8. Here it gets them when its members are listed.
  const complete = core.facts.CALLER_IS_INHERITED || !native.isSloppy(fn) ||
    OF_SLOPPY.every((name) => defineProperty(fn, name, { value: null }));
  const misordered = !core.facts.CLASS_NAME_IS_EARLY && native.hasSource(fn) && isClass(fn);
  if ((!complete || misordered) && byProgram()) core.undecided("listing this function's members");
  const rank = (key) =>
    (FIRST.includes(key) ? FIRST.indexOf(key) : isIndex(key) ? -1 : FIRST.length);
  return core.sort(list(fn), (a, b) => rank(a) - rank(b));
};

core.replace(Object, 'getOwnPropertyNames', listing);
core.replace(Reflect, 'ownKeys', listing);
core.replace(Object, 'getOwnPropertyDescriptors', (describe) => (fn) => {
  if (!native.hasSource(fn)) return describe(fn);
  const entryOf = (key) => [key, getOwnPropertyDescriptor(fn, key)];
  return core.fromEntries(Reflect.ownKeys(fn).map(entryOf));
});

// Packages test for "[native code]", and Node's library has no source here.
core.replace(Function.prototype, 'toString', (toString) => function () {
  const text = apply(toString, this, []);
  if (text.includes(RUNTIME) || text.startsWith("''(")) { // The second is a CommonJS file.
    // Node's inspect looks only at how it starts, to tell a class from a function.
    const start = text.startsWith('class') ? 'class {' : '';
    return `${start}${native.opaque('the text of a function that the oracle rewrote')}}`;
  }
  if (native.hasSource(this) || !native.running()) return text;
  if (byProgram()) return native.opaque('the text of a built-in function');
  const isOfNode = native.authorOf(this) === native.AUTHOR.LIBRARY && isClass(this);
  return isOfNode ? `class ${this.name} {}` : `function ${this.name}() { [native code] }`;
});
