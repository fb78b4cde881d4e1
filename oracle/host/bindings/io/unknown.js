// Values that no model can know: a derived key, random bytes, the content of an assumed file.
// A program may hold and pass one on; looking inside is undecided. With settings.mask, it prints
// as U+FFFC instead.
const core = load('loop/core');

const MASK = '\uFFFC';
const INSPECT = Symbol.for('nodejs.util.inspect.custom');
const DERIVING_METHODS = [
  'toString', 'slice', 'subarray', 'substring', 'substr', 'trim', 'toUpperCase', 'toLowerCase',
  'toFixed',
];
const { mask } = native.settings;
const made = new WeakMap();

// The language would deny that unknown bytes are a view, and find that the mask is no JSON.
const { isView } = ArrayBuffer;
ArrayBuffer.isView = (value) => (made.has(value) ? made.get(value).refuse() : isView(value));
if (mask) {
  const { parse } = JSON;
  JSON.parse = (text, reviver) =>
    `${text}`.includes(MASK) ? core.unknowable('the content of a file') : parse(text, reviver);
}

// `member` gives the properties that are known, by name; `note` is for whoever gets the value back.
function make(what, { member, target = {}, prototype, note } = {}) {
  const refuse = () => core.unknowable(what);
  const print = (hint) => (mask && hint !== 'number' ? MASK : refuse());
  const unknown = new Proxy(target, {
    get(_, key) {
      if (key === 'then') return undefined;
      if (key === Symbol.toPrimitive || key === INSPECT) return print;
      const known = typeof key === 'string' ? member?.(key) : undefined;
      if (known !== undefined) return known;
      if (mask && key === 'length') return make(what);
      return mask && DERIVING_METHODS.includes(key) ? () => make(what) : refuse();
    },
    getPrototypeOf: prototype ?? refuse,
    has: refuse,
    set: refuse,
    ownKeys: refuse,
    getOwnPropertyDescriptor: refuse,
  });
  made.set(unknown, { refuse, note });
  return unknown;
}

module.exports = {
  bytes: (what, { length, note } = {}) => make(what, {
    member: (key) => (key === 'length' || key === 'byteLength' ? length : undefined),
    prototype: () => load('node/buffer').Buffer.prototype,
    note,
  }),
  list: (what) => make(what, { target: [] }),
  record: (what, member) => make(what, { member }),
  // A string or number. The object that stands for it shows in typeof and ===, so the ones that a
  // program asks for by name exist only under the mask.
  primitive: (what) => make(what),
  field: (what) => (mask ? make(what) : core.unknowable(what)),
  is: (value) => made.has(value),
  noteOf: (value) => made.get(value)?.note,
};
