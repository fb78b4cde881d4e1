// Stack traces. Their frames are QuickJS's and not V8's, so as text they are opaque, and as call sites
// they are stand-ins.
const core = load('loop/core');

const { FRAMES, CALLBACK, CLASS } = native;
const TEXT = native.privateSymbol('stack');
const { defineProperty, getOwnPropertyDescriptor } = Object;

const stacks = {
  // Node sets this: (globalThis, error, call sites) => the value of error.stack.
  prepare: (_, error, sites) =>
    typeof Error.prepareStackTrace === 'function'
      ? Error.prepareStackTrace(error, sites)
      : [Error.prototype.toString.call(error), ...sites].join('\n    at '),
};

class CallSite {
  #name; #file; #line; #column;

  constructor(name, file, line, column) {
    this.#name = name;
    this.#file = file;
    this.#line = line;
    this.#column = column;
  }

  getFunctionName() { return this.#name; }
  getFileName() { return this.#file; }
  getScriptNameOrSourceURL() { return this.#file; }
  getLineNumber() { return this.#line; }
  getColumnNumber() { return this.#column; }

  toString() {
    const [open, close] = native.traceMarks();
    return `${open}${this.#name ?? '<anonymous>'} (${this.#file}:${this.#line}:${this.#column})${close}`;
  }
}
for (const [value, other, names] of [
  [undefined, undefined, 'getThis getFunction getEvalOrigin'],
  [null, 'other', 'getTypeName getMethodName getPromiseIndex'],
  [false, false, 'isEval isNative'],
  [false, true, 'isConstructor isAsync isPromiseAll isToplevel'],
]) {
  for (const name of names.split(' ')) CallSite.prototype[name] = () => core.standIn('a stack trace', value, other);
}

// V8 has more frames than we do, such as those of an async caller.
function sitesOf(frames) {
  const other = core.standIn('a stack trace', 0, 1);
  const sites = [];
  for (let i = 1; i < frames.length; i += 4) {
    const name = other ? `other${i}` : frames[i];
    sites.push(new CallSite(name, frames[i + 1], frames[i + 2] + other, frames[i + 3] + other));
  }
  const count = Math.max(sites.length, 3) + other;
  while (sites.length < count) sites.push(new CallSite(null, 'node:internal/main', 1, 1));
  return sites;
}

function holderOf(object) {
  let holder = object;
  while (holder && !getOwnPropertyDescriptor(holder, FRAMES)) holder = Object.getPrototypeOf(holder);
  return holder;
}

native.setCallback(CALLBACK.GET_STACK, function () {
  const holder = holderOf(this);
  if (!holder) return undefined;
  const frames = holder[FRAMES];
  frames[TEXT] ??= { value: undefined, pending: true };
  if (frames[TEXT].pending) {
    frames[TEXT].pending = false;
    frames[TEXT].value = stacks.prepare(globalThis, holder, frames[0] < 0 ? [] : sitesOf(frames));
  }
  return frames[TEXT].value;
});

native.setCallback(CALLBACK.SET_STACK, function (value) {
  const holder = holderOf(this);
  if (holder === this) holder[FRAMES][TEXT] = { value, pending: false };
  else defineProperty(this, 'stack', { value, writable: true, configurable: true });
});

const own = (object, key) => getOwnPropertyDescriptor(object, key)?.value;

module.exports = Object.assign(stacks, {
  sitesOf,
  captureStackTrace(target, below) {
    if (Object(target) !== target) throw core.engineError(TypeError);
    native.captureStack(target, below);
  },
  // For people to read; it is no part of the outcome. It runs none of the program's code.
  describe(error) {
    if (native.classOf(error) !== CLASS.Error) return Object(error) === error ? 'an object' : String(error);
    let name;
    for (let at = error; at && typeof name !== 'string'; at = Object.getPrototypeOf(at)) {
      name = own(at, 'name');
    }
    const message = own(error, 'message');
    return typeof message === 'string' && message ? `${name}: ${message}` : name;
  },
  // The line of the entry file on which it was made, or 0.
  lineOf: (error) => (native.classOf(error) === CLASS.Error ? Math.max(error[FRAMES]?.[0], 0) : 0),
});
