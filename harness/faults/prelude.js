// What the preloads in preloads-*.yaml may use. A fault's own code is appended to this file.
'use strict';
const EventEmitter = require('events');
const fs = require('fs');
const timers = require('timers');
const sleeps = require('timers/promises');

// The real functions, as they were before any patch.
const { setTimeout, setImmediate, clearTimeout, clearImmediate } = timers;
const { nextTick } = process;
const { queueMicrotask } = globalThis;

const Timeout = Object.getPrototypeOf(setTimeout(() => {}).close());
const spare = setImmediate(() => {});
const Immediate = Object.getPrototypeOf(spare);
clearImmediate(spare);

// Replaces a method by fault(real, ...arguments), where `real` is already bound to the receiver.
// All else about the method is kept, so that a case can only catch the fault itself.
function patch(owner, name, fault) {
  const real = owner[name];
  const faulty = new Proxy(real, {
    apply: (_, receiver, args) => fault.call(receiver, real.bind(receiver), ...args),
  });
  owner[name] = faulty;
  if (owner === globalThis && /^(set|clear)/.test(name)) timers[name] = faulty;
}

// Lets `defer` decide when a callback runs, keeping its receiver and arguments.
const via = (defer, callback) =>
  typeof callback !== 'function'
    ? callback
    : function (...args) {
        defer(() => callback.apply(this, args));
      };

// Whether it was one of Node's own modules that called the patched function.
function calledByNode() {
  const frames = new Error().stack.split('\n').slice(1);
  return frames.find((frame) => !frame.includes(__filename))?.includes('node:');
}

// Changes the delay of setTimeout and setInterval.
function delays(change) {
  for (const name of ['setTimeout', 'setInterval']) {
    patch(globalThis, name, (real, callback, ms, ...args) => real(callback, change(ms), ...args));
  }
}

// Makes a scheduling function put its callback off to an immediate, where it can still be cleared.
function runsInAnImmediate(schedule, clear) {
  const cleared = new Set();
  patch(globalThis, clear, (real, handle) => (cleared.add(handle), real(handle)));
  patch(globalThis, schedule, (real, callback, ...rest) => {
    const defer = (call) => setImmediate(() => cleared.has(handle) || call());
    const handle = real(via(defer, callback), ...rest);
    return handle;
  });
}

// Makes a queueing function hand each callback the slot of the newest one that is waiting.
function reverse(owner, name) {
  const stack = [];
  patch(owner, name, (real, callback, ...rest) => {
    stack.push(callback);
    return real((...args) => stack.pop()(...args), ...rest);
  });
}

// Defers the callback of these fs functions.
function fileCallbacks(names, defer) {
  for (const name of names) {
    patch(fs, name, (real, ...args) => real(...args.slice(0, -1), via(defer, args.at(-1))));
  }
}

// Lets fault(emit) decide what becomes of one event of `process`.
function processEvent(name, fault) {
  patch(process, 'emit', (real, event, ...args) =>
    event === name ? fault(() => real(event, ...args)) : real(event, ...args),
  );
}

// Replaces the callback that is a method's last argument by change(callback), which may drop it.
function changeCallback(owner, name, change) {
  patch(owner, name, (real, ...args) => {
    const changed = typeof args.at(-1) === 'function' && change(args.pop());
    return changed ? real(...args, changed) : real(...args);
  });
}

// Lets fault(emit, ...arguments) decide what becomes of one event of the instances of a class.
function onEvent(Class, name, fault) {
  patch(Class.prototype, 'emit', function (real, event, ...args) {
    const emit = () => real(event, ...args);
    return event === name ? fault.call(this, emit, ...args) : emit();
  });
}

const dropEvent = (Class, name) => onEvent(Class, name, () => true);
const delayEvent = (Class, name, defer) => onEvent(Class, name, (emit) => (defer(emit), true));

// Emits an event just before the event `before`, and not again in its own place.
function hastenEvent(Class, name, before) {
  const done = new WeakSet();
  onEvent(Class, name, function (emit) {
    return !done.has(this) && done.add(this) && emit();
  });
  onEvent(Class, before, function (emit) {
    this.emit(name);
    return emit();
  });
}

// Makes the instances of a class ignore the listeners that are added for one event.
function dropListeners(Class, name) {
  patch(Class.prototype, 'on', function (real, event, listener) {
    return event === name ? this : real(event, listener);
  });
}

// Runs the callbacks that are passed to a function with no store of any AsyncLocalStorage.
function loseContext(owner, name) {
  const outside = new (require('async_hooks').AsyncResource)('outside');
  const lose = (each) => (typeof each === 'function' ? outside.bind(each) : each);
  patch(owner, name, (real, ...args) => real(...args.map(lose)));
}

// Overrides methods of the source or sink of each new web stream with those of change(original).
function changeUnderlying(className, change) {
  globalThis[className] = new Proxy(globalThis[className], {
    construct: (Real, [given = {}, ...rest]) => new Real({ ...given, ...change(given) }, ...rest),
  });
}

// Turns each import('name') of a CommonJS file into fault(load, name). Syntax cannot be patched.
function changeImports(fault) {
  globalThis.faultyImport = fault;
  patch(require('module').prototype, '_compile', (real, source, ...rest) =>
    real(source.replace(/\bimport\(('[^']+')\)/g, 'faultyImport(() => import($1), $1)'), ...rest),
  );
}
