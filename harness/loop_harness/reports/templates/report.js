// The view is kept in the address and nowhere else. A control changes the address, and draw() makes
// the whole page agree with it, so links, Back and reloading need no code of their own.
const PAGE = 250;
const RIGHT = ['pass', 'fixed'];
const WRONG = ['fail', 'error', 'known'];
const ANY_WRONG = 'wrong'; // In the status menu.
const facets = [...new Set(data.rows.flatMap((row) => Object.keys(row.facets)))];
const everyColumn = data.columns.map((_, column) => column);
let view = new URLSearchParams();
let columns = everyColumn;
let matching = [];
let shown = 0;
let drawnFor = null; // The view that the table shows, but for its open cell.

const link = (className, text, members) =>
  Object.assign(element('a', className, text), { href: `#${new URLSearchParams(members)}` });
const heading = (scope, ...children) => Object.assign(element('th', '', ...children), { scope });
const cellsOf = (row, chosen) => chosen.map((column) => row.cells[column]);
const hasKind = (cells, kinds) => cells.some((cell) => kinds.includes(cell.kind));
const differ = (cells) => hasKind(cells, RIGHT) && hasKind(cells, WRONG);
const urgency = (cells) =>
  2 * hasKind(cells, ['fail', 'error', 'fixed']) + hasKind(cells, ['known']);

// Each value is a text or a list of texts. An empty one takes its name out of the address.
function change(members, { replace = false } = {}) {
  const next = new URLSearchParams(view);
  for (const [name, value] of Object.entries(members)) {
    next.delete(name);
    for (const each of [value].flat()) if (each) next.append(name, each);
  }
  history[replace ? 'replaceState' : 'pushState'](null, '', `#${next}`);
  draw();
}

function matches(row) {
  const cells = cellsOf(row, columns);
  const [status, cause] = [view.get('status'), view.get('cause')];
  const fits = (cell) => cell.kind !== 'absent' &&
    (!status || (status === ANY_WRONG ? WRONG.includes(cell.kind) : cell.status === status)) &&
    (!cause || cell.cause?.summary === cause);
  const words = (view.get('search') ?? '').toLowerCase().split(/\s+/).filter(Boolean);
  const holds = (word) => row.words.includes(word) || cells.some((c) => c.words.includes(word));
  return cells.some(fits) && words.every(holds) && (!view.has('differences') || differ(cells)) &&
    facets.every((facet) => !view.has(facet) || row.facets[facet] === view.get(facet));
}

function detail([label, text, style, firstLine]) {
  const tones = { '-': 'pass', '+': 'fail' };
  const draw = {
    prose: () => element('p', '', text),
    link: () => Object.assign(element('a', '', text), {
      href: text.split('/').map(encodeURIComponent).join('/'),
    }),
    source: () => element('pre', 'panel listing', numberedLines(text, firstLine)),
    diff: () => element('pre', 'panel diff',
      text.split('\n').map((line) => element('div', tones[line[0]] ?? '', line))),
  }[style] ?? (() => element('pre', `panel ${style}`, text));
  return [element('h2', '', label), draw()];
}

function evidence(row, column, without = []) {
  const { status, message, details } = row.cells[column];
  const side = (isSource) => element('div', '', details
    .filter(([label, , style]) => (style === 'source') === isSource && !without.includes(label))
    .flatMap(detail));
  return element('div', 'evidence',
    element('p', '', element('strong', '', `${data.columns[column]}: ${status}. `), message),
    element('code', 'faint', row.at),
    element('div', 'parts', [side(false), side(true)].filter((part) => part.firstChild)));
}

