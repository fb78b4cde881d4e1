// Rebuilds a value from the shape that extract.js recorded. Its functions and accessors do nothing
// while Node starts, and after that end the run as undecided: so whatever is not modelled still
// exists, and a test for it gets Node's true answer.
const core = load('loop/core');

// A real loop has no image, so it loads the library's modules late. That counts as starting too.
const loading = { depth: 0 };

// Names the library's function that the program called, since that is what its author knows.
function refuse(name) {
  if (!native.running() || loading.depth > 0) return;
  const frames = native.frames(50);
  let called;
  for (let i = 1; i < frames.length && frames[i + 1].startsWith('node:'); i += 4) {
    const module = frames[i + 1].slice('node:'.length);
    // The loaders call everything through a channel of diagnostics.
    if (/^(internal\/|diagnostics_channel)/.test(module)) continue;
    called = frames[i] ? `${module}.${frames[i]}` : module;
  }
  core.undecided(called ? `${called}, which needs ${name},` : name);
}

const keyOf = (text) => (text[0] === '@' ? Symbol[text.slice(1)] : text);

// What every object inherits does not count.
const has = (object, key) =>
  core.hasOwn(object, key) || (key in object && !(key in Object.prototype));

// Adds the members that the object lacks.
function fill(object, members, path) {
  for (const text in members) {
    const key = keyOf(text);
    if (key === undefined || has(object, key)) continue;
    const [shape, enumerable, constant] = members[text];
    const name = `${path}.${text}`;
    const configurable = object !== Symbol; // The well-known symbols are fixed.
    const property = shape?.is === 'accessor'
      ? { get: () => refuse(name), set: () => refuse(name) }
      : { value: build(shape, name), writable: configurable && !constant };
    Object.defineProperty(object, key, { ...property, enumerable, configurable });
  }
  return object;
}

function stub({ length, result, members, methods }, path) {
  const made = methods
    ? function () { refuse(path); }
    : result === undefined ? () => refuse(path) : () => build(result, path);
  const name = path.slice(path.lastIndexOf('.') + 1).replace(/^@(.*)/, '[Symbol.$1]');
  Object.defineProperties(made, { name: { value: name }, length: { value: length } });
  if (methods) fill(made.prototype, methods, path);
  return fill(made, members, path);
}

const BUILDERS = {
  function: (shape, path) => stub('result' in shape ? { ...shape, methods: null } : shape, path),
  object: ({ bare, members }, path) => fill(bare ? { __proto__: null } : {}, members, path),
  array: ({ items }, path) => items.map((item) => build(item, path)),
  map: ({ items }, path) => new Map(build(items, path)),
  view: ({ type, length }) => new globalThis[type](length),
  symbol: ({ name }, path) => (/private/i.test(path) ? native.privateSymbol(name) : Symbol(name)),
  bigint: ({ text }) => BigInt(text),
  number: ({ text }) => Number(text),
  undefined: () => undefined,
};

// A value that JSON can hold is its own shape.
const build = (shape, path) => (shape?.is ? BUILDERS[shape.is](shape, path) : shape);

module.exports = { build, fill, keyOf, loading, refuse };
