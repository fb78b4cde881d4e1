// Turns what extract.js prints into a library file, whose format is in engine/library.c.
const core = load('loop/core');

// What Node passes to its modules, in one version or another. A module that runs in the manner of a
// program also gets some globals from us.
const SCOPE = `exports, require, module, process, internalBinding, primordials, getLinkedBinding,
  getInternalBinding, privateSymbols, perIsolateSymbols`.replace('\n', '');
const OWN_GLOBALS = [
  [/^internal\/deps\/(undici|cjs-module-lexer)/, 'setTimeout, WebAssembly'],
  [/^internal\/deps\/undici/, 'WeakRef, FinalizationRegistry, performance, withPlainTimers'],
];
// These are large, and no program that can be decided needs them.
const LEFT_OUT = /^(config$|internal\/deps\/(amaro|v8|node-inspect)|v8\/|node-inspect\/)/;
// undici would decode its parser for nothing, since it is given ours (bindings/http/fetch.js).
const UNUSED_WASM = /(?<=wasmBase64 = ")[^"]+/g;
const FAST_TIMERS = /(?<=var require_timers = )__commonJS/;

// [module, name] for each member of a public module, other than a class, that it takes as it loads.
const takenBy = (source) => [...source.matchAll(/^const \{([^}]*)\} = require\('(\w+)'\)/gm)]
  .flatMap(([, names, from]) => (names.match(/\b[a-z]\w*/g) ?? []).map((name) => [from, name]));

function scriptOf(id, source) {
  const globals = OWN_GLOBALS.filter(([pattern]) => pattern.test(id)).map(([, names]) => names);
  const head = `(function ({ ${[SCOPE, ...globals]} }) { return function () { `;
  // The oldest Node starts from scripts whose value is a function.
  const body = id.startsWith('internal/bootstrap/')
    ? source.replace(/^\(function bootstrap/m, 'return $&')
    : source.replace(UNUSED_WASM, '').replace(FAST_TIMERS, 'withPlainTimers($&)');
  const text = `${head}${body.replace(/^#!/, '//')}\n} })`;
  const { correct, correctAsync } = load('language/rewrite');
  const disposes = load('language/rewrite-using').mayApply(text);
  return correctAsync(disposes ? correct(text, 'script', ['using']) : text, 'script');
}

// [the version, the file's bytes]
function pack(printed) {
  const { sources, ...index } = JSON.parse(printed);
  Object.assign(core.facts, native.factsOf(index.about.version));
  const parts = [];
  let size = 0;
  const add = (bytes) => {
    parts.push([new Uint8Array(bytes), size]);
    size += bytes.byteLength;
    return [size - bytes.byteLength, bytes.byteLength];
  };
  index.about.config = sources.config;
  index.modules = {};
  for (const [id, source] of Object.entries(sources)) {
    if (typeof source !== 'string' || id === 'config') continue;
    const compile = () => native.toBytecode(scriptOf(id, source), `node:${id}`);
    index.modules[id] = LEFT_OUT.test(id) ? null : [...add(compile()), ...takenBy(source)];
  }
  const [start] = add(native.encode(JSON.stringify(index)));
  add(BigUint64Array.of(BigInt(start)).buffer);
  const file = new Uint8Array(size);
  for (const [bytes, offset] of parts) file.set(bytes, offset);
  return [index.about.version, file];
}

module.exports = { script: load('library/extract'), pack };
