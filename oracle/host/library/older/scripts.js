// Starts the oldest Node, whose bootstrap is two scripts that are passed functions of its C++.
// Source: src/bootstrapper.cc and src/node.cc of that version.
const core = load('loop/core');
const library = load('library/modules');
const shapes = load('library/shapes');
const lifetime = load('loop/lifetime');
const ticks = load('loop/ticks');
const methods = load('bindings/process_methods');
const timers = load('library/older/timers');

const { process, binding } = library;
const { apply } = Reflect;
const unmodelled = (name) => () => shapes.refuse(`process.${name}`);

library.adapt('timers', { instead: timers });
library.adapt('internal/process/next_tick', {
  requires: { 'internal/fixed_queue': ticks.TickQueue },
});
library.adapt('internal/process/promises', {
  after: (exports) =>
    core.replace(exports, 'setup', (setup) => (given) =>
      (exports.processPromiseRejections = setup(given))),
});

// Its bootstrap ends by running the program, which here comes later. The model drains the queues.
library.adapt('internal/modules/cjs/loader', {
  after: (Module) =>
    (Module.runMain = (file) => native.running() && Module._load(file, null, true)),
});

// Without a flag it has no loader of ES modules, so V8 refuses import().
const [NativePromise, NativeError] = [Promise, Error];
library.adapt('internal/process/esm_loader', { instead: () => ({}) });
native.setCallback(native.CALLBACK.IMPORT, () =>
  new NativePromise((_, reject) => reject(new NativeError('Not supported'))));

// Its V8 does not escape a lone surrogate.
const [ESCAPED_SURROGATE, { exec }] = [/\\ud[89a-f]/, RegExp.prototype];
core.replace(JSON, 'stringify', (stringify) => (...args) => {
  const text = apply(stringify, JSON, args);
  const differs = !native.isOpaque(text) && apply(exec, ESCAPED_SURROGATE, [text]);
  return differs ? core.undecided('JSON of a lone surrogate on this Node') : text;
});

// Its V8 reads `resolve` once for each item, which only a getter can tell.
for (const name of ['all', 'race']) {
  core.replace(Promise, name, (combine) => function (items) {
    if (this?.__lookupGetter__('resolve')) core.undecided('a getter for resolve on this Node');
    return apply(combine, this, [items]);
  });
}

core.lacks(Atomics, 'Atomics', 'notify wake'); // A script that we do not run makes these.

binding('util').previewEntries = () => core.undecided('printing an iterator on this Node');
core.replace(binding('fs'), 'internalModuleReadJSON', (read) => (path) => read(path)[0]);
delete binding('config').exposeInternals; // Only the extraction had it.
binding('icu').getVersion = (name) => (name ? library.about.versions[name] : 'icu');

const buffer = binding('buffer');
buffer.setupBufferJS = (prototype) => {
  for (const name of Object.keys(buffer).filter((key) => /(Slice|Write)$/.test(key))) {
    prototype[name] = function (...args) {
      try {
        return apply(buffer[name], this, args);
      } catch {
        return core.undecided('the error of this call on this Node');
      }
    };
  }
  buffer.setBufferPrototype(prototype);
};
core.replace(buffer, 'copy', (copy) => (source, target, to = 0, from = 0, end) => {
  const stop = end ?? source.length;
  const plain = [to, from, stop].every((index) => index === index >>> 0);
  if (!plain || from > source.length || !ArrayBuffer.isView(target)) core.undecided('this copy');
  const count = Math.min(stop - from, source.length - from, target.length - to);
  return copy(source, target, Math.min(to, target.length), from, Math.max(count, 0));
});

const bootstrapper = {
  _setupProcessObject() {},
  _setupNextTick(callback) {
    ticks.binding.setTickCallback(callback);
    return [[0, 0], ticks.binding.runMicrotasks];
  },
  _setupPromises(callback, events) {
    lifetime.setPromiseRejectCallback(callback);
    Object.assign(events, lifetime.PROMISE_EVENTS);
  },
  _rawDebug: methods._rawDebug,
  _shouldAbortOnUncaughtToggle: [0],
};
// The functions that are not modelled.
const OF_BOOTSTRAPPER = `chdir cpuUsage memoryUsage umask initgroups setegid seteuid setgid setuid
  setgroups`;
const OF_PROCESS = `abort dlopen getuid geteuid getgid getegid getgroups _getActiveHandles
  _getActiveRequests _debugProcess _debugEnd _startProfilerIdleNotifier _stopProfilerIdleNotifier`;
for (const name of OF_BOOTSTRAPPER.split(/\s+/)) bootstrapper[`_${name}`] = unmodelled(name);

function start() {
  const { cwd, reallyExit, uptime, _kill } = methods;
  Object.assign(process, { cwd, reallyExit, uptime, _kill, features: library.about.features });
  for (const name of OF_PROCESS.split(/\s+/)) process[name] = unmodelled(name);
  Object.defineProperty(process, Symbol.toStringTag, { value: 'process' });
  process.argv[1] = '/';
  const natives = { config: library.about.config };
  for (const id of library.ids) natives[id] = '';
  const getBinding = (name) => (name === 'natives' ? natives : binding(name));
  const startLoaders = library.run('internal/bootstrap/loaders', {});
  const loaders = startLoaders(process, getBinding, core.undecided, binding);
  const { NativeModule, internalBinding } = loaders;
  const { require } = Object.assign(library, { require: NativeModule.require, internalBinding });
  NativeModule.prototype.compile = function () {
    this.loading = true;
    const { id, exports } = this;
    library.run(id, { exports, require, module: this, process, internalBinding });
    Object.assign(this, { loading: false, loaded: true });
  };
  library.run('internal/bootstrap/node', {})(process, bootstrapper, loaders);
  process.hrtime = Object.assign(methods.hrtime, { bigint: methods.hrtimeBigInt });
}

module.exports = { start };
