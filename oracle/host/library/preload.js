// Loads the modules that programs often need, which costs nothing once they are in the image.
//
// Node loads each when it is first required, and it then takes members of public modules as they
// are by that time. So that first require is undecided if the program has changed such a member.
const core = load('loop/core');
const library = load('library/modules');

const PRELOADED = `assert async_hooks buffer crypto dgram diagnostics_channel dns events fs
  fs/promises http https net os path perf_hooks querystring readline readline/promises stream
  stream/consumers stream/promises stream/web string_decoder timers/promises tty url util
  worker_threads zlib module internal/abort_controller internal/deps/undici/undici
  internal/fs/streams internal/fs/promises internal/fs/sync_write_stream internal/fs/read/context
  internal/util/colors internal/encoding internal/util/comparisons internal/modules/esm/resolve
  internal/modules/esm/module_job internal/modules/esm/module_map internal/modules/esm/load
  internal/modules/esm/translators cluster`;

const early = new Map(); // By id: Node's record of the module, and the ids that loading it needs.
const { run } = library;
library.run = (id, scope) => {
  const needs = new Set([id]);
  early.set(id, { record: scope.module, needs });
  const require = (name) => (native.running() || needs.add(name), scope.require(name));
  return run(id, { ...scope, require });
};
for (const name of library.bindingNames) library.binding(name);
for (const id of PRELOADED.split(/\s+/).filter(library.has)) library.require(id);
library.run = run;

// What a first require() and a first URL set up.
const Module = library.require('module');
for (const id of ['fs', 'events', 'stream', 'net', 'http', 'assert']) new Module('').require(id);
load('bindings/url/standard').require('URL-impl');

for (const [id, { record, needs }] of early) {
  const pairs = [];
  for (const needed of needs) {
    if (!early.has(needed)) continue;
    for (const other of early.get(needed).needs) needs.add(other);
    for (const [from, name] of library.takenBy(needed)) pairs.push([library.require(from), name]);
  }
  const taken = core.watchMembers(pairs);
  const isLarge = id.includes('undici') || !/^internal\/|\/promises$/.test(id);
  function get() {
    if (!core.areUnreplaced(taken)) core.undecided(`loading ${id} after a change to what it uses`);
    if (isLarge) native.noteLoad();
    if (/^http$|undici/.test(id) && native.running()) native.op(native.OP.BUSY_HEAP);
    return core.define(record, 'loaded', true).loaded;
  }
  if (taken.length > 0 || isLarge) Object.defineProperty(record, 'loaded', { get });
}

// It would list them all. An import of `process` reads it too.
const get = () => (core.calledByProgram() ? core.unknowable : native.opaque)('moduleLoadList');
Object.defineProperty(library.process, 'moduleLoadList', { get });
