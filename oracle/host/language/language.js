// Where QuickJS's library differs from V8's, this models V8 or gives up. It runs for every program,
// so each difference waits, in a module of its own, until the program touches it.
const core = load('loop/core');
const { lazy } = native;
const { apply } = Reflect;

// Replaces each member, when it is first read, with `adapt(the engine's own)`.
function adapt(owner, name, module, adapter) {
  const original = owner[name];
  lazy(owner, name, () => load(module)[adapter](original));
}

adapt(globalThis, 'Date', 'language/dates', 'date');
adapt(globalThis, 'Atomics', 'loop/waits', 'atomics');
adapt(globalThis, 'Math', 'language/v8-library', 'math');
adapt(globalThis, 'RegExp', 'language/v8-library', 'regExp');
adapt(Promise, 'any', 'language/v8-library', 'promiseAny');
for (const name of ['encodeURI', 'decodeURI', 'encodeURIComponent', 'decodeURIComponent']) {
  adapt(globalThis, name, 'language/v8-library', 'uriCoder');
}
lazy(Array, 'fromAsync', () => load('language/v8-library').fromAsync);
lazy(Error, 'captureStackTrace', () => load('language/v8-library').captureStackTrace);
lazy(Error, 'prepareStackTrace', core.undecided);
Error.stackTraceLimit = 10;
if (core.atLeast(18, 18)) {
  lazy(Symbol, 'dispose asyncDispose', (name) =>
    core.atLeast(24, 0) ? Symbol(`Symbol.${name}`) : Symbol.for(`nodejs.${name}`),
  );
}

const byLocale = () => (native.settings.mask ? () => '\ufffc' : core.unknowable('the locale'));
lazy(Number.prototype, 'toLocaleString', byLocale);
lazy(BigInt.prototype, 'toLocaleString', byLocale);
lazy(String.prototype, 'localeCompare toLocaleLowerCase toLocaleUpperCase', () =>
  core.unknowable('the locale'),
);

const { sort, toSorted } = Array.prototype;
Object.assign(Array.prototype, {
  sort(compare) {
    if (typeof compare !== 'function') return apply(sort, this, [compare]);
    return load('language/sort')(this, compare, sort);
  },
  toSorted(compare) {
    if (typeof compare !== 'function') return apply(toSorted, this, [compare]);
    return load('language/sort')(Array.from(this), compare, sort);
  },
});

// The text of a function that the program wrote, or undefined for a built-in one.
const { toString } = Function.prototype;
function sourceOf(fn) {
  const source = apply(toString, fn, []);
  return source.endsWith('{\n    [native code]\n}') ? undefined : source;
}
Object.assign(Function.prototype, {
  toString() {
    return sourceOf(this) ?? core.unknowable('the text of a built-in function');
  },
});

// What only QuickJS has, and what only V8 has.
delete globalThis.InternalError;
delete Set.groupBy;
for (const name of ['fileName', 'lineNumber', 'columnNumber']) delete Function.prototype[name];
lazy(JSON, 'rawJSON isRawJSON', core.undecided);
if (core.atLeast(25, 0) || native.settings.browser) {
  lazy(Uint8Array, 'fromBase64 fromHex', core.undecided);
  lazy(Uint8Array.prototype, 'toBase64 toHex setFromBase64 setFromHex', core.undecided);
} else {
  delete Iterator.concat;
  for (const { prototype } of [Map, WeakMap]) {
    delete prototype.getOrInsert;
    delete prototype.getOrInsertComputed;
  }
  if (!core.atLeast(24, 0)) load('language/older-language');
}

module.exports = { sourceOf };
