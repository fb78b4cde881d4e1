// Async generators as the profile's V8 runs them. QuickJS's own never answer the requests that
// are still queued when they end, and know only the newest turn counts.
//
// A body is a plain generator of steps: `yield wait(x)` awaits, and any other yield yields.
// Source: ECMAScript, AsyncGenerator Objects; V8, src/builtins/builtins-async-generator-gen.cc.
const core = load('loop/core');
const { after, checked, iteratorOf } = load('language/rewrite-iterate');

const { Promise, TypeError } = globalThis;
const { apply } = Reflect;
const prototype = Object.getPrototypeOf(async function* () {}).prototype;
const engine = { next: prototype.next, return: prototype.return, throw: prototype.throw };

// Older V8 awaits each value that yield* passes on.
const DELEGATE_AWAITS = !core.facts.DELEGATE_PASSES_VALUES;
// In newer V8 a return request whose value rejects reaches the delegate as `next`.
const FAILED_RETURN = core.facts.FAILED_RETURN_IS_NEXT ? 'next' : 'throw';

// What a body asks for, other than a plain yield: 'await', 'pass' a value on from yield* and
// learn how it is resumed, 'return', or 'close' and leave the request unanswered.
class Step {
  #isStep;

  constructor(kind, value) {
    this.kind = kind;
    this.value = value;
  }

  static of(value) {
    return core.isObject(value) && #isStep in value ? value : new Step('yield', value);
  }
}

const wait = (value) => new Step('await', value);

// The end of a body. Node 10 awaits there; Node 12 serves the request again, as after the end.
function* end() {
  if (!core.facts.QUICK_AWAIT) yield wait();
  else if (!core.facts.PLAIN_ITERATOR_CALLS) yield new Step('close');
}

function* delegate(iterable) {
  const iterator = iteratorOf(iterable);
  const { next } = iterator;
  for (let { kind, value } = { kind: 'next' }; ; ) {
    const method = kind === 'next' ? next : iterator[kind];
    if (method == null && kind === 'return') {
      yield new Step('return', core.facts.QUICK_AWAIT ? yield wait(value) : value);
    }
    if (method == null && kind === 'throw') {
      const close = iterator.return;
      if (close != null) checked(yield wait(apply(close, iterator, [])));
      throw core.engineError(TypeError);
    }
    const { done, value: given } = checked(yield wait(apply(method, iterator, [value])));
    if (done && kind === 'return') yield new Step('return', given);
    if (done) return given;
    ({ kind, value } = yield new Step('pass', given));
  }
}

class Runner {
  #requests = [];
  #busy = false;
  #started = false;
  #passing = false;
  #steps;

  // `steps` is undefined once the generator has ended.
  constructor(steps) {
    this.#steps = steps;
  }

  enqueue(kind, value) {
    return new Promise((resolve, reject) => {
      this.#requests.push({ kind, value, resolve, reject });
      this.#serve();
    });
  }

  #serve() {
    while (!this.#busy && this.#requests.length > 0) {
      const { kind, value } = this.#requests[0];
      this.#busy = true;
      if (!this.#started && kind !== 'next') this.#steps = undefined;
      this.#started = true;
      if (kind === 'return') this.#await(value, 'return');
      else this.#resume(kind, value);
    }
  }

  #await(value, kind) {
    const resume = (how) => (result) => {
      this.#resume(how, result);
      this.#serve();
    };
    const failure = kind === 'return' && this.#passing ? FAILED_RETURN : 'throw';
    after(value, resume(kind), resume(failure));
  }

  // `kind` names a method of the body, or is 'yield' once the value to yield has been awaited.
  #resume(kind, value) {
    if (kind === 'yield') return this.#answer('resolve', { value, done: false });
    if (this.#steps === undefined) return this.#end(kind, kind === 'next' ? undefined : value);
    let result;
    try {
      const passing = this.#passing;
      this.#passing = false;
      result = passing ? this.#steps.next({ kind, value }) : this.#steps[kind](value);
    } catch (error) {
      return this.#end('throw', error);
    }
    if (result.done) return this.#end('return', result.value);
    const step = Step.of(result.value);
    if (step.kind === 'close') return this.#close();
    if (step.kind === 'return') return this.#resume('return', step.value);
    if (step.kind === 'await') return this.#await(step.value, 'next');
    this.#passing = step.kind === 'pass';
    if (this.#passing && !DELEGATE_AWAITS) return this.#resume('yield', step.value);
    return this.#await(step.value, 'yield');
  }

  #close() {
    this.#steps = undefined;
    this.#busy = false;
  }

  #end(kind, value) {
    this.#steps = undefined;
    if (kind === 'throw') this.#answer('reject', value);
    else this.#answer('resolve', { value, done: true });
  }

  #answer(how, value) {
    this.#requests.shift()[how](value);
    this.#busy = false;
  }
}

const runners = new WeakMap(); // null for a generator that was not rewritten
let adopted;

// A rewritten function's first step does nothing but call this.
const adopt = (steps) => void (adopted = steps);

function request(generator, kind, value) {
  if (!runners.has(generator) && native.classOf(generator) === native.CLASS.AsyncGenerator) {
    runners.set(generator, null);
    if (kind === 'next') {
      const answer = apply(engine.next, generator, []);
      if (adopted === undefined) return answer;
    }
    runners.set(generator, new Runner(adopted));
    adopted = undefined;
  }
  return runners.get(generator)?.enqueue(kind, value) ?? apply(engine[kind], generator, [value]);
}

for (const kind of Object.keys(engine)) {
  prototype[kind] = { [kind](value) { return request(this, kind, value); } }[kind];
}

module.exports = { wait, end, delegate, adopt, resumed: (value) => value };
