// util.format, which the console uses: placeholders first, then the remaining arguments.
const core = load('loop/core');

const modern = core.atLeast(12, 0);
const inspect = (value, options) => load('library/inspect').inspect(value, options);
const primitive = (value) => load('library/inspect').primitive(value);
const isObject = (value) => typeof value === 'object' && value !== null;

// %s lets an object speak for itself only through a toString that the program wrote.
function asString(value) {
  if (!modern || typeof value === 'function' || typeof value === 'string') return String(value);
  if (!isObject(value)) return primitive(value);
  if (native.kindOf(value) === 'Proxy') return inspect(value);
  if (Symbol.toPrimitive in value) core.undecided('%s with this kind of object');
  const { toString } = value;
  const builtIn = typeof toString !== 'function' || !load('language/language').sourceOf(toString);
  if (Object.hasOwn(value, 'toString') ? builtIn : ArrayBuffer.isView(value)) {
    core.undecided('%s with this kind of object');
  }
  return builtIn ? inspect(value, { depth: 0 }) : String(value);
}

const asNumber = (convert, keepsBigInt) => (value) => {
  if (typeof value === 'bigint' && keepsBigInt) return primitive(value);
  if (typeof value === 'symbol') return modern ? 'NaN' : core.undecided('a symbol as a number');
  return modern ? primitive(convert(value)) : String(convert(value));
};

function asJson(value) {
  try {
    return JSON.stringify(value);
  } catch {
    return core.undecided('%j with a value that JSON cannot hold');
  }
}

const PLACEHOLDERS = {
  s: asString,
  d: asNumber(Number, true),
  i: asNumber(parseInt, true),
  f: asNumber(parseFloat, false),
  j: asJson,
  o: (value) => inspect(value, { showHidden: true, depth: 4 }),
  O: (value) => inspect(value),
  c: modern ? () => '' : undefined,
};

function format(...args) {
  const [first] = args;
  if (typeof first !== 'string') {
    const shown = (each) => (modern && typeof each === 'string' ? each : inspect(each));
    return args.map(shown).join(' ');
  }
  if (args.length === 1) return first;
  let next = 1;
  const filled = first.replace(/%([^])/g, (whole, letter) => {
    if (letter === '%') return '%';
    return PLACEHOLDERS[letter] && next < args.length ? PLACEHOLDERS[letter](args[next++]) : whole;
  });
  // Node 10 turns whatever is not an object into a string.
  const bare = (each) => typeof each === 'string' || (!modern && !isObject(each));
  const rest = args.slice(next).map((each) => (bare(each) ? String(each) : inspect(each)));
  return [filled, ...rest].join(' ');
}

module.exports = { format };
