// ES modules: finds a module's graph, and has QuickJS link and evaluate it.
//
// A record stands for one URL. Its `kind` is 'module', or one that esm-facade.js presents as a
// module: 'commonjs', 'json' or 'builtin'. When a graph is evaluated is not decided here.
const core = load('loop/core');
const loader = load('loader/loader');
const { urlOf, correct } = load('loader/parse');

const DATA_URL = /^data:text\/javascript(?:;charset=utf-8)?(;base64)?,([^?#\t\r\n]*)$/;
const { then } = Promise.prototype;

const records = new Map();
let graphs = 0;
let linkFailed = false;
const running = new Set(); // The graphs whose evaluation is on the call stack.

function recordAt(url, describe) {
  if (!records.has(url)) records.set(url, { url, requests: [], ...describe() });
  return records.get(url);
}

function fileKind(path, source) {
  if (path.endsWith('.json')) return 'json';
  if (!/\.[cm]?js$/.test(path)) core.undecided(`importing ${path}`);
  const type = loader.declaredType(path);
  try {
    return type ?? (loader.bodyOf(source, path) ? 'commonjs' : 'module');
  } catch {
    return 'commonjs'; // Its syntax error is thrown when it runs.
  }
}

function fileRecord(path, suffix = '') {
  return recordAt(urlOf(path) + suffix, () => {
    const source = load('loader/files').textAt(path);
    return { path, name: path + suffix, source, kind: fileKind(path, source) };
  });
}

const entryRecord = (path, source) =>
  recordAt(urlOf(path), () => ({ path, name: path, source, kind: 'module', main: true }));

function dataRecord(url) {
  const [, base64, text] = DATA_URL.exec(url) ?? core.undecided('this data: URL');
  const { encode, decode } = load('library/encodings');
  const source = base64 ? decode(encode(text, 'base64'), 'utf8') : decodeURIComponent(text);
  return recordAt(url, () => ({ name: url, source, kind: 'module' }));
}

function resolve(specifier, parentUrl) {
  if (specifier.startsWith('data:')) return dataRecord(specifier);
  const relative = specifier.replace(/^file:\/\/(?=\/)/, '');
  if (!/^[./]/.test(relative)) {
    const name = load('loader/builtins').nameOf(specifier, true);
    if (name === undefined) throw core.error(Error, 'ERR_MODULE_NOT_FOUND');
    return recordAt(`node:${name}`, () => ({ name, kind: 'builtin' }));
  }
  const files = load('loader/files');
  if (!parentUrl.startsWith('file:') || !files.isPath(relative) || /\\|%2f|^\/\//i.test(relative)) {
    core.undecided(`importing ${specifier}`);
  }
  const [, target, suffix] = /^([^?#]*)(.*)$/s.exec(relative);
  const folder = decodeURIComponent(/^file:\/\/([^?#]*\/)/.exec(parentUrl)[1]);
  const path = load('node/path').resolve(folder, decodeURIComponent(target));
  const kind = files.kindAt(path);
  if (kind === 'file') return fileRecord(files.realPath(path), suffix);
  throw core.error(Error, kind ? 'ERR_UNSUPPORTED_DIR_IMPORT' : 'ERR_MODULE_NOT_FOUND');
}

// JSON needs the attribute `type: 'json'`, and nothing else takes any.
function checkAttributes(record, attributes) {
  const text = JSON.stringify(attributes);
  if (text === (record.kind === 'json' ? '{"type":"json"}' : '{}')) return;
  core.undecided(`importing ${record.name} with the attributes ${text}`);
}

function parse(record) {
  loader.guardReflection(record.source);
  const { tree, edits } = correct(record.source, 'module', record.name, record.url);
  if (!core.atLeast(24, 0)) load('language/older-language').checkNames(record.source);
  record.requests = tree.body.filter(({ source }) => source).map((node) => {
    const target = resolve(node.source.value, record.url);
    const pair = ({ key, value }) => [key.name ?? key.value, value.value];
    checkAttributes(target, Object.fromEntries((node.attributes ?? []).map(pair)));
    return { node, target };
  });
  Object.assign(record, { edits, awaits: Boolean(tree.awaits) });
}

// A module and all that it imports. Throws what Node finds before it links them.
function explore(root) {
  const graph = new Set([root]);
  for (const record of graph) {
    if (record.kind === 'module' && record.edits === undefined) parse(record);
    for (const { target } of record.requests) graph.add(target);
  }
  return [...graph];
}

// The text to compile for each module of the graph that QuickJS has not seen, by name.
function sourcesOf(graph, marked) {
  const sources = new Map();
  const facades = new (load('loader/esm-facade').Facades)(graphs, sources);
  for (const record of graph) {
    const { kind, linked, requests, edits, name } = record;
    if (kind !== 'module' || linked) continue;
    for (const { node, target } of requests) {
      const served = target.kind === 'module' ? target.name : facades.serve(target, node, edits);
      edits.replace(node.source.start, node.end, `${JSON.stringify(served)};`);
    }
    record.unended = marked;
    sources.set(name, edits.apply() + (marked ? load('loader/esm-facade').endMark(record) : ''));
  }
  return sources;
}

// Whether one of these modules, which have no await of their own, has started and not ended.
function oneHasThrown(modules) {
  return modules.some((record) => {
    if (!record.unended) return false;
    const pending = record.requests.map(({ target }) => target).filter(({ unended }) => unended);
    if (pending.some((target) => explore(target).includes(record))) {
      core.undecided('a throw in a cycle of modules with top-level await');
    }
    return pending.length === 0;
  });
}

// Gives {promise, exports}; `exports.namespace` can be read once the promise is fulfilled.
// Throws if the graph does not link.
function evaluate(root) {
  if (linkFailed) core.undecided('importing after a module has failed to link');
  graphs += 1;
  const graph = explore(root);
  const unfinished = graph.filter(({ linked }) => !linked);
  const plain = unfinished.filter(({ kind, awaits }) => kind === 'module' && !awaits);
  const sources = sourcesOf(graph, plain.length > 0 && graph.some(({ awaits }) => awaits));
  for (const record of graph) record.linked = true;
  const holder = `import:${graphs}`;
  sources.set(holder, root.kind === 'module'
    ? `export * as namespace from ${JSON.stringify(root.name)};`
    : load('loader/esm-facade').holderText(root));
  let promise, exports;
  try {
    running.add(unfinished);
    [promise, exports] = native.evaluateModule(holder, (name) => sources.get(name));
  } catch {
    linkFailed = true;
    throw core.error(SyntaxError);
  } finally {
    running.delete(unfinished);
  }
  // QuickJS leaves a rejected promise of its own behind a module without await that throws.
  const [state, thrown] = native.promiseState(promise);
  const forgiveLater = (reason) => state === 0 && oneHasThrown(plain) && core.forgive(reason);
  Reflect.apply(then, promise, [undefined, forgiveLater]);
  if (state === 2 && unfinished.length > 0) core.forgive(thrown);
  return { promise, exports };
}

function requireModule(path) {
  const record = fileRecord(path);
  if (record.required) return record.required.value;
  const graph = explore(record);
  if (graph.some(({ awaits }) => awaits)) throw core.error(Error, 'ERR_REQUIRE_ASYNC_MODULE');
  const busy = (part) => part.loading || [...running].some((parts) => parts.includes(part));
  if (graph.some((part) => part.kind !== 'builtin' && busy(part))) {
    core.undecided('require() of an ES module that is being imported');
  }
  const { promise, exports } = evaluate(record);
  const [state, reason] = native.promiseState(promise);
  if (state !== 1) throw reason;
  record.required = { value: load('loader/esm-facade').forRequire(exports.namespace) };
  return record.required.value;
}

function meta(url) {
  const record = records.get(url);
  if (record.meta) return record.meta;
  const fields = { __proto__: null, url };
  const absent = (names) => names.forEach((name) => Object.defineProperty(fields, name, {}));
  if (record.path && core.atLeast(20, 11)) {
    fields.dirname = load('node/path').dirname(record.path);
    fields.filename = record.path;
  } else {
    absent(['dirname', 'filename']);
  }
  if (core.atLeast(24, 2) || (core.atLeast(22, 18) && !core.atLeast(23, 0))) {
    fields.main = Boolean(record.main);
  } else {
    absent(['main']);
  }
  record.meta = core.guard(fields, 'import.meta');
  return record.meta;
}

module.exports = {
  records, entryRecord, resolve, checkAttributes, explore, evaluate, requireModule, meta,
};
