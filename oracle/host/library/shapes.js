// Rebuilds a value from the shape that extract.js recorded. Its functions and accessors do nothing while
// Node starts, and after that end the run as undecided: so whatever is not modelled still exists, and a
// test for it gets Node's true answer.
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
    if (!/^(internal\/|diagnostics_channel)/.test(module)) called = frames[i] ? `${module}.${frames[i]}` : module;
  }
  core.undecided(called ? `${called}, which needs ${name},` : name);
}

const keyOf = (text) => (text[0] === '@' ? Symbol[text.slice(1)] : text);

function has(object, key) {
  for (let at = object; at && (at === object || at !== Object.prototype); at = Object.getPrototypeOf(at)) {
    if (Object.getOwnPropertyDescriptor(at, key)) return true;
  }
  return false;
}

// Adds the members that the object lacks.
function fill(object, members, path) {
  for (const text in members) {
    const key = keyOf(text);
    if (key === undefined || has(object, key)) continue;
    const [shape, enumerable, constant] = members[text];
    const name = `${path}.${text}`;
    const property = shape?.is === 'accessor'
      ? { get: () => refuse(name), set: () => refuse(name) }
      : { value: build(shape, name), writable: !constant };
    Object.defineProperty(object, key, { ...property, enumerable, configurable: true });
  }
  return object;
}

function stub({ length, result, members, methods }, path) {
  const made = methods
    ? function () { refuse(path); }
    : result === undefined ? () => refuse(path) : () => build(result, path);
  const name = path.slice(path.lastIndexOf('.') + 1);
  Object.defineProperties(made, { name: { value: name }, length: { value: length } });
  if (methods) fill(made.prototype, methods, path);
  return fill(made, members, path);
}

function build(shape, path) {
  switch (shape?.is) {
    case 'function':
      return stub(shape.result === undefined ? shape : { ...shape, methods: undefined }, path);
    case 'object':
      return fill(shape.bare ? { __proto__: null } : {}, shape.members, path);
    case 'array':
      return shape.items.map((item) => build(item, path));
    case 'map':
      return new Map(build(shape.items, path));
    case 'view':
      return new globalThis[shape.type](shape.length);
    case 'symbol':
      return /private/i.test(path) ? native.privateSymbol(shape.name) : Symbol(shape.name);
    case 'bigint':
      return BigInt(shape.text);
    case 'number':
      return Number(shape.text);
    case 'undefined':
      return undefined;
    default:
      return shape;
  }
}

module.exports = { build, fill, keyOf, loading, refuse };
