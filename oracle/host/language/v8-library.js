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
  let key = Symbol.asyncIterator;
  const iterate = items?.[key] ?? items?.[(key = Symbol.iterator)];
  if (!iterate || !['function', 'undefined'].includes(typeof map)) refuse();
  const result = [];
  for await (const item of { [key]: () => Reflect.apply(iterate, items, []) }) {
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
    const isUniqueSymbol = typeof target === 'symbol' && Symbol.keyFor(target) === undefined;
    if (!core.isObject(target) && !isUniqueSymbol) throw core.engineError(TypeError);
    if (!core.isObject(new.target.prototype)) core.undecided('a WeakRef without a prototype');
    this[TARGET] = target;
  }

  deref() {
    refuseCollector();
    return this[TARGET];
  }
};

core.replace(FinalizationRegistry.prototype, 'register', () => () => void refuseCollector());

// QuickJS closes the source of a lazy iterator helper by taking one more step with its `return`,
// and goes on after a throw. So each source is given a `return`, and an end that is final.
function closable(source) {
  let { next } = source;
  const end = () => ({ done: true });
  return {
    next() {
      const step = next;
      next = end;
      const result = Reflect.apply(step, source, []);
      if (!core.isObject(result)) throw core.engineError(TypeError);
      if (result.done) return end();
      const { value } = result;
      next = step;
      return { value, done: false };
    },
    return() {
      const close = next === end ? end : source.return ?? end;
      next = end;
      if (!core.isObject(Reflect.apply(close, source, []))) throw core.engineError(TypeError);
      return end();
    },
  };
}

const flattening = (map) => (value, index) => {
  const inner = map(value, index);
  return core.isObject(inner) ? closable(inner[Symbol.iterator]?.() ?? inner) : inner;
};

for (const name of ['map', 'filter', 'take', 'drop', 'flatMap']) {
  core.replace(Iterator.prototype, name, (helper) => function (given) {
    // Only newer V8 closes the source when it rejects the argument.
    const fits = name === 'take' || name === 'drop' ? typeof given === 'number' && given >= 0
      : typeof given === 'function';
    if (!fits && 'return' in Object(this)) core.undecided(`this argument of an iterator's ${name}`);
    const argument = name === 'flatMap' && typeof given === 'function' ? flattening(given) : given;
    return Reflect.apply(helper, core.isObject(this) ? closable(this) : this, [argument]);
  });
}
