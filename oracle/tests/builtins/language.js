//# members of functions
console.log(Reflect.ownKeys(function f() {}), Object.getOwnPropertyNames(() => {}));
console.log(Object.keys(Object.getOwnPropertyDescriptors(function g() { 'use strict'; })));
//# members of a class
console.log(Object.getOwnPropertyNames(class A { static make() {} }));
//# comparisons of a long sort
for (const length of [9, 64, 150, 700]) {
  for (const item of [(i) => (i * 61) % 103, (i) => i % 45, (i) => (i % 50 ? -i : i)]) {
    let trail = 0;
    const items = Array.from({ length }, (_, i) => item(i));
    items.sort((a, b) => ((trail = (trail * 31 + a - 2 * b) | 0), a > b ? 1 : -1));
    console.log(trail, items[7]);
  }
}
//# what a sort reads and writes
const spy = { set: (array, key, value) => (console.log(key, value), Reflect.set(array, key, value)) };
new Proxy([1, 3, undefined, , 2], spy).sort();
['y', 'x', 'z'].map((text) => ({ toString: () => (console.log(text), text) })).sort();
//# comparisons of a typed array's sort
Int8Array.of(4, 1, 3, 0, 2).sort((a, b) => (console.log(a, b), a - b));
//# digits in another radix
for (const value of [0.3, -1 / 3, 1e22, 9876.54321, 1e-7, 0.999999999999]) {
  console.log([2, 8, 16].map((radix) => value.toString(radix)).join(' '));
}
//# unsigned big integers
console.log([32, 64, 65, 128].map((bits) => BigInt.asUintN(bits, BigInt(-3))).join());
//# a reviver
console.log(JSON.parse('{"b": 1.50, "c": [2]}', (key, value) => (key === 'b' ? undefined : value)));
//# constants are read-only
console.log(Reflect.set(require('fs').constants, 'O_RDONLY', 9), require('fs').constants.O_RDONLY);
//# a context entered in a reaction stays there
const storage = new (require('async_hooks').AsyncLocalStorage)();
Promise.resolve().then(() => storage.enterWith(1));
Promise.resolve().then(() => console.log(storage.getStore()));
//# a polyfill that is not needed
if (!Array.prototype.includes) Array.prototype.includes = () => false;
Array.prototype.last = function () { return this[this.length - 1]; };
console.log([1].includes(1), [2].last());
//# the globals
console.log(Object.keys(global), 'fetch' in global, typeof Intl, typeof require('fs').watch);
//# the members of a timer
console.log(Object.keys(setTimeout(() => {})));
//# performance.now without its object
const { now } = require('perf_hooks').performance;
try { console.log(typeof now()); } catch (error) { console.log(error.code); }
//# an unused registry
console.log(typeof FinalizationRegistry === 'function' && new FinalizationRegistry(() => {}));
//# objects of the library
console.log(new (require('events'))(), JSON.stringify(new (require('events'))()));
try { require('assert').equal(1, 2); } catch (error) { console.log(error.message); }
//# a replaced stdout.write
const { write } = process.stdout;
process.stdout.write = (text) => write.call(process.stdout, `> ${text}`);
console.log('a');
//# a bound on chance
console.log(Math.random() < 2);
//# whole roots
console.log([15, 27, 30, 91].map((root) => Math.cbrt(root * root * root)), Math.hypot(3, 4));
//# classes of the library
console.log(require('util').TextDecoder, require('async_hooks').AsyncResource.name, Map);
//# a replaced nextTick hears the console
const { nextTick } = process;
let ticks = 0;
process.nextTick = (...args) => (ticks++, nextTick(...args));
console.log('a');
console.log(ticks);
//# sorts that throw
for (const sort of [() => [BigInt(2), BigInt(1)].sort((a, b) => a - b), () => Object.freeze([1, 2]).sort()]) {
  try { console.log(sort()); } catch (error) { console.log(error.name); }
}
//# __proto__
const child = {};
child.__proto__ = { inherited: 1 };
console.log(child.inherited, [].__proto__ === Array.prototype, Reflect.ownKeys(Object.prototype));
//# what rounding cannot change
const distance = Math.sqrt(Math.sin(0.4) ** 2 + Math.cos(1) ** 2);
console.log(distance.toFixed(6), Math.round(Math.atan2(distance, 2) * 1e4), Math.exp(1) > 2.7);
console.log(Math.log2(1024), Math.log10(0.001), Math.cos(0), Math.floor(Math.log(100)), 1.5 ** 3);
//# what holds for every pid and port
const server = require('net').createServer().listen(0, () => {
  const { port } = server.address();
  console.log(port > 1024, port === Number(`${port}`), port !== 3000, Number.isInteger(port));
  console.log(process.pid > 0, process.pid === process.pid, process.pid !== process.ppid);
  server.close();
});
//# text that is only carried
const stamp = new Date().toISOString();
console.error('%s', stamp, { stamp });
new (require('events'))().on('text', (text) => console.log(text.length > 0)).emit('text', stamp);
require('stream').Readable.from([stamp]).on('data', (text) => console.log(text === stamp));
//# a date beyond the last
console.log(new Date(Date.now() + 1e16).getTime(), new Date(0).setTime(9e15), new Date('2020'));
//# built-in methods are no classes
console.log('prototype' in [].sort, 'prototype' in Date.prototype.getTime, typeof Symbol.matchAll);
//# members of errors
console.log(Reflect.ownKeys(new AggregateError([1], 'all', { cause: 2 })));
Promise.any([]).catch((error) => console.log(Reflect.ownKeys(error), error.message));
try { decodeURI('%'); } catch (error) { console.log(`${error}`); }
//# the largest index
console.log(Object.assign([], { 4294967294: 1, 4294967295: 2 }));
//# spreading a proxy
const get = (array, key) => (console.log(String(key)), array[key]);
console.log([...new Proxy([1], { get })], new Proxy([2], { get }).at(0));
//# an addition to Object.prototype
console.log(Object.getPrototypeOf({}) === Object.prototype);
Object.prototype.extra = 1;
console.log({}.extra);
//# a module that is changed after its users have loaded
const fs = require('fs');
require('assert');
fs.readFileSync = fs.openSync = () => 'stub';
console.log(require('assert').ok(true), typeof require('http'), fs.readFileSync());
//# spreading asks for the iterator once
console.log(...{ get [Symbol.iterator]() { return console.log('asked'), () => [1].values(); } });
//# setting an inherited stack
const parent = new Error('a');
parent.stack = 'old';
const heir = Object.assign(Object.create(parent), { stack: 'new' });
console.log(parent.stack, heir.stack, Object.keys(heir));
//# a deep recursion is deep
let calls = 0;
try { (function down() { calls++; down(); })(); } catch { console.log(calls > 1000); }
//# the numbers of timers
const [first, second] = [1, 2].map((ms) => setTimeout(console.log, ms, ms));
console.log(+second > +first, clearTimeout(`${first}`));
//# cloning a view that hides its length
console.log(structuredClone(new (class extends Uint16Array { get length() { return 1; } })(3)));
//# closing an iterator helper whose source has no return
console.log([1, 2, 3].values().map((x) => x).take(2).toArray());
console.log(new Set([1, 2]).values().drop(1).find((x) => x), Iterator.from({ next: () => ({}) }).next());
//# which uses of an iterator close it
const source = (throws) => ({
  count: 0,
  next() {
    if (throws && this.count === 1) throw new RangeError();
    return { done: this.count === 2, value: this.count++ };
  },
  return: () => (console.log('closed'), {}),
  __proto__: Object.getPrototypeOf(Object.getPrototypeOf([].values())),
});
const uses = [
  (x) => [...x],
  (x) => new AggregateError(x).errors,
  (x) => [...x.take(1)],
  (x) => [...x.map((value) => JSON.parse(value ? '{' : 0))],
  (x) => [0].values().flatMap(() => x).toArray(),
];
for (const use of uses) {
  for (const throws of [false, true]) {
    try {
      console.log(use(source(throws)));
    } catch (error) {
      console.log(error.name);
    }
  }
}
//# the order of the members of built-in objects
for (const object of [Error, Math, Number, Symbol, Uint8Array.prototype, console]) {
  console.log(Reflect.ownKeys(object).map(String).join());
}
//# built-in methods are no constructors
for (const method of [Date.now, Date.prototype.getTime, [].sort, (1).toString]) {
  try {
    console.log(Reflect.construct(Object, [], method));
  } catch (error) {
    console.log(error.name);
  }
}
console.log(Date.prototype.toGMTString === Date.prototype.toUTCString);
//# yield* reads each result once
const result = { get done() { console.log('done'); }, get value() { console.log('value'); } };
const source = { [Symbol.asyncIterator]: () => ({ next: () => result }) };
(async function* () { yield* source; })().next();
//# an heir of an async generator is none
Object.create((async function* () {})()).return().catch((error) => console.log(error.name));
//# Array.fromAsync asks for the iterator once
const items = { get [Symbol.iterator]() { return console.log('asked'), () => [1].values(); } };
Array.fromAsync(items).then(console.log);
//# arithmetic on a symbol throws before it converts the other operand
try {
  Symbol() * { valueOf: () => console.log('converted') };
} catch (error) {
  console.log(error.name);
}
//# a sort calls each getter once
Object.defineProperty([2, 1], 0, { get: () => (console.log('read'), 2), set() {} }).sort();
//# toSorted checks its comparator first
try {
  [].toSorted.call({ get length() { console.log('read'); } }, null);
} catch (error) {
  console.log(error.name);
}
//# a typed array shrinks while it is sorted
const bytes = new Uint8Array(new ArrayBuffer(4, { maxByteLength: 4 }));
console.log(bytes.sort(() => (bytes.buffer.resize(2), 0)));
//# indexes come first among the members of a function
console.log(Reflect.ownKeys(Object.assign(() => {}, { a: 1, 7: 1 })));
//# a registered symbol cannot be held weakly
try {
  new WeakRef(Symbol.for('a'));
} catch (error) {
  console.log(error.name, Object.getOwnPropertyDescriptor(WeakRef.prototype, Symbol.toStringTag));
}
//# members that only V8 has
BigInt.prototype.toLocaleString = () => 'own';
console.log(BigInt(1).toLocaleString());
console.log(SuppressedError.prototype instanceof Error, [].values()[Symbol.dispose].name);
console.log(Object.getOwnPropertyDescriptor(Symbol, 'dispose'));
//# a member that a program adds to a prototype may be an accessor, and may go
Object.defineProperty(Array.prototype, 'last', { get() { return this[1]; }, configurable: true });
console.log([1, 2].last, delete Array.prototype.last, delete Object.prototype.__proto__);
//# for-in over a class
class Base { static a = 1; }
for (const key in class extends Base { static b = 2; }) console.log(key);
for (const key in Base) console.log(key);
