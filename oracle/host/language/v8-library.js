// Where QuickJS's library differs from V8's, this models V8 or gives up.
const core = load('loop/core');
const { correct } = load('language/rewrite');

// Newer V8 hands a reviver the source text as a third argument. It came with JSON.rawJSON.
const canTakeThree = (fn) => fn.length > 2 || !native.hasSource(fn) ||
  /\barguments\b|^[^)]*(\.\.\.|,.*,.*=)/.test(fn);
if (load('library/modules').language.JSON.rawJSON) {
  core.replace(JSON, 'parse', (parse) => (text, reviver) =>
    (typeof reviver === 'function' && core.calledByProgram() && canTakeThree(reviver)
      ? core.undecided('the third argument of a reviver')
      : parse(text, reviver)));
}

const FROM_ASYNC = `async (refuse, items, map, thisArg) => {
  const iterable = items?.[Symbol.asyncIterator] ?? items?.[Symbol.iterator];
  if (!iterable || !['function', 'undefined'].includes(typeof map)) refuse();
  const result = [];
  for await (const item of items) {
    try {
      result.push(map ? await Reflect.apply(map, thisArg, [item, result.length]) : item);
    } catch {
      refuse();
    }
  }
  return result;
}`;
const refuse = () => core.undecided('this use of Array.fromAsync');
let collect;
core.define(Array, 'fromAsync', { fromAsync(items, map = undefined, thisArg = undefined) {
  collect ??= native.compile(correct(FROM_ASYNC, 'script', ['async']), 'host:fromAsync');
  return this === Array ? collect(refuse, items, map, thisArg) : refuse();
} }.fromAsync);

const byLocale = () => () => native.opaque('the locale');
for (const { prototype } of [Number, BigInt]) core.replace(prototype, 'toLocaleString', byLocale);
for (const name of ['localeCompare', 'toLocaleLowerCase', 'toLocaleUpperCase']) {
  core.replace(String.prototype, name, () => () => core.unknowable('the locale'));
}

// The collector may run at any time or never. Node's library works either way, so for it, never.
const TARGET = native.privateSymbol('target');
const refuseCollector = () => core.calledByProgram() && core.unknowable('the garbage collector');

globalThis.WeakRef = class WeakRef {
  constructor(target) {
    if (!core.isObject(target) && typeof target !== 'symbol') throw core.engineError(TypeError);
    this[TARGET] = target;
  }

  deref() {
    refuseCollector();
    return this[TARGET];
  }
};

core.replace(FinalizationRegistry.prototype, 'register', () => () => void refuseCollector());
