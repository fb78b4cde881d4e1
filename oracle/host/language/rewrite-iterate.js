// Async iteration as the profile's V8 does it: await, GetIterator, and the state of a for await.
// Source: ECMAScript, Async-from-Sync Iterator Objects and AsyncIteratorClose.
const core = load('loop/core');

const { Promise, TypeError, Symbol } = globalThis;
const { apply } = Reflect;

// Before V8 7.3 await wraps even a native promise in a new one, which costs two more turns.
const awaitable = (value) =>
  (core.facts.QUICK_AWAIT ? value : new Promise((resolve) => resolve(value)));
// From V8 13 a sync iterator is closed when it throws or a value that it yielded rejects.
const { CLOSES_ON_REJECTION } = core.facts;

// Before V8 8 a sync iterator's methods always get an argument.
const argumentsOf = core.facts.PLAIN_ITERATOR_CALLS ? (args) => args : ([value]) => [value];

function checked(result) {
  if (!core.isObject(result)) throw core.engineError(TypeError);
  return result;
}

async function after(value, fulfilled, rejected) {
  try {
    value = await awaitable(value);
  } catch (error) {
    return void rejected(error);
  }
  fulfilled(value);
}

function closeSync(iterator) {
  const method = iterator.return;
  if (method != null) checked(apply(method, iterator, []));
}

function fromSync(iterator) {
  const { next } = iterator;
  const forward = (name) => (...args) => new Promise((resolve, reject) => {
    const method = name === 'next' ? next : iterator[name];
    if (method == null && name === 'return') return resolve({ value: args[0], done: true });
    if (method == null && name === 'throw') {
      if (!CLOSES_ON_REJECTION) throw args[0];
      closeSync(iterator);
      throw core.engineError(TypeError);
    }
    let done = false;
    const fail = (error) => {
      try {
        if (CLOSES_ON_REJECTION && !done && name !== 'return') closeSync(iterator);
      } catch {
        // The rejection wins over a failure to close.
      }
      reject(error);
    };
    try {
      const result = checked(apply(method, iterator, argumentsOf(args)));
      done = Boolean(result.done);
      return after(result.value, (value) => resolve({ value, done }), fail);
    } catch (error) {
      return fail(error);
    }
  });
  return { next: forward('next'), return: forward('return'), throw: forward('throw') };
}

function iteratorOf(iterable) {
  const method = iterable[Symbol.asyncIterator];
  if (method != null) return checked(apply(method, iterable, []));
  return fromSync(checked(iterable[Symbol.iterator]()));
}

// A sync iterable of one step, which calls `left` if its loop does not come back for the end.
function once(step, left) {
  const end = { done: true };
  const steps = [step];
  const next = () => steps.pop() ?? end;
  return { [Symbol.iterator]: () => ({ next, return: () => (left(), end) }) };
}

// One for await statement; `turn` holds the value just awaited.
class AsyncLoop {
  running = true;
  turn;
  closing;
  continued = false; // Node 10 takes a last turn that ended in `continue` for an early exit
  #iterator;
  #next;
  #left = false;

  start(iterable) {
    this.#iterator = iteratorOf(iterable);
    this.#next = this.#iterator.next;
    return (this.turn = once({ done: true }));
  }

  next() {
    this.#left = this.continued;
    return apply(this.#next, this.#iterator, []);
  }

  take(result) {
    this.running = !checked(result).done;
    if (this.running) this.#left = false;
    const step = this.running ? { value: result.value, done: false } : { done: true };
    this.turn = once(step, () => {
      this.running = false;
      this.#left = true;
    });
  }

  // If the body has left early, calls `return` once; true when there is a `closing` to await.
  close() {
    if (!this.#left) return false;
    this.#left = false;
    const method = this.#iterator.return;
    if (method == null) return false;
    this.closing = apply(method, this.#iterator, []);
    return true;
  }
}

module.exports = { awaitable, after, checked, iteratorOf, AsyncLoop };
