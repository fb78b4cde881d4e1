// Runs Node's own bootstrap, up to the point where it would load the program.
// Source: src/node_realm.cc, src/api/environment.cc and lib/internal/main/run_main_module.js.
const core = load('loop/core');
const library = load('library/modules');

for (const part of ['timers', 'ticks', 'lifetime']) load(`loop/${part}`);
for (const part of ['process', 'adapters', 'buffers']) load(`library/${part}`);
load('loader/entry');
// A binding's file may adapt the modules that use it, so each is loaded before any of those.
for (const name of library.bindingNames) load(`bindings/${name}`);

const { process, binding } = library;
const runAll = (ids, scope) => ids.filter(library.has).map((id) => library.run(id, scope));

function start() {
  const primordials = (library.primordials = { __proto__: null });
  const perContext = ['primordials', 'domexception', 'messageport'];
  runAll(perContext.map((name) => `internal/per_context/${name}`), {
    exports: library.perContext,
    primordials,
    privateSymbols: binding('util').privateSymbols,
    perIsolateSymbols: binding('symbols'),
  });
  const getLinkedBinding = core.undecided;
  const scope = { process, primordials, getInternalBinding: binding, getLinkedBinding };
  const [loaders] = runAll(['internal/bootstrap/realm', 'internal/bootstrap/loaders'], scope);
  library.require ??= loaders.require;
  library.internalBinding ??= loaders.internalBinding;
  Object.assign(scope, { require: library.require, internalBinding: library.internalBinding });
  runAll([
    'node', 'browser', 'web/exposed-wildcard', 'web/exposed-window-or-worker',
    'switches/is_main_thread', 'switches/does_own_process_state',
  ].map((name) => `internal/bootstrap/${name}`), scope);
  const preparations = ['internal/process/pre_execution', 'internal/bootstrap/pre_execution'];
  library.require(preparations.find(library.has)).prepareMainThreadExecution(false);
}

if (!library.has('internal/bootstrap/realm')) load('library/older/loaders');
if (library.has('internal/per_context/primordials')) start();
else load('library/older/scripts').start();

if (!core.settings.real) load('library/preload');
load('language/language')();
load('library/console').shorten(console);
