// What differs in the Nodes whose library starts from internal/bootstrap/loaders.js.
const core = load('loop/core');
const library = load('library/modules');

const { binding } = library;
const { apply } = Reflect;
globalThis.global = globalThis;
globalThis.console = { profile() {}, profileEnd() {}, timeStamp() {} }; // V8's own.

// Without top-level await, a module's evaluation gives no promise, and throws.
const { ModuleWrap, throwIfPromiseRejected } = binding('module_wrap');
if (!core.facts.TOP_LEVEL_AWAIT) {
  core.replace(ModuleWrap.prototype, 'evaluate', (evaluate) => function () {
    throwIfPromiseRejected(apply(evaluate, this, []));
  });
}

// For `--module module`: with a loader of the user's, they take every entry for an ES module.
const getOptionValue = (name) => (name === '--experimental-loader'
  ? core.settings.module === 'module'
  : library.require('internal/options').getOptionValue(name));
const options = { getOptionValue };
library.adapt('internal/modules/run_main', { requires: { 'internal/options': options } });

const { prototype: script } = binding('contextify').ContextifyScript;
script.runInThisContext = function (timeout) {
  return apply(script.runInContext, this, [null, timeout]);
};
core.replace(binding('contextify'), 'compileFunction', (compile) => (...args) => {
  const made = compile(...args).function;
  return library.has('internal/main/repl') ? { function: made, cacheKey: made } : made;
});

const util = binding('util');
const hidden = { __proto__: null };
const keyOf = (index) => (hidden[index] ??= native.privateSymbol('hidden'));
util.getHiddenValue = (object, index) => object[keyOf(index)];
util.setHiddenValue = (object, index, value) => Reflect.set(object, keyOf(index), value);
util.setHiddenValue(library.process, util.exiting_aliased_Uint32Array, new Uint32Array(1));
util.constants ??= util;
util.safeGetenv = () => undefined;
util.safeToString = binding('errors').noSideEffectsToString;

binding('async_wrap').AsyncWrap = function AsyncWrap() {};
binding('errors').setSourceMapsEnabled = () => {};
binding('report').shouldReportOnUncaughtException = () => false;
binding('tty_wrap').guessHandleType = util.guessHandleType;

// A port inherits this method, and their library hides it by changing the prototype.
const { prototype: port } = binding('messaging').MessagePort;
Object.setPrototypeOf(port, { hasRef: port.hasRef });
delete port.hasRef;

// Their URL parser has ways of its own, so only plain URLs of files and modules are modelled.
const PLAIN_PATH = /^(?!.*\/\/)[\w@+=./-]+$/;
const PLAIN_MODULE = /^(node:|data:)([^/?#\s][ !-"$->@-~]*[!-"$->@-~])$/;
const refuseURL = () => core.undecided('this URL on this Node');

function segmentsOf(path, folder = []) {
  if (!PLAIN_PATH.test(path)) refuseURL();
  const resolved = library.require('path').resolve(`/${folder.join('/')}`, path);
  const endsInFolder = /(^|\/)\.{0,2}$/.test(path) && resolved !== '/';
  return `${resolved}${endsInFolder ? '/' : ''}`.split('/').slice(1);
}

const urls = binding('url');
const OF_FILE = urls.URL_FLAGS_SPECIAL | urls.URL_FLAGS_HAS_HOST | urls.URL_FLAGS_HAS_PATH;
const OF_MODULE = urls.URL_FLAGS_CANNOT_BE_BASE | urls.URL_FLAGS_HAS_PATH;

function parse(input, state, base, url, done, fail) {
  const ofFile = (path, folder) =>
    done(OF_FILE, 'file:', '', '', '', null, segmentsOf(path, folder), null, null);
  const setsFilePath = state === urls.kPathStart && url.scheme === 'file:' && input[0] === '/';
  if (state >= 0) return setsFilePath ? ofFile(input) : refuseURL();
  if (/^file:\/\/(\/|$)/.test(input)) return ofFile(input.slice('file://'.length) || '/');
  const [, scheme, rest] = PLAIN_MODULE.exec(input) ?? [];
  if (scheme) return done(OF_MODULE, scheme, '', '', null, null, [rest], null, null);
  if (!base && !input.includes(':')) return fail(0, input);
  const inFolder = base?.scheme === 'file:' && !base.host;
  return inFolder ? ofFile(input, base.path.slice(0, -1)) : refuseURL();
}

if (OF_FILE) Object.assign(urls, { parse, toUSVString: refuseURL });
