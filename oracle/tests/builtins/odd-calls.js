// Prints a JSON list of seeded programs that call the built-ins with odd arguments:
// node odd-calls.js SEED COUNT. It only lists members here; the programs are for the oracle alone.
const fs = require('fs');
const path = require('path');

let seed = Number(process.argv[2]);
const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (list) => list[below(list.length)];

const sources = path.join(__dirname, '../../host');
const files = fs.readdirSync(sources, { recursive: true }).filter((name) => name.endsWith('.js'));
const words = new Set(
  files.flatMap((name) => fs.readFileSync(path.join(sources, name), 'utf8').match(/\w+/g)),
);
const modules = files.filter((name) => name.startsWith('node/')).map((name) => name.slice(5, -3));

const OWNERS = [
  ...modules.map((name) => `require('${name}')`),
  ...`globalThis; console; process; process.stdout; performance; Buffer; Buffer.from('abcdefgh');
    AbortSignal; new AbortController(); new AbortController().signal; new EventTarget();
    new Event('x'); new (require('events'))(); new MessageChannel().port1; new TextDecoder();
    new TextEncoder(); setTimeout(() => {}, 1); setImmediate(() => {}); Atomics; Date; new Date(5);
    Error; Promise; Array; [3, 1, 2]; Math; require; new (require('stream').PassThrough)();
    new (require('net').Socket)(); require('net').createServer()`.split(/;\s*/),
];

const VALUES = String.raw`undefined; null; true; 0; -0; 1; -1; 3; 1.5; NaN; Infinity; -Infinity;
  2 ** 31; 2 ** 32; 2 ** 53; -1e300; 7n; ''; 'x'; '1'; 'error'; 'message'; 'hex'; 'utf8'; '%s %d';
  '\0'; '\ud800'; '/'; '../a'; 'é'.repeat(5000); __filename; __dirname; Symbol(); []; [1, , 'x'];
  new Array(2 ** 32 - 1); {}; { length: 2 ** 40 }; Object.create(null); /x/; new Error('e');
  new Map(); Promise.resolve(); Buffer.from('ab'); new ArrayBuffer(4); shared; detached; shrinking;
  callback; callback; callback; thrower; async () => {}; class {}; cyclic; revoked; owner;
  new Proxy({}, { get: reenter, has: reenter, ownKeys: reenter }); new Proxy([], {});
  new Proxy(callback, { apply: reenter }); { valueOf: reenter, toString: reenter };
  { [Symbol.toPrimitive]: thrower }; { get length() { return reenter(); } };
  { get signal() { return void reenter(); }, get encoding() { return void reenter(); } };
  { get then() { return reenter; } }; { signal: AbortSignal.abort() }; new Event('x');
  setTimeout(callback, 1); setImmediate(callback)`.split(/;\s+(?![^{]*\})/);

const PRELUDE = `
const callback = (...args) => console.log('callback', args.length);
const thrower = () => { throw new Error('thrown'); };
const shared = new Int32Array(new SharedArrayBuffer(8));
const detached = new Uint8Array(4), shrinking = new Uint8Array(new ArrayBuffer(8, { maxByteLength: 8 }));
detached.buffer.transfer();
const cyclic = {}; cyclic.self = cyclic;
const { proxy: revoked, revoke } = Proxy.revocable({}, {}); revoke();
let current, entries = 0;
function reenter() { shrinking.buffer.resize(0); if (entries++ < 3) attempt(current); return 1; }
function attempt(call) {
  current = call;
  try { console.log(typeof call()); } catch (error) { console.log('threw', error.name, error.code); }
}
process.on('uncaughtException', () => console.log('uncaught'));
`;

// The methods that Node's object has and that the built-in modules name.
function methodsOf(owner) {
  const names = [];
  for (let at = eval(owner); at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    const own = Object.entries(Object.getOwnPropertyDescriptors(at));
    const callable = own.filter(([, { value, get }]) => typeof value === 'function' || get);
    names.push(...callable.map(([name]) => name).filter((name) => words.has(name)));
  }
  return names;
}
const targets = OWNERS.map((owner) => [owner, methodsOf(owner)]).filter(([, all]) => all.length);

function call(methods) {
  const method = `owner['${pick(methods)}']`;
  const args = Array.from({ length: below(5) }, () => pick(VALUES)).join(', ');
  const odd = [`new ${method}(${args})`, `${method}.call(${args})`, `${method} = ${pick(VALUES)}`];
  return `attempt(() => ${below(5) ? `${method}(${args})` : pick(odd)});\n`;
}

function program() {
  const [owner, methods] = pick(targets);
  const calls = Array.from({ length: 1 + below(4) }, () => call(methods));
  return `${PRELUDE}const owner = ${owner};\n${calls.join('')}`;
}

const programs = Array.from({ length: Number(process.argv[3]) }, program);
process.stdout.write(JSON.stringify(programs), () => process.exit());
