// import(): loads a graph in as many turns and pool jobs as the profile's Node takes.
const core = load('loop/core');
const esm = load('loader/esm');
const { counts, after, delayed, whenSettled } = load('loader/esm-turns');

const { Promise } = globalThis;

const isCjs = ({ path }) => counts.cjs !== undefined && Boolean(path?.endsWith('.cjs'));
const isNewFile = (record) => record.path !== undefined && !record.linked && !isCjs(record);

// The count of esm-turns.js that the graph's shape calls for.
function shapeOf(root) {
  if (root.linked) return 'cached';
  if (root.kind === 'builtin') return 'builtin';
  if (isCjs(root)) return 'cjs';
  if (root.requests.length === 0) return root.kind === 'json' ? 'json' : 'leaf';
  return root.requests.every(({ target }) => target.requests.length === 0) ? 'shallow' : 'deep';
}

// Older Nodes read each new file on the pool, and then the files that it imports.
function readFiles(root, done) {
  const started = new Set();
  let reading = 0;
  function read(record) {
    if (!isNewFile(record) || started.has(record)) return;
    if (record.kind === 'commonjs') core.undecided('import() of a CommonJS file on this Node');
    started.add(record);
    reading += 1;
    core.work(core.JOB.READ_FILE, native.encode(record.source).byteLength, () => {
      for (const { target } of record.requests) read(target);
      if (--reading === 0) after('unknown', done);
    });
  }
  after('read', () => read(root));
}

// Node stopped reading modules on the pool somewhere between 22.11 and 22.22, and in the 23 line.
function readsOnPool() {
  const unmeasured = core.atLeast(22, 12) && !core.atLeast(24, 4) && counts.leaf === undefined;
  if (unmeasured) core.undecided('import() of a file on this Node');
  return !core.atLeast(22, 12);
}

function whenLoaded(root, graph, done) {
  if (graph.some(({ loading }) => loading) && counts.deep === undefined) {
    core.undecided('two overlapping imports of one module');
  }
  const fresh = graph.filter(({ linked }) => !linked);
  const finish = () => {
    for (const record of fresh) record.loading = false;
    done();
  };
  for (const record of fresh) record.loading = true;
  const pooled = graph.some(isNewFile) && readsOnPool();
  if (!pooled) after(shapeOf(root), finish, { least: counts.leaf });
  else if (isNewFile(root)) readFiles(root, finish);
  else core.undecided('a data: URL that imports a file');
}

// `root` is undefined if it was not found, and has no requests if it is the one that failed.
function fail(specifier, root, error, sooner, done) {
  if (!(error instanceof SyntaxError || error?.code)) core.undecided(`importing ${specifier}`);
  if (!root?.path || !readsOnPool()) {
    const missing = root === undefined && /^[./]|^file:/.test(specifier);
    after(missing ? 'missing' : 'unknown', done, { spent: sooner, least: counts.missing });
  } else if (error instanceof SyntaxError && root.requests.length === 0) {
    if (root.failed) core.undecided('a second import() of a broken module on this Node');
    root.failed = true;
    readFiles(root, done);
  } else {
    core.undecided('import() of a module with a broken import on this Node');
  }
}

function start(specifier, options, parentUrl, resolve, reject) {
  const sooner = esm.records.get(parentUrl)?.kind === 'module' ? (counts.sooner ?? 0) : 0;
  let root, graph;
  try {
    root = esm.resolve(specifier, parentUrl);
    esm.checkAttributes(root, options?.with ?? {});
    graph = esm.explore(root);
  } catch (error) {
    fail(specifier, root, error, sooner, () => reject(error));
    return;
  }
  whenLoaded(root, graph, () => {
    let evaluation;
    try {
      evaluation = esm.evaluate(root);
    } catch (error) {
      after('unknown', () => reject(error));
      return;
    }
    const { promise, exports } = evaluation;
    const count = native.promiseState(promise)[0] === 0 ? 'awaited' : 'settled';
    const fulfil = () => resolve(exports.namespace);
    whenSettled(promise, delayed(count, fulfil, sooner), delayed(count, reject, sooner));
  });
}

const importer = (parentUrl) => (specifier, options) => new Promise((resolve, reject) => {
  if (!core.atLeast(12, 0)) throw new Error('Not supported');
  if (native.settings.browser) core.undecided('import() in a browser');
  start(`${specifier}`, options, parentUrl, resolve, reject);
});

module.exports = { importer };
