// The loader's use of the parser: corrections, syntax errors and Node's detection of modules.
const core = load('loop/core');
const rewrite = load('language/rewrite');

const SYNTAX = 3; // lo_cause

const reports = new WeakMap(); // What to tell the user of each syntax error, by error.

const urlOf = (path) => `file://${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}`;

// Runs the parser's work. Its syntax errors become the program's, whose text is V8's own.
function parsing(name, text, work) {
  try {
    return native.uncounted(work);
  } catch (cause) {
    if (!cause.loc || /stack space/.test(cause.message)) core.undecided('code nested this deeply');
    if (/\bassert\s*\{\s*type\b/.test(text)) core.undecided('an import assertion');
    const error = core.error(SyntaxError);
    const lines = text.replace(/\s*\n\}\}\)$/, '').split('\n').length;
    const message = cause.message.replace(/ \(\d+:\d+\)$/, '');
    reports.set(error, { name, message, line: Math.min(cause.loc.line, lines) });
    throw error;
  }
}

// {tree, edits} for a text of type 'script' or 'module'.
function correct(text, type, name, url) {
  return parsing(name, text, () => {
    const tree = rewrite.parse(text, type);
    return { tree, edits: rewrite.correct(tree, text, url) };
  });
}

const correctScript = (text, name) => correct(text, 'script', name, urlOf(name)).edits.apply();

// For a script that QuickJS has refused: throws its syntax error, if it has one.
function refuse(text, name) {
  correctScript(text, name);
  core.undecided(`the syntax of ${name}`);
}

function parsesAsModule(source) {
  try {
    return Boolean(native.uncounted(() => rewrite.parse(source, 'module')));
  } catch {
    return false;
  }
}

// Whether Node takes a file of no declared type, which fails as CommonJS, for an ES module.
function detectsModule(source) {
  const detects = core.atLeast(22, 7) || (core.atLeast(20, 19) && !core.atLeast(21, 0));
  return detects && (/^\s*(import|export)\s/m.test(source) || parsesAsModule(source));
}

function packageType(text) {
  try {
    const { type } = JSON.parse(text.replace(/^\ufeff/, ''));
    return type === 'module' || type === 'commonjs' ? type : undefined;
  } catch {
    return core.undecided('a package.json that does not parse');
  }
}

// Ends the run if `error` is a syntax error of the entry file, and throws it on otherwise.
function report(error) {
  const { file, node } = native.settings;
  let { name, message, line } = reports.get(error) ?? {};
  if (name !== file) throw error;
  const tooOld = !core.atLeast(22, 7) && native.settings.module !== 'commonjs';
  const source = load('loader/loader').sourceText(native.entry().source);
  if (tooOld && !message.startsWith('Node ') && parsesAsModule(source)) {
    message = `Node ${node[0]} cannot parse module syntax in a file that it takes for CommonJS`;
  }
  native.op(core.OP.UNDECIDED, 0, SYNTAX, 0, message, line);
}

module.exports = { urlOf, correct, correctScript, refuse, detectsModule, packageType, report };
