// What differs in the Nodes whose library starts from internal/bootstrap/loaders.js.
const core = load('loop/core');
const library = load('library/modules');

const { apply } = Reflect;
globalThis.global = globalThis;
globalThis.console = { profile() {}, profileEnd() {}, timeStamp() {} }; // V8's own.

// Without top-level await, a module's evaluation gives no promise, and throws.
library.amend('module_wrap', ({ ModuleWrap }) => {
  if (core.facts.TOP_LEVEL_AWAIT) return;
  core.replace(ModuleWrap.prototype, 'evaluate', (evaluate) => function () {
    const promise = apply(evaluate, this, []);
    if (native.promiseState(promise)[0] !== library.binding('util').kRejected) return;
    native.markHandled(promise);
    throw native.promiseState(promise)[1];
  });
});

// For `--module module`: with a loader of the user's, they take every entry for an ES module.
const getOptionValue = (name) => (name === '--experimental-loader'
  ? core.settings.module === 'module'
  : library.require('internal/options').getOptionValue(name));
library.adapt('internal/modules/run_main', { requires: { 'internal/options': { getOptionValue } } });

library.amend('contextify', (binding) => {
  const { runInContext } = binding.ContextifyScript.prototype;
  binding.ContextifyScript.prototype.runInThisContext = function (timeout) {
    return apply(runInContext, this, [null, timeout]);
  };
  core.replace(binding, 'compileFunction', (compile) => (...args) => {
    const made = compile(...args).function;
    return library.has('internal/main/repl') ? { function: made, cacheKey: made } : made;
  });
});

library.amend('util', (binding) => {
  const hidden = { __proto__: null };
  const keyOf = (index) => (hidden[index] ??= native.privateSymbol('hidden'));
  binding.getHiddenValue = (object, index) => object[keyOf(index)];
  binding.setHiddenValue = (object, index, value) => Reflect.set(object, keyOf(index), value);
  binding.setHiddenValue(library.process, binding.exiting_aliased_Uint32Array, new Uint32Array(1));
  binding.constants ??= binding;
  binding.safeGetenv = () => undefined;
  binding.safeToString = library.binding('errors').noSideEffectsToString;
});

library.amend('async_wrap', (binding) => (binding.AsyncWrap = function AsyncWrap() {}));
library.amend('errors', (binding) => (binding.setSourceMapsEnabled = () => {}));
library.amend('report', (binding) => (binding.shouldReportOnUncaughtException = () => false));

// A port inherits this method, and their library hides it by changing the prototype.
library.amend('messaging', ({ MessagePort: { prototype } }) => {
  Object.setPrototypeOf(prototype, { hasRef: prototype.hasRef });
  delete prototype.hasRef;
});

library.amend('tty_wrap', (binding) => {
  binding.guessHandleType = library.binding('util').guessHandleType;
});

// Their URL parser has ways of its own, so only plain URLs of files and modules are modelled.
const PLAIN_PATH = /^[\w@+=./-]*$/;

function segmentsOf(path, start = []) {
  if (!PLAIN_PATH.test(path) || path.includes('//')) core.undecided('this URL on this Node');
  const segments = path[0] === '/' ? [] : start.slice(0, -1);
  const parts = path.replace(/^\//, '').split('/');
  parts.forEach((part, i) => {
    if (part === '..') segments.pop();
    if (part !== '.' && part !== '..') segments.push(part);
    else if (i === parts.length - 1) segments.push('');
  });
  return segments;
}

library.amend('url', (binding) => {
  const { URL_FLAGS_SPECIAL, URL_FLAGS_HAS_HOST, URL_FLAGS_HAS_PATH } = binding;
  if (!URL_FLAGS_SPECIAL) return;
  const OF_FILE = URL_FLAGS_SPECIAL | URL_FLAGS_HAS_HOST | URL_FLAGS_HAS_PATH;
  binding.toUSVString = () => core.undecided('this URL on this Node');
  binding.parse = (input, state, base, url, done, fail) => {
    const ofFile = (path, start) =>
      done(OF_FILE, 'file:', '', '', '', null, segmentsOf(path, start), null, null);
    const setsFilePath = state === binding.kPathStart && url.scheme === 'file:';
    if (setsFilePath && input[0] === '/') return ofFile(input);
    if (state >= 0) core.undecided('this URL on this Node');
    if (/^file:\/\/(\/|$)/.test(input)) return ofFile(input.slice('file://'.length));
    if (/^(node|data):[^/?#\s][ !-"$->@-~]*[!-"$->@-~]$/.test(input)) {
      const flags = binding.URL_FLAGS_CANNOT_BE_BASE | URL_FLAGS_HAS_PATH;
      return done(flags, input.slice(0, 5), '', '', null, null, [input.slice(5)], null, null);
    }
    if (!base && !input.includes(':')) return fail(0, input);
    if (base?.scheme === 'file:' && !base.host && input !== '') return ofFile(input, base.path);
    return core.undecided('this URL on this Node');
  };
});
