// Runs Node's own bootstrap, up to the point where it would load the program.
// Source: src/node_realm.cc, src/api/environment.cc and lib/internal/main/run_main_module.js.
const core = load('loop/core');
const library = load('library/modules');

// Loading these costs nothing once they are in the image. None has an effect that a program can see.
const PRELOADED = `assert async_hooks buffer crypto dgram diagnostics_channel dns events fs fs/promises
  http https net os path perf_hooks querystring readline readline/promises stream stream/consumers
  stream/promises stream/web string_decoder timers/promises tty url util worker_threads zlib module
  internal/abort_controller internal/deps/undici/undici internal/fs/streams internal/fs/promises
  internal/fs/sync_write_stream internal/fs/read/context internal/util/colors internal/encoding
  internal/util/comparisons internal/modules/esm/resolve internal/modules/esm/module_job
  internal/modules/esm/module_map internal/modules/esm/load internal/modules/esm/translators cluster`;

for (const part of ['timers', 'ticks', 'lifetime']) load(`loop/${part}`);
for (const part of ['process', 'adapters', 'buffers']) load(`library/${part}`);
load('loader/entry');
// A binding's file may adapt the modules that use it, so each is loaded before any of those.
for (const name of library.bindingNames) load(`bindings/${name}`);

const { process, binding } = library;
const runAll = (ids, scope) => ids.filter(library.has).map((id) => library.run(id, scope));

function start() {
  const primordials = (library.primordials = { __proto__: null });
  runAll(['primordials', 'domexception', 'messageport'].map((name) => `internal/per_context/${name}`), {
    exports: library.perContext,
    primordials,
    privateSymbols: binding('util').privateSymbols,
    perIsolateSymbols: binding('symbols'),
  });
  const scope = { process, primordials, getInternalBinding: binding, getLinkedBinding: core.undecided };
  const [loaders] = runAll(['internal/bootstrap/realm', 'internal/bootstrap/loaders'], scope);
  library.require ??= loaders.require;
  library.internalBinding ??= loaders.internalBinding;
  scope.require = library.require;
  scope.internalBinding = library.internalBinding;
  runAll([
    'node', 'browser', 'web/exposed-wildcard', 'web/exposed-window-or-worker',
    'switches/is_main_thread', 'switches/does_own_process_state',
  ].map((name) => `internal/bootstrap/${name}`), scope);
  const preparation = ['internal/process/pre_execution', 'internal/bootstrap/pre_execution'].find(library.has);
  library.require(preparation).prepareMainThreadExecution(false);
}

if (!library.has('internal/bootstrap/realm')) load('library/older/loaders');
if (library.has('internal/per_context/primordials')) start();
else load('library/older/scripts').start();

if (!core.settings.real) {
  for (const name of library.bindingNames) binding(name);
  for (const id of PRELOADED.split(/\s+/).filter(library.has)) library.require(id);
  // What a first require() and a first URL set up.
  const Module = library.require('module');
  for (const id of ['fs', 'events', 'stream', 'net', 'http', 'assert']) new Module('').require(id);
  load('bindings/url/standard').require('URL-impl');
}
load('library/shapes').fill(globalThis.console, load('language/language').consoleMembers, 'console');
// QuickJS does not tell when a settled promise is resolved again.
Object.defineProperty(process._events, 'multipleResolves', {
  set: () => core.undecided('the multipleResolves event'),
});
load('library/console').shorten(globalThis.console);
