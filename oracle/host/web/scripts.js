// Finds, compiles and runs a page's scripts. Source: HTML, "fetching scripts", "calling scripts".
//
// A script is {run, isModule, needsNetwork}. Files are read at once, and the page times them.
const core = load('loop/core');
const source = load('loader/source');
const { reportError } = load('web/events').globals;
const { attempt } = load('web/interfaces');
const { resolve } = load('library/modules').require('path');

const { then } = Promise.prototype;
const { TextDecoder } = globalThis;
const DECLARATION_BYTES = 1024; // How far a browser looks for a page's charset.
const MARKS = { 'utf-8': '\xef\xbb\xbf', 'utf-16le': '\xff\xfe', 'utf-16be': '\xfe\xff' };
const modules = new Map(); // By path.
const texts = [];

// In the encoding of its byte order mark, or else the one that a page declares, or else UTF-8.
function decode(buffer, isPage) {
  const bytes = new Uint8Array(buffer);
  const start = String.fromCharCode(...bytes.subarray(0, DECLARATION_BYTES));
  const marked = Object.keys(MARKS).find((name) => start.startsWith(MARKS[name]));
  const declares = isPage && bytes.some((byte) => byte > 0x7f);
  const declared = declares && /<meta[^>]*charset=["']?([\w-]+)/i.exec(start)?.[1];
  return attempt('this charset', () => new TextDecoder(marked || declared || 'utf8').decode(bytes));
}

const pageText = () => decode(native.readFile(core.settings.file), true).replace(/\r\n?/g, '\n');

// The text and the path of a script that the file `base` names by a plain relative address.
function fetchFile(specifier, base) {
  const path = /^[^/:?#%\\][^:?#%\\]*$/.test(specifier) && resolve(base, '..', specifier);
  const bytes = path && native.readFile(path);
  if (typeof bytes !== 'object') core.undecided(`the script ${specifier}, which is no file here,`);
  return [decode(bytes), path];
}

// A syntax error in the entry file is bad input. Elsewhere it is an error of the page.
function checked(compile) {
  try {
    return compile();
  } catch (error) {
    source.refuseIfOfEntry(error);
    throw error;
  }
}

// An inline script has the name of the entry file, so that its lines are those of the page.
function classic(text, name) {
  texts.push(text);
  const ready = () => checked(() => source.checkScript(text, name));
  return { run: () => native.compile(ready(), name) };
}

function loadGraph(text, path, isInline) {
  if (!isInline && modules.has(path)) return modules.get(path);
  texts.push(text);
  const module = checked(() => source.compileModule(text, path, {}));
  if (!isInline) modules.set(path, module);
  native.moduleRequests(module).forEach(([specifier, attributes], index) => {
    const isPlain = !attributes && /^\.\.?\/.*\.m?js$/.test(specifier);
    if (!isPlain) core.undecided(`importing ${specifier} in a browser`);
    native.resolveRequest(module, index, loadGraph(...fetchFile(specifier, path)));
  });
  return module;
}

function moduleScript(text, path, isInline) {
  const module = attempt('a module that does not parse', () => loadGraph(text, path, isInline));
  attempt('a module that does not link', () => native.linkModule(module));
  const run = () => Reflect.apply(then, native.evaluateModule(module), [undefined, reportError]);
  return { run, isModule: true, needsNetwork: native.moduleRequests(module).length > 0 };
}

function external(specifier, isModule) {
  const [text, path] = fetchFile(specifier, core.settings.file);
  return { ...(isModule ? moduleScript : classic)(text, path), needsNetwork: true };
}

const inline = (text, line, isModule) =>
  (isModule ? moduleScript : classic)('\n'.repeat(line - 1) + text, core.settings.file, true);

function entry() {
  const { file, module } = core.settings;
  const text = native.entrySource();
  const hasSyntax = () => /\b(import|export|await)\b/.test(text) && source.isModule(text);
  const isModule = module ? module === 'module' : file.endsWith('.mjs') || hasSyntax();
  if (isModule) native.note(native.NOTE.MODULE);
  return isModule ? moduleScript(text, file) : classic(text, file);
}

native.setCallback(native.CALLBACK.IMPORT, () => core.undecided('import() in a browser'));
native.setCallback(native.CALLBACK.IMPORT_META, () => core.undecided('import.meta in a browser'));

const anyMatches = (pattern) => texts.some((text) => pattern.test(text));

module.exports = { entry, inline, external, pageText, anyMatches };
