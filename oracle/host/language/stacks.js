// Stack traces. Their frames are QuickJS's and not V8's, so as text they are opaque. Packages note
// call sites in case they need to report them, so they get stand-ins; the program gets none.
const core = load('loop/core');

const { FRAMES, CALLBACK, CLASS, AUTHOR, authorOf } = native;
const TEXT = native.privateSymbol('stack');
const { getOwnPropertyDescriptor } = Object;

const stacks = {
  // Node sets this: (globalThis, error, call sites) => the value of error.stack.
  prepare: (_, error, sites) =>
    typeof Error.prepareStackTrace === 'function'
      ? Error.prepareStackTrace(error, sites)
      : [Error.prototype.toString.call(error), ...sites].join('\n    at '),
};

const PARTS = native.privateSymbol('parts'); // [name, file, line, column]

class CallSite {
  toString() {
    const [open, close] = native.traceMarks();
    const [name, ...place] = this[PARTS];
    return `${open}${name ?? '<anonymous>'} (${place.join(':')})${close}`;
  }
}
for (const [names, answer] of [
  ['getFunctionName', ([name], other) => (other ? 'other' : name)],
  ['getFileName getScriptNameOrSourceURL', ([, file]) => file],
  ['getLineNumber', ([, , line], other) => line + other],
  ['getColumnNumber', ([, , , column], other) => column + other],
  ['getThis getFunction getEvalOrigin', () => undefined],
  ['getTypeName getMethodName getPromiseIndex', (_, other) => (other ? 'other' : null)],
  ['isEval isNative', () => false],
  ['isConstructor isAsync isPromiseAll isToplevel', (_, other) => other === 1],
]) {
  for (const name of names.split(' ')) {
    CallSite.prototype[name] = function () {
      return answer(this[PARTS], core.standIn('a stack trace', 0, 1));
    };
  }
}

// V8 has more frames than we do, such as those of an async caller.
function sitesOf(frames) {
  const count = Math.max((frames.length - 1) / 4, 3) + core.standIn('a stack trace', 0, 1);
  return Array.from({ length: count }, (_, index) => {
    const parts = frames.slice(4 * index + 1, 4 * index + 5);
    const site = new CallSite();
    site[PARTS] = parts.length > 0 ? parts : [null, 'node:internal/main', 1, 1];
    return site;
  });
}

const own = (object, key) => getOwnPropertyDescriptor(object, key)?.value;

// The object, or the nearest of its prototypes, that has a value for the key.
const holderOf = (object, key) =>
  (!object || own(object, key) ? object : holderOf(Object.getPrototypeOf(object), key));

native.setCallback(CALLBACK.GET_STACK, function () {
  const holder = holderOf(this, FRAMES);
  const frames = holder?.[FRAMES];
  if (frames && !frames[TEXT]) {
    if (authorOf(Error.prepareStackTrace) === AUTHOR.PROGRAM) core.unknowable('a stack trace');
    const text = (frames[TEXT] = { value: undefined }); // What a look from within `prepare` gives.
    text.value = stacks.prepare(globalThis, holder, frames[0] < 0 ? [] : sitesOf(frames));
  }
  return frames?.[TEXT].value;
});

native.setCallback(CALLBACK.SET_STACK, function (value) {
  const frames = holderOf(this, FRAMES)?.[FRAMES] ?? {};
  if (own(this, FRAMES) || core.facts.STACK_IS_ACCESSOR) frames[TEXT] = { value };
  else Object.defineProperty(this, 'stack', getOwnPropertyDescriptor({ value }, 'value'));
});

module.exports = Object.assign(stacks, {
  sitesOf,
  captureStackTrace(target, below) {
    if (!core.isObject(target)) throw core.engineError(TypeError);
    native.captureStack(target, below);
  },
  // For people to read; it is no part of the outcome. It runs none of the program's code.
  describe(error) {
    if (!core.isObject(error)) return String(error);
    if (native.classOf(error) !== CLASS.Error) return 'an object';
    const given = own(holderOf(error, 'name') ?? {}, 'name');
    const name = typeof given === 'string' ? given : 'Error';
    const message = own(error, 'message');
    return typeof message === 'string' && message ? `${name}: ${message}` : name;
  },
  // The line of the entry file on which it was made, or 0.
  lineOf: (error) => (native.classOf(error) === CLASS.Error ? Math.max(error[FRAMES]?.[0], 0) : 0),
});
