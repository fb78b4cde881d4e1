// Compiles a program's text as the profile's V8 would: with corrections, and with its syntax errors.
const core = load('loop/core');
const rewrite = load('language/rewrite');

const { op, OP, CAUSE, CALLBACK } = native;
const REPORT = native.privateSymbol('report'); // What to tell the user of a syntax error.

function syntaxError(cause, text, name) {
  if (!cause.loc || /stack space/.test(cause.message)) core.undecided('code nested this deeply');
  const error = core.engineError(SyntaxError);
  const lines = text.replace(/\s*\n\}\}\)$/, '').split('\n').length;
  const message = cause.message.replace(/ \(\d+:\d+\)$/, '');
  error[REPORT] = { name, message, line: Math.min(cause.loc.line, lines) };
  return error;
}

// Packages are long, and count no loops for the sake of taking time.
function corrected(text, type, name, always) {
  const own = !name.includes('/node_modules/');
  if (!always && !rewrite.differsFromV8(text) && !rewrite.mayBeTooNew(text) &&
    !(own && rewrite.mayCountLong(text))) {
    return text;
  }
  try {
    return native.uncounted(() => rewrite.correct(text, type, ['version', 'async', 'count']));
  } catch (cause) {
    throw syntaxError(cause, text, name);
  }
}

// Gives `compileText(corrected text)`, which is QuickJS's compiler. `type` is 'script' or 'module'.
function compile(text, type, name, compileText) {
  const ready = corrected(text, type, name, false);
  try {
    return compileText(ready);
  } catch {
    corrected(text, type, name, true);
    return core.undecided(`the syntax of ${name}`);
  }
}

const withoutShebang = (source) => (source.startsWith('#!') ? `//${source.slice(2)}` : source);

// A method, because next to nothing can follow one that a stray brace has closed.
function compileFunction(source, name, parameters) {
  const text = `({ ''(${parameters.join(', ')}) {${withoutShebang(source.replace(/^\ufeff/, ''))}\n}})`;
  const made = compile(text, 'script', name, (ready) => native.compile(ready, name));
  return Reflect.ownKeys(made).length === 1 ? made[''] : core.undecided(`the syntax of ${name}`);
}

function parsesAsModule(source) {
  try {
    return Boolean(native.uncounted(() => rewrite.parse(source, 'module')));
  } catch {
    return false;
  }
}

// A syntax error of the entry file is the user's bad input, and not an outcome.
function refuseIfOfEntry(error) {
  const report = native.classOf(error) === native.CLASS.Error ? error[REPORT] : undefined;
  const { file, url, node } = core.settings;
  if (report?.name !== file && report?.name !== url) return;
  const tooOld = report.name === file && core.settings.module !== 'commonjs' &&
    !report.message.startsWith('Node ') && parsesAsModule(native.entry().source);
  const message = tooOld
    ? `Node ${parseInt(node, 10)} cannot parse module syntax in a file that it takes for CommonJS`
    : report.message;
  op(OP.UNDECIDED, 0, CAUSE.SYNTAX, 0, message, report.line);
}

native.setCallback(CALLBACK.CORRECT_EVAL, (text) => corrected(text, 'script', '/node_modules/', false));

module.exports = { compile, compileFunction, parsesAsModule, refuseIfOfEntry };
