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
  console.log([2, 3, 7, 16, 36].map((radix) => value.toString(radix)).join(' '));
}
//# unsigned big integers
console.log([32, 64, 65, 128].map((bits) => BigInt.asUintN(bits, BigInt(-3))).join());
//# a reviver's third argument
JSON.parse('{"b": 1.50, "1": ["a\\":", -0, null], "b": 2e3, "c": true}', function (key, value, about) {
  if (key === 'b') this.c = false;
  return console.log(key, about), value;
});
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
