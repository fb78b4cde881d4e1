// The console. Nearly every program loads this file, so it holds only the path for primitives.
const core = load('loop/core');

let indent = '';

function text(args) {
  const count = args.length;
  const first = args[0];
  if (typeof first === 'string' && count === 1) return first;
  // Node 10 quotes later strings when the first argument is not one.
  const special = typeof first === 'string' ? first.includes('%') : !core.atLeast(12, 0);
  let line = '';
  for (let i = 0; i < count; i++) {
    const value = args[i];
    const type = typeof value;
    if (special || type === 'function' || type === 'symbol' || (type === 'object' && value)) {
      return load('library/format').format(...args);
    }
    if (i > 0) line += ' ';
    line += value === 0 && 1 / value < 0 ? '-0' : type === 'bigint' ? `${value}n` : value;
  }
  return line;
}

function print(line) {
  native.write(`${indent ? indent + line.replaceAll('\n', `\n${indent}`) : line}\n`);
}

const printer = { text, print, indentBy: (step) => (indent = ' '.repeat(step(indent.length))) };

const rare = (name) => (...args) => load('library/console-rare')[name](printer, ...args);

// Standard error is no part of an outcome, so its methods have nothing to do.
module.exports = {
  log: (...args) => print(text(args)),
  info: (...args) => print(text(args)),
  debug: (...args) => print(text(args)),
  warn() {},
  error() {},
  trace() {},
  assert() {},
  dir: rare('dir'),
  table: rare('table'),
  group: rare('group'),
  groupCollapsed: rare('group'),
  groupEnd: rare('groupEnd'),
  count: rare('count'),
  countReset: rare('countReset'),
  time: rare('time'),
  timeLog: rare('timeLog'),
  timeEnd: rare('timeEnd'),
  clear() {},
  [Symbol.for('nodejs.util.inspect.custom')]: () => core.undecided('printing the console'),
  __proto__: core.guard({}, 'console'),
};
