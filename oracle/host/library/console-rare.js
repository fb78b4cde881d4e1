// The console's less common methods. Each takes the console's printer, then the user's arguments.
const core = load('loop/core');

const counts = new Map();
const timers = new Set();

function timeLog({ print, text }, label = 'default', ...rest) {
  if (!timers.has(`${label}`)) return;
  if (!native.settings.mask) core.unknowable('the time that console.time measured');
  print(text(['%s: \ufffcms', `${label}`, ...rest]));
}

module.exports = {
  dir({ print }, value, options) {
    print(load('library/inspect').inspect(value, { customInspect: false, ...options }));
  },
  table({ print, text }, data, columns) {
    const tabular = data !== null && typeof data === 'object';
    print(tabular ? load('library/table')(data, columns) : text([data]));
  },
  group({ print, text, indentBy }, ...label) {
    if (label.length > 0) print(text(label));
    indentBy((width) => width + 2);
  },
  groupEnd({ indentBy }) {
    indentBy((width) => Math.max(width - 2, 0));
  },
  count({ print }, label = 'default') {
    const name = `${label}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    print(`${name}: ${counts.get(name)}`);
  },
  countReset(_, label = 'default') {
    counts.delete(`${label}`);
  },
  time(_, label = 'default') {
    timers.add(`${label}`);
  },
  timeLog,
  timeEnd(printer, label = 'default') {
    timeLog(printer, label);
    timers.delete(`${label}`);
  },
};
