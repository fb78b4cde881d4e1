// An ES module as the entry file. reference/node/entry.c decides when it starts.
const core = load('loop/core');
const esm = load('loader/esm');
const { delayed, whenSettled } = load('loader/esm-turns');

const NEEDS_MICROTASK = 1, LOADS_COMMONJS = 2; // lo_module_flag
const UNSETTLED = 13;

// Node reports the loader's rejection as an uncaught exception, from within a microtask.
function throwFromLoader(error) {
  core.state.origin = 'unhandledRejection';
  throw error;
}

// The code that exit listeners get while top-level await is still waiting.
function unsettledExit() {
  const { state } = core;
  if (core.atLeast(22, 22)) return (state.exitCode ||= UNSETTLED);
  if (core.atLeast(21, 0) && state.process?.listenerCount('exit')) {
    core.undecided('an exit listener with an unsettled top-level await on this Node');
  }
  const code = state.exitCode ?? 0;
  state.exitCode ??= UNSETTLED;
  return code;
}

function inMicrotask(root) {
  let promise;
  try {
    ({ promise } = esm.evaluate(root));
  } catch (error) {
    throwFromLoader(error);
  }
  core.state.unsettledExit = unsettledExit;
  const settled = () => (core.state.unsettledExit = undefined);
  whenSettled(promise, settled, (error) => {
    settled();
    delayed('thrown', throwFromLoader)(error);
  });
}

function atOnce(root) {
  const [state, reason] = native.promiseState(esm.evaluate(root).promise);
  if (state !== 1) throw reason;
}

// `detected` says that only its syntax shows the file to be a module.
function start(path, source, detected) {
  native.markModule();
  const root = esm.entryRecord(path, source);
  const graph = load('loader/loader').checkingEntry(() => esm.explore(root));
  const flags = (detected || graph.some(({ awaits }) => awaits) ? NEEDS_MICROTASK : 0) |
    (graph.some(({ kind }) => kind === 'commonjs') ? LOADS_COMMONJS : 0);
  const run = (now) => (now ? atOnce(root) : core.queueMicrotask(() => inMicrotask(root)));
  native.op(core.OP.MODULE, core.task(run), flags);
}

module.exports = { start };
