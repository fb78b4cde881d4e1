// console.table, for arrays and plain objects whose cells are primitives.
const core = load('loop/core');
const { inspect } = load('library/inspect');
const { width } = load('library/layout');

const isPrimitive = (value) => Object(value) !== value;

function cell(value) {
  return isPrimitive(value) ? inspect(value) : core.undecided('console.table with nested objects');
}

function pad(text, columns) {
  const spare = columns - width(text);
  const before = core.atLeast(20, 0) ? 0 : spare >> 1;
  return ` ${' '.repeat(before)}${text}${' '.repeat(spare - before)} `;
}

module.exports = (data, chosen) => {
  const simple = Array.isArray(data) || Object.getPrototypeOf(data) === Object.prototype;
  if (!simple || chosen !== undefined || native.kindOf(data) === 'Proxy') {
    core.undecided('this form of console.table');
  }
  const records = Object.entries(data);
  const named = Object.create(null);
  const values = [];
  records.forEach(([, record], row) => {
    if (isPrimitive(record)) values[row] = cell(record);
    else for (const key of Object.keys(record)) (named[key] ??= [])[row] = cell(record[key]);
  });
  const columns = [['(index)', records.map(([index]) => index)], ...Object.entries(named)];
  if (values.length > 0) columns.push(['Values', values]);

  const widths = columns.map(([head, cells]) =>
    cells.reduce((most, text) => Math.max(most, width(text)), width(head)),
  );
  const line = (texts) => `│${texts.map((text, i) => pad(text, widths[i])).join('│')}│`;
  const rule = ([left, cross, right]) =>
    left + widths.map((each) => '─'.repeat(each + 2)).join(cross) + right;
  const body = records.map((_, row) => line(columns.map(([, cells]) => cells[row] ?? '')));
  const heads = line(columns.map(([head]) => head));
  return [rule('┌┬┐'), heads, rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
};
