//# console with primitives
log(); log('a', 1, -0, null, undefined, true, 1e21, Symbol('s')); log(1, 'a'); log('%%', '%'); log('%%');
console.error(new Error('unseen')); console.warn({}); console.trace(); console.assert(false, 'x');
console.info('i'); console.debug('d'); console.clear(); [1].forEach(console.log);
//# console groups and counts
console.group('g', 1); log('a\nb'); console.groupCollapsed(); log({ a: 1 }); console.groupEnd();
console.count(); console.count('x'); console.count(); console.groupEnd(); console.groupEnd();
console.countReset(); console.count(); console.dir({ a: { b: { c: 1 } } }, { depth: 0 }); console.dir('s');
console.time('t'); console.timeEnd('other');
//# console.table
console.table([{ a: 1, b: 'x' }, { a: 22, c: null }]); console.table(['a', 2]);
console.table({ p: [1, 2], q: 3 }); console.table('plain'); console.table([]);
//# custom inspect
const { inspect } = require('util');
class A { [inspect.custom](depth) { return `A\nat ${depth}`; } }
log({ a: new A() }, [{ [inspect.custom]: () => ({ b: 1 }) }]);
//# inspect options
const { inspect } = require('util');
const deep = { a: { b: { c: { d: [1, 2, 3] } } } };
log(inspect(deep, false, null), inspect(deep, { depth: 0 }), inspect([1, 2, 3], { maxArrayLength: 1 }));
log(inspect(deep, { compact: false }), inspect(deep, { breakLength: 20, depth: 9 }));
log(inspect('x'.repeat(30), { maxStringLength: 5 }), inspect([1, 2, 3, 4, 5, 6, 7], { breakLength: Infinity }));
//# Buffer
const b = Buffer.from('héllo wörld');
for (const code of ['utf8', 'hex', 'base64', 'latin1', 'ascii', 'utf16le']) {
  log(b.toString(code), Buffer.from(b.toString(code), code), b.toString(code, 1, 5));
}
log(b.length, b.slice(1, -1), b.subarray(2), JSON.stringify(b), `${b}`, b.indexOf('wö'), b.includes(0));
log(Buffer.concat([b, Buffer.alloc(2, 'ab')], 16), Buffer.byteLength('é'), Buffer.isBuffer(b), Buffer.alloc(52));
const c = Buffer.alloc(8);
log(c.write('hi', 1), c.writeUInt16BE(258, 3), c.readInt32LE(1), b.copy(c, 6), c, c.equals(b), c.compare(b));
log(c.fill(7, 2, 4), c.map((n) => n + 1), c instanceof Uint8Array, Buffer.from([256, -1]), Buffer.allocUnsafe(1).fill(1));
attempt(() => Buffer.from(1), () => b.toString('nope'), () => Buffer.concat([1]), () => Buffer.alloc('1'));
//# malformed UTF-8
for (const hex of ['ff41', 'e282', 'e28241', 'f09f98', 'c080', 'eda080', 'f4908080', 'f09f9880', 'efbbbf41']) {
  log(escape(Buffer.from(hex, 'hex').toString()));
}
log(Buffer.from('a\ud800'), 'lone \udc00');
//# text
log(new TextEncoder().encode('é'), new TextDecoder().decode(Uint8Array.of(239, 187, 191, 65)));
//# base64 globals
log(btoa('héllo'), atob('aOlsbG8='));
//# path
const path = require('path');
const samples = ['', '.', '..', '/', '//', 'a', '/a', 'a/', '//a', 'a//b.c.d/', '../a/./..', '/../x.', '.rc', 'a/..b', './'];
for (const p of samples) {
  log(JSON.stringify([path.normalize(p), path.dirname(p), path.basename(p), path.extname(p), path.parse(p)]));
  log(JSON.stringify(samples.map((q) => [path.join(p, q), path.resolve('/r', p, q), path.relative(`/${p}`, `/r/${q}`)])));
  log(path.format(path.parse(p)), path.isAbsolute(p));
}
attempt(() => path.basename('/x/a.js', '.js'), () => path.join('a', 1), () => require('os').EOL);
//# assert
const assert = require('assert');
const pairs = [[1, 1], [1, '1'], [NaN, NaN], [0, -0], [null, undefined], [[1], [1]], [[1], ['1']], [[1], { 0: 1 }],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }], [{ a: undefined }, {}], [new Date(1), new Date(2)], [/a/g, /a/g], [[1], 1]];
for (const name of ['equal', 'notEqual', 'strictEqual', 'notStrictEqual', 'deepEqual', 'deepStrictEqual', 'notDeepEqual']) {
  attempt(...pairs.map(([a, b]) => () => assert[name](a, b)));
}
const thrower = () => { throw Object.assign(new TypeError('bad'), { code: 'X' }); };
attempt(() => assert(0), () => assert.strict.equal(1, '1'), () => assert.throws(thrower, /bad/),
  () => assert.throws(thrower, { code: 'X', message: /b/ }), () => assert.throws(thrower, { code: 'Y' }),
  () => assert.throws(() => {}), () => assert.doesNotThrow(thrower), () => assert.ifError(null));
