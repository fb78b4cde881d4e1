// CommonJS: the entry file, require and its cache. Every program runs this, so what only some
// need is elsewhere: loader-files.js finds files, loader-parse.js parses, esm.js links.
const core = load('loop/core');
const { settings } = native;

// A method, because next to nothing can follow one that a stray brace has closed.
const HEAD = '({ body(exports, require, module, __filename, __dirname) {';
// A text that matches none of these needs no pass of rewrite.js. Comments may part the words.
const ASYNC =
  /\bfor\s*(await\b|\/[*/])|\basync\s*(function\s*)?(\*|\/[*/])|\bimport\s*[(/]|\beval\b/;
const LOOP = /\b(for|while)\s*\(/;
const LARGE_NUMBER = /\d{7}|\d[eE]\+?([3-9]|\d\d)|\d(_\d{3}){2}|\d\s*\*\*|\d{3}\s*\*\s*\d|Math\.pow|0x\w{6}/;
const MAKES_FUNCTIONS = /\bFunction\b(?!\.prototype)|\.constructor\s*[^\s.=!]/;
const LISTS_GLOBALS = // No accessor can notice these.
  /((['"`]|\b(var|let|const)\s+\w+)\s+in\s+|\.(keys|entries|values|has|hasOwn|getOwnProperty\w+|ownKeys)\(\s*)global(This)?\b(?!\.)|\bglobal(This)?\.hasOwnProperty\b/;

const cache = { __proto__: null };
let main;

const folderOf = (path) => path.slice(0, path.lastIndexOf('/')) || '/';

function sourceText(saved) {
  const text = saved[0] === '\ufeff' ? saved.slice(1) : saved;
  return text.startsWith('#!') ? `//${text.slice(2)}` : text;
}

// Looking for a word is many times quicker than trying a pattern.
const has = (text, words, pattern) => words.some((word) => text.includes(word)) && pattern.test(text);

function differsFromV8(text) {
  return has(text, ['async', 'await', 'import', 'eval'], ASYNC) ||
    (!core.atLeast(24, 0) && load('language/rewrite-version').mayApply(text));
}

function guardReflection(text) {
  if (has(text, ['Function', 'constructor'], MAKES_FUNCTIONS)) load('language/rewrite-eval');
  if (has(text, ['global'], LISTS_GLOBALS)) core.undecided('asking which globals exist');
}

// The script for QuickJS that does what the profile's V8 does. `name` is the path of its file.
function correct(text, name) {
  guardReflection(text);
  const rewritten = differsFromV8(text) || (has(text, ['for ', 'for(', 'while'], LOOP) && LARGE_NUMBER.test(text));
  return rewritten ? load('loader/parse').correctScript(text, name) : text;
}

function compile(text, name) {
  const corrected = correct(text, name);
  try {
    return native.compile(corrected, name);
  } catch {
    return load('loader/parse').refuse(text, name);
  }
}

const wrapped = (source) => `${HEAD}${source}\n}})`;

// 'module' or 'commonjs' if the file's extension or its nearest package.json says so.
function declaredType(path) {
  if (!core.atLeast(12, 0) || path.endsWith('.cjs')) return 'commonjs';
  if (path.endsWith('.mjs')) return 'module';
  for (let folder = path; folder !== '/' && settings.files === 'real' && !settings.browser; ) {
    folder = folderOf(folder);
    if (folder.endsWith('/node_modules')) break;
    const bytes = native.readFile(`${folder}/package.json`);
    if (typeof bytes !== 'string') return load('loader/parse').packageType(native.decode(bytes));
  }
  return undefined;
}

// The function that runs a CommonJS file, or undefined for an ES module.
function bodyOf(source, path, type) {
  if (type === 'module') return undefined;
  try {
    const { body, ...strays } = compile(wrapped(source), path);
    return Reflect.ownKeys(strays).length === 0 ? body : core.undecided(`the syntax of ${path}`);
  } catch (error) {
    if (type === undefined && load('loader/parse').detectsModule(source)) return undefined;
    throw error;
  }
}

function newModule(filename, parent) {
  const fields = { id: filename, filename, exports: {}, loaded: false, parent };
  if (core.atLeast(12, 0)) fields.path = folderOf(filename);
  fields.require = (request) => requireFrom(cache[filename], filename, request);
  return (cache[filename] = core.guard(fields, 'module'));
}

function requireFrom(parent, filename, request) {
  if (typeof request !== 'string' || request === '') core.undecided('this argument of require');
  const builtIn = core.atLeast(18, 0) && load(`node/${request.replace(/^node:/, '')}`);
  return builtIn || load('loader/require').require(request, folderOf(filename), parent);
}

function requireFor(filename, parent) {
  const require = (request) => requireFrom(parent, filename, request);
  require.resolve = (...args) => load('loader/require').resolve(folderOf(filename), ...args);
  native.lazy(require, 'extensions', () => core.undecided('require.extensions'));
  return Object.assign(require, { main, cache });
}

function run(body, file) {
  const { filename, exports } = file;
  body.call(exports, exports, requireFor(filename, file), file, filename, folderOf(filename));
  file.loaded = true;
}

// Runs `work`, in which a syntax error of the entry file is the user's bad input.
function checkingEntry(work) {
  try {
    return work();
  } catch (error) {
    return load('loader/parse').report(error);
  }
}

function runEntry() {
  const { file, cwd, source: text } = native.entry();
  Object.assign(settings, { file, cwd });
  if (/\.[cm]?ts$/.test(file)) core.undecided('TypeScript');
  const source = sourceText(text);
  const type = (core.atLeast(12, 0) && settings.module) || declaredType(file);
  const body = checkingEntry(() => bodyOf(source, file, type));
  if (settings.browser) {
    if (body === undefined) return load('web/module').run(file, source);
    return native.compile(correct(source, file), file); // A classic script is global code.
  }
  if (body === undefined) return load('loader/esm-entry').start(file, source, type === undefined);
  main = Object.assign(newModule(file, null), { id: '.' });
  return run(body, main);
}

module.exports = {
  cache, sourceText, differsFromV8, guardReflection, wrapped, declaredType, bodyOf, newModule,
  requireFor, run, checkingEntry, runEntry,
};
