// Where QuickJS's library differs from V8's, this models V8 or gives up.
const core = load('loop/core');

const { apply } = Reflect;

// V8 gives the AggregateError a message. Rejecting through a stand-in class adds it without a turn.
const { AggregateError, URIError } = globalThis;
core.replace(Promise, 'any', (engineAny) => function (promises) {
  const worded = (error) =>
    error instanceof AggregateError && !Object.getOwnPropertyDescriptor(error, 'message')
      ? new AggregateError(error.errors, 'All promises were rejected')
      : error;
  const Type = this;
  function Wording(start) {
    return new Type((resolve, reject) => start(resolve, (error) => reject(worded(error))));
  }
  Wording.resolve = (value) => Type.resolve(value);
  return apply(engineAny, Wording, [promises]);
});

for (const name of ['encodeURI', 'decodeURI', 'encodeURIComponent', 'decodeURIComponent']) {
  core.replace(globalThis, name, (engineCoder) => (value) => {
    const text = `${value}`;
    try {
      return engineCoder(text);
    } catch {
      throw new URIError('URI malformed');
    }
  });
}

const FROM_ASYNC = `({ async fromAsync(items, map = undefined, thisArg = undefined) {
  const iterable = items?.[Symbol.asyncIterator] ?? items?.[Symbol.iterator];
  if (this !== Array || !iterable || !['function', 'undefined'].includes(typeof map)) refuse();
  const result = [];
  for await (const item of items) {
    try {
      result.push(map ? await Reflect.apply(map, thisArg, [item, result.length]) : item);
    } catch {
      refuse();
    }
  }
  return result;
} }).fromAsync`;
native.lazy(Array, 'fromAsync', () => {
  const text = load('language/rewrite').correct(`(refuse) => ${FROM_ASYNC}`, 'script', ['async']);
  return native.compile(text, 'host:fromAsync')(() => core.undecided('this use of Array.fromAsync'));
});

const byLocale = () => () => native.opaque('the locale');
for (const { prototype } of [Number, BigInt]) core.replace(prototype, 'toLocaleString', byLocale);
for (const name of ['localeCompare', 'toLocaleLowerCase', 'toLocaleUpperCase']) {
  core.replace(String.prototype, name, () => () => core.unknowable('the locale'));
}

// V8 joins an array that holds itself as if that item were empty, and its stack ends sooner than ours.
const SAFE_DEPTH = 1000;
const joining = [];
core.replace(Array.prototype, 'toString', (toString) => function () {
  if (joining.includes(this)) core.undecided('the text of an array that holds itself');
  if (joining.push(this) > SAFE_DEPTH) core.unknowable('the depth of the stack');
  try {
    return apply(toString, this, []);
  } finally {
    joining.pop();
  }
});
Object.getPrototypeOf(Uint8Array.prototype).toString = Array.prototype.toString;

// The collector may run at any time or never. Node's library must work either way, so for it, never.
const TARGET = native.privateSymbol('target');
const refuseCollector = () => native.running() && core.calledByProgram() && core.unknowable('the garbage collector');

globalThis.WeakRef = class WeakRef {
  constructor(target) {
    if (Object(target) !== target && typeof target !== 'symbol') throw core.engineError(TypeError);
    this[TARGET] = target;
  }

  deref() {
    refuseCollector();
    return this[TARGET];
  }
};

globalThis.FinalizationRegistry = class FinalizationRegistry {
  constructor(cleanUp) {
    if (typeof cleanUp !== 'function') throw core.engineError(TypeError);
  }

  register() {
    refuseCollector();
  }

  unregister() {
    return false;
  }
};