for (const f of [() => assert.ok(0, 'mine'), () => assert.equal(1, 2, 'mine'), () => assert.fail(), () => assert.notStrictEqual(1, 1, 'm')]) {
  try { f(); } catch (error) { log(error.message, error instanceof assert.AssertionError); }
}
//# deep equality of collections
const { isDeepStrictEqual: same, types } = require('util');
log(same(new Map([[1, [2]]]), new Map([[1, [2]]])), same(new Set([1]), new Set([2])), same(Buffer.from('a'), Buffer.from('a')));
log(same(new (class A {})(), {}), same([, 1], [undefined, 1]), types.isPromise((async () => {})()), types.isDate(1));
//# structuredClone
const source = { list: [1, , 3], when: new Date(0), map: new Map([[1, new Set([2])]]), bytes: Uint8Array.of(1), get g() { return 1; } };
source.self = source;
const copy = structuredClone(source);
log(copy, copy.self === copy, copy.list !== source.list, structuredClone(new RangeError('m')).name);
attempt(() => structuredClone(() => {}), () => structuredClone({ s: Symbol() }), () => structuredClone(Promise.resolve()));
//# members that depend on the version
for (const path of ['[].flat', '[].at', '[].toSorted', '"".replaceAll', 'Object.groupBy', 'Object.hasOwn', 'Promise.any',
  'Promise.allSettled', 'Promise.try', 'Promise.withResolvers', 'Math.sumPrecise', 'Set.groupBy', 'new Set().union',
  'new Map().getOrInsert', '[].keys().map', 'Array.fromAsync', 'Symbol.dispose', 'log.fileName', 'Error.isError',
  'queueMicrotask', 'structuredClone', 'AbortController', 'EventTarget', 'CustomEvent', 'MessageChannel', 'performance',
  'Iterator', 'AggregateError', 'InternalError', 'globalThis', 'TextEncoder', 'window', 'Float16Array']) {
  log(path, eval(`typeof ${path}`));
}
//# captureStackTrace and dates
class Mine extends Error { constructor() { super('m'); Error.captureStackTrace(this, Mine); } }
log(new Mine().message, Error.stackTraceLimit, String(function f( a ) { }));
log(new Date(0).toISOString(), new Date('2020-01-02').getTime(), new Date(61000).getSeconds(), Date.UTC(2020, 1));
//# sort compares in V8's order
const list = (n) => Array.from({ length: n }, (_, i) => (i * 37 + n) % 11);
for (const n of [0, 1, 2, 3, 5, 7, 8, 10]) {
  const seen = [];
  log(list(n).sort((a, b) => (seen.push(`${a}-${b}`), a - b)).join(), seen.join());
  log(list(n).sort((a, b) => a > b).join(), list(n).sort(() => -1).join(), list(n).sort().join());
}
//# sort of longer arrays
const list = (n) => Array.from({ length: n }, (_, i) => (i * 37 + n) % 11);
for (const n of [11, 22, 23, 32, 33, 63]) log(list(n).sort((a, b) => (a > b ? 1 : a % 2 - 1)).join());
log(list(200).sort((a, b) => b - a).join(''), Math.sin(1).toFixed(6), Math.log2(8));
//# corners of the language
attempt(() => (0.1).toString(2), () => (25).toString(2), () => 123.456.toExponential(), () => 1.005.toFixed(2),
  () => 2 ** 0.5, () => (1e21).toFixed(1), () => String(new Function('a', 'return a')), () => Object.keys(new TypeError('x')),
  () => new Error('x', { toString: 1 }).hasOwnProperty('message'), () => JSON.stringify(new Error('x')),
  () => decodeURIComponent('%'), () => Object.getOwnPropertyNames(class A { static b() {} }).sort(),
  () => (function () { return typeof arguments.callee; })(), () => Object.keys(Error), () => 'ǆß'.toUpperCase(),
  () => [new Date(NaN), /\//, Promise.prototype.then.length, [].sort.length, [].sort.name]);
Promise.any([Promise.reject(1)]).catch((error) => log(error.message, error.errors));
//# Node's errors as text
try { new (require('events'))().emit('error', 'x'); } catch (error) { log(`${error}`, Object.keys(error)); }
