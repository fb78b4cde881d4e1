// Compiles a program's text as the profile's V8 would: with corrections, and with its syntax
// errors.
const core = load('loop/core');
const rewrite = load('language/rewrite');

const { op, OP, CAUSE, CALLBACK } = native;
const REPORT = native.privateSymbol('report'); // What to tell the user of a syntax error.
const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];
const MODULE_SYNTAX = /^('import' and 'export' may|Cannot use 'import.meta')/;
const NEEDS_CONTEXT = /super|new\.target|^Private field/; // The code around an eval may allow it.

function syntaxError(cause, text, name) {
  if (!cause.loc || /stack space/.test(cause.message)) core.undecided('code nested this deeply');
  if (/^assert\s*\{/.test(text.slice(cause.pos))) core.undecided('an import assertion');
  // V8 parses an assignment to a call, and throws when it gets there.
  const target = /rvalue/.test(cause.message) ? text.slice(cause.pos, cause.raisedAt) : '';
  if (target.includes(')')) core.undecided('this target of an assignment');
  if (name === 'eval' && NEEDS_CONTEXT.test(cause.message)) core.undecided('this code in an eval');
  const error = core.engineError(SyntaxError);
  const lines = text.replace(/\s*\n\}\}\)$/, '').split('\n').length;
  const message = cause.message.replace(/ \(\d+:\d+\)$/, '');
  error[REPORT] = { name, message, line: Math.min(cause.loc.line, lines) };
  return error;
}

const correctAll = (text, type) =>
  native.uncounted(() => rewrite.correct(text, type, ['version', 'async', 'count']));

// Packages are long, and count no loops for the sake of taking time.
function corrected(text, type, name) {
  const own = !name.includes('/node_modules/');
  core.readSource(text, own);
  const mayBeTooNew = rewrite.mayBeTooNew(text) ||
    (type === 'module' && !core.facts.TOP_LEVEL_AWAIT && text.includes('await'));
  const needsAll = own && (rewrite.mayCountLong(text) || core.has(text, rewrite.RUNTIME));
  if (mayBeTooNew || needsAll) return correctAll(text, type);
  return native.uncounted(() => rewrite.correctAsync(text, type));
}

// Gives `compileText(corrected text)`, which is QuickJS's compiler. `type` is 'script' or 'module'.
// If that fails and `excused()` holds, it gives undefined.
function compile(text, type, name, compileText, excused) {
  try {
    return compileText(corrected(text, type, name));
  } catch {
    if (excused?.()) return undefined;
  }
  try {
    correctAll(text, type);
  } catch (cause) {
    throw syntaxError(cause, text, name);
  }
  return core.undecided(`the syntax of ${name}`);
}

function plain(source) {
  const text = source[0] === '\ufeff' ? source.slice(1) : source;
  return text[0] === '#' && text[1] === '!' ? `//${text.slice(2)}` : text;
}

// A method, because next to nothing can follow one that a stray brace has closed.
const asFunction = (source, parameters) => `({ ''(${parameters.join(', ')}) {${plain(source)}\n}})`;

function parses(text, type) {
  try {
    native.outline(text, type === 'module');
    return true;
  } catch {
    return false;
  }
}

// Whether Node takes a file of no stated kind for an ES module. One that parses as neither kind is
// one if its first fault as CommonJS is module syntax.
function isModule(source) {
  const text = asFunction(source, PARAMETERS);
  if (parses(text, 'script')) return false;
  if (parses(plain(source), 'module')) return true;
  try {
    return !native.uncounted(() => rewrite.parse(text, 'script'));
  } catch (cause) {
    return MODULE_SYNTAX.test(cause.message);
  }
}

// Gives undefined for an ES module, if that is to be detected.
function compileFunction(source, name, parameters = PARAMETERS, detectsModule = false) {
  const made = compile(asFunction(source, parameters), 'script', name,
    (text) => native.compile(text, name), () => detectsModule && isModule(source));
  if (made && Reflect.ownKeys(made).length > 1) core.undecided(`the syntax of ${name}`);
  if (made && core.has(source, 'super') && !/\b(class|__proto__|setPrototypeOf)\b/.test(source) &&
    /\bsuper[.[]/.test(source)) core.undecided('super outside a class'); // A method would allow it.
  // That is a syntax error, except where an old loader strips the mark.
  if (source[0] === '\ufeff' && source[1] === '#' && (made || parses(plain(source), 'module'))) {
    core.undecided('a byte order mark before #!');
  }
  return made?.[''];
}

const compileModule = (source, name, owner) =>
  compile(plain(source), 'module', name, (text) => native.compileModule(text, name, owner));

// The text to run for a script.
const checkScript = (source, name) =>
  compile(plain(source), 'script', name, (text) => native.outline(text, false) && text);

// A syntax error of the entry file is the user's bad input, and not an outcome.
function refuseIfOfEntry(error) {
  const report = native.classOf(error) === native.CLASS.Error ? error[REPORT] : undefined;
  const { file, url, node } = core.settings;
  if (!report || (report.name !== file && report.name !== url)) return;
  const tooOld = report.name === file && core.settings.module !== 'commonjs' &&
    !file.endsWith('.cjs') && !report.message.startsWith('Node ') &&
    parses(plain(native.entrySource()), 'module');
  const message = tooOld
    ? `Node ${parseInt(node, 10)} cannot parse module syntax in a file that it takes for CommonJS`
    : report.message;
  op(OP.UNDECIDED, 0, CAUSE.SYNTAX, 0, message, report.line);
}

// Such code may use the names around it, so it is parsed whole or not at all.
native.setCallback(CALLBACK.CORRECT_EVAL, (text) => {
  if (/\busing\s+[\w$]+\s*(=|of\b)/.test(text)) core.undecided('using');
  const usesSuper = core.has(text, 'super'); // QuickJS allows it anywhere in a CommonJS file.
  if (!usesSuper && !rewrite.differsFromV8(text) && !rewrite.mayBeTooNew(text)) return text;
  try {
    return correctAll(text, 'script');
  } catch (cause) {
    throw syntaxError(cause, text, 'eval');
  }
});

module.exports = {
  compile, compileFunction, compileModule, checkScript, isModule, refuseIfOfEntry,
};