function drawCause(cause) {
  const members = { target: data.columns[cause.column], cause: cause.summary };
  const smallest = data.rows.find((row) => row.name === cause.smallest);
  const [rule] = cause.rule.split(':');
  const count = element('span', `pill ${cause.known ? 'known' : 'fail'}`, `${cause.count}`);
  const fold = element('details', 'cause',
    element('summary', '', count, element('span', '', cause.summary, ' ',
      !cause.summary.includes(rule) && element('code', 'faint', rule))));
  fold.addEventListener('toggle', () => fold.append(element('div', 'about',
    element('p', '', cause.evidence, ' ',
      link('jump', `Show ${counted(cause.count, data.noun)}`, members)),
    cause.rule && detail(['Rule', cause.rule, 'prose']),
    detail(['Smallest', `${smallest.name}: ${smallest.subject}`, 'prose']),
    evidence(smallest, cause.column, ['Cause', 'Rule']))), { once: true });
  return fold;
}

function drawCauses() {
  const affected = columns.filter((column) => data.causes.some((each) => each.column === column));
  $('causes').replaceChildren(...affected.map((column) => {
    const causes = data.causes.filter((each) => each.column === column);
    const failures = causes.reduce((sum, each) => sum + each.count, 0);
    const title = `${counted(failures, 'failure')}, ${counted(causes.length, 'cause')}`;
    const fold = element('details', 'panel',
      element('summary', '', element('h2', '', `${data.columns[column]}: ${title}`)),
      causes.map(drawCause));
    fold.open = affected.length === 1 || causes.some((each) => !each.known);
    return fold;
  }));
}

function drawPairs() {
  const pair = (a, b) => {
    const count = a === b ? 0 : data.rows.filter((row) => differ(cellsOf(row, [a, b]))).length;
    const members = [...[a, b].map((each) => ['target', data.columns[each]]), ['differences', 1]];
    return element('td', 'faint', count ? link('jump', `${count}`, members) : a === b ? '' : '0');
  };
  $('pairs').querySelector('table').append(
    element('tr', '', element('td', ''), data.columns.map((name) => heading('col', name))),
    ...everyColumn.map((a) =>
      element('tr', '', heading('row', data.columns[a]), everyColumn.map((b) => pair(a, b)))));
}

function drawRow(row) {
  const cells = columns.map((column) => {
    const cell = row.cells[column];
    const button = element('button', `pill ${cell.kind}`, cell.status);
    button.title = cell.message;
    button.ariaExpanded = false;
    button.onclick = () => change(button.ariaExpanded === 'true'
      ? { open: '', on: '' } : { open: row.name, on: data.columns[column] });
    return element('td', '', button);
  });
  const name = heading('row', element('code', '', row.name), element('p', 'faint', row.subject));
  return element('tr', '', name, cells);
}

function showMore() {
  $('rows').append(...matching.slice(shown, (shown += PAGE)).map(drawRow));
  $('more').hidden = shown >= matching.length;
}

function drawTable() {
  matching = data.rows.filter(matches).map((row) => [urgency(cellsOf(row, columns)), row])
    .sort(([a], [b]) => b - a).map(([, row]) => row);
  $('count').textContent =
    `${matching.length.toLocaleString('en')} of ${counted(data.rows.length, data.noun)}`;
  const names = [data.noun, ...columns.map((column) => data.columns[column])];
  $('head').replaceChildren(element('tr', '', names.map((name) => heading('col', name))));
  $('rows').replaceChildren();
  shown = 0;
  showMore();
}

// Gives the row that it opens, if any.
function drawOpenCell() {
  $('open')?.remove();
  $('rows').querySelector('[aria-expanded=true]')?.setAttribute('aria-expanded', false);
  const index = matching.findIndex((row) => row.name === view.get('open'));
  const column = data.columns.indexOf(view.get('on'));
  if (index < 0 || !columns.includes(column)) return null;
  while (shown <= index) showMore();
  const line = $('rows').children[index];
  line.querySelectorAll('button')[columns.indexOf(column)].ariaExpanded = true;
  const cell = element('td', '', evidence(matching[index], column));
  cell.colSpan = columns.length + 1;
  line.after(Object.assign(element('tr', '', cell), { id: 'open' }));
  return line;
}

