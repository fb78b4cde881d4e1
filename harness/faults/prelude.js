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