function drawControls() {
  const chosen = view.getAll('target');
  $('targets').replaceChildren(...['', ...data.columns].map((name) => {
    const button = element('button', 'control', name || 'All');
    button.ariaPressed = name ? chosen.includes(name) : !chosen.length;
    const others = chosen.filter((each) => each !== name);
    button.onclick = () => {
      change({ target: !name ? [] : chosen.includes(name) ? others : [...chosen, name] });
      $('targets').children[data.columns.indexOf(name) + 1].focus();
    };
    return button;
  }));
  const menu = (name, values) => {
    const wanted = view.get(name) ?? '';
    const all = [...new Set([...values, wanted])].filter(Boolean);
    const options = all.map((value) => new Option(value, value));
    const select = $('filters').elements[name] ??
      $('menus').appendChild(element('select', 'control'));
    select.name = select.ariaLabel = name;
    select.replaceChildren(new Option(`Any ${name}`, ''), ...options);
    Object.assign(select, { value: wanted, hidden: all.length < 2 && !wanted });
  };
  const cells = data.rows.flatMap((row) => cellsOf(row, columns))
    .filter((c) => c.kind !== 'absent');
  menu('status', [hasKind(cells, WRONG) ? ANY_WRONG : '', ...cells.map((c) => c.status).sort()]);
  for (const facet of facets) menu(facet, data.rows.map((row) => row.facets[facet]).sort());
  menu('cause', data.causes.filter((c) => columns.includes(c.column)).map((c) => c.summary));
  const search = view.get('search') ?? '';
  if ($('search').value !== search) $('search').value = search; // Else the caret would jump.
  $('differences').checked = view.has('differences');
}

function draw() {
  view = new URLSearchParams(location.hash.slice(1));
  const names = view.getAll('target');
  const chosen = everyColumn.filter((column) => names.includes(data.columns[column]));
  const before = drawnFor === null ? null : `${columns}`;
  columns = chosen.length ? chosen : everyColumn;
  if (before !== `${columns}`) drawCauses();
  document.querySelectorAll('.cards a').forEach((card, column) => {
    card.ariaCurrent = chosen.includes(column);
  });
  const filters = [...view].filter(([name]) => name !== 'open' && name !== 'on');
  $('reset').hidden = !filters.length;
  if (drawnFor !== JSON.stringify(filters)) {
    drawnFor = JSON.stringify(filters);
    drawControls();
    drawTable();
  }
  return drawOpenCell();
}

function scrollToView() {
  const filtered = [...view.keys()].some((name) => name !== 'target');
  $(filtered ? 'table' : 'causes').scrollIntoView();
}

for (const row of data.rows) {
  row.words = [row.name, row.subject, Object.values(row.facets)].join(' ').toLowerCase();
  row.cells = row.cells.map((cell) => {
    const absent = ['not run', 'absent', cell || 'It was not selected here.', []];
    const [status, kind, message, numbers, number] = Array.isArray(cell) ? cell : absent;
    const cause = data.causes[number];
    const words = kind === 'absent' ? '' : `${message} ${cause?.summary ?? ''}`.toLowerCase();
    return { status, kind, message, cause, words, details: numbers.map((n) => data.details[n]) };
  });
}
$('filters').onsubmit = (event) => event.preventDefault();
$('filters').oninput = ({ target }) => {
  const value = target.type === 'checkbox' && !target.checked ? '' : target.value;
  // Each letter of a search is no step for Back to undo.
  change({ [target.name]: value }, { replace: target.name === 'search' && view.has('search') });
};
$('more').onclick = showMore;
$('pairs').addEventListener('toggle', drawPairs, { once: true });
document.addEventListener('click', ({ target }) => {
  // The timer waits until the link has been followed.
  if (target.closest('.jump, .cards a')) setTimeout(() => (draw(), scrollToView()));
});
addEventListener('hashchange', draw);
const opened = draw();
if (opened) opened.scrollIntoView({ block: 'center' });
else if (view.size) scrollToView();
if (!location.hash) {
  const first = matching.find((row) => hasKind(row.cells, ['fail', 'error']));
  const column = first?.cells.findIndex((cell) => hasKind([cell], ['fail', 'error']));
  if (first) view = new URLSearchParams({ open: first.name, on: data.columns[column] });
  drawOpenCell();
}
