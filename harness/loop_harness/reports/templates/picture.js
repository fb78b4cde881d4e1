const PHASES = data.browser
  ? ['main', 'task', 'render']
  : ['main', 'timers', 'pending', 'poll', 'check', 'close', 'exit'];
const CALLBACKS = {
  script: 'the script', ticks: 'a tick', microtasks: 'a microtask', timers: 'a timer',
  immediates: 'an immediate', pool: 'I/O', messages: 'a message', frames: 'a frame callback',
  rejections: 'a rejection event', sockets: 'a socket event', closing: 'a close event',
  idle: 'an idle callback', document: 'a step of loading', network: 'a response',
  input: 'a click', signals: 'a signal', process: 'the end',
};
const CHIP_LIMIT = 8;
const PLAY_MS = 1100;
const source = data.source.split('\n');
const sourceNodes = numberedLines(data.source, data.firstLine);
const steps = data.orders.flatMap((order) => order.steps);
const rank = (name) => (name === 'ticks' ? 0 : name === 'microtasks' ? 1 : 2);
const queueNames = [...new Set(steps.flatMap((step) => Object.keys(step.queues)))];
queueNames.sort((a, b) => rank(a) - rank(b));
let chosen = data.orders[data.opening];
let at = 0;
let player = null;

// Each step prints the lines from `from` up to `to`.
for (const order of data.orders) {
  let printed = 0;
  for (const step of order.steps) {
    [step.from, step.to] = [printed, (printed += step.output)];
    step.printed = order.lines.slice(step.from, step.to).map(({ text }) => `“${text}”`).join(', ');
  }
}

const shownLine = (line) => line + data.firstLine - 1;
const firstDifference = (a, b, same) => {
  const index = a.findIndex((item, i) => i >= b.length || !same(item, b[i]));
  return index < 0 ? a.length : index;
};
const sameLine = (a, b) => a.text === b.text;
const sameCallback = (a, b) =>
  a.queue === b.queue && a.scheduled_line === b.scheduled_line && a.id === b.id;
const sameStep = (a, b) => sameCallback(a, b) && a.printed === b.printed;
const fromLine = (step) =>
  (step.scheduled_line ? ` from line ${shownLine(step.scheduled_line)}` : '');
const kindOf = (step) => CALLBACKS[step.queue] ?? step.queue;
const jobOf = (step) => step.kind + fromLine(step);
const nameOf = (step) =>
  (step.queue === 'pool' ? `the ${jobOf(step)}` : kindOf(step) + fromLine(step));
const atEnd = () => at === chosen.steps.length - 1;
const stepOfLine = (order, line) => {
  const index = order.steps.findIndex((step) => step.to > line);
  return index < 0 ? order.steps.length - 1 : index;
};

function reveal(node, box) {
  if (!node) return;
  const top = node.offsetTop - box.scrollTop;
  if (top < 0 || top > box.clientHeight - 40) box.scrollTop = node.offsetTop - box.clientHeight / 2;
}

function chip(line, className = '') {
  const node = sourceNodes[line - 1];
  if (!node) return element('code', `chip ${className}`, `line ${shownLine(line)}`);
  const code = source[line - 1].trim();
  const made = element('code', `chip ${className}`, element('b', '', `${shownLine(line)}`), code);
  made.title = code;
  made.onmouseenter = () => node.classList.add('pointed');
  made.onmouseleave = () => node.classList.remove('pointed');
  return made;
}

function drawSource(step) {
  const printing = chosen.lines.slice(step.from, step.to).map(({ line }) => sourceNodes[line - 1]);
  const running = sourceNodes[step.scheduled_line - 1];
  for (const node of $('source').querySelectorAll('[class*=ing], .pointed')) node.className = '';
  for (const node of printing) node?.classList.add('printing');
  running?.classList.add('running');
  if (atEnd() && !chosen.cut) sourceNodes[chosen.failure?.line - 1]?.classList.add('throwing');
  reveal(running ?? printing[0], $('source'));
}

function drawLoop(step) {
  const turn = step.iteration && step.phase !== 'exit' ? `iteration ${step.iteration}, ` : '';
  $('clock').textContent = `${turn}${step.ms} ms`;
  const phases = PHASES.includes(step.phase) ? PHASES : [...PHASES, step.phase];
  $('phases').replaceChildren(...phases.map((phase) => {
    const node = element('li', '', phase);
    if (phase === step.phase) node.ariaCurrent = 'step';
    return node;
  }));
  const row = (name, chips) => [element('dt', '', name), element('dd', name, chips)];
  const waiting = (lines = []) => [
    ...lines.slice(0, CHIP_LIMIT).map((line) => chip(line)),
    lines.length > CHIP_LIMIT && element('code', 'faint', '…'),
  ];
  const running = step.scheduled_line
    ? chip(step.scheduled_line, 'running')
    : element('code', 'chip running', kindOf(step));
  $('queues').replaceChildren(
    ...row('ran', running),
    ...queueNames.flatMap((name) => row(name, waiting(step.queues[name]))));
  const rule = data.rules[step.rule];
  $('why').replaceChildren(...(rule ? [
    element('p', '', rule.statement),
    element('p', 'faint', element('span', 'pill', rule.name), rule.source),
  ] : []));
  const ending = atEnd() && endingOf(chosen);
  if (ending) $('why').prepend(element('p', 'failed', ending));
  const printed = step.printed ? `printed ${step.printed}` : 'printed nothing';
  const did = step.queue === 'process' && !step.printed ? 'The program ended.'
    : `Ran ${nameOf(step)}, which ${printed}.`;
  $('did').textContent = ending ? `${did} ${ending}` : did;
}

// Nothing for a run that ends well.
function endingOf({ cut, failure, exitCode }) {
  if (cut) return 'The rest is not shown.';
  if (failure) {
    const place = failure.line ? ` on line ${shownLine(failure.line)}` : '';
    return `Uncaught${place}: ${failure.message}. Exit code ${exitCode}.`;
  }
  if (exitCode === null) return 'Cut here: the program has not ended.';
  return exitCode ? `Exit code ${exitCode}.` : '';
}

function button(className, onclick, ...children) {
  return Object.assign(element('button', className, ...children), { onclick });
}

function drawOrder(order) {
  const parting = order === chosen ? -1 : firstDifference(order.lines, chosen.lines, sameLine);
  const timing = order.delay ? `needs a ${order.delay} ms stall` : 'needs no stall';
  const lines = order.lines.map(({ text, queue, line }, index) => {
    const node = button(index === parting ? 'line parts' : 'line',
      () => go(order, stepOfLine(order, index)), text);
    node.dataset.from = line ? `${queue}, line ${shownLine(line)}` : queue;
    return node;
  });
  const ending = endingOf(order);
  return element('div', `order${order === chosen ? ' chosen' : ''}`,
    button('choose', () => go(order, at),
      element('strong', '', order.name), element('span', 'faint', timing)),
    lines, !lines.length && element('p', 'faint', 'No output.'),
    ending && element('p', 'failed', ending), drawParting(order));
}

function drawClaimed({ lines, bad }) {
  return element('div', 'order claimed', element('strong', '', 'Claimed'),
    lines.map((text, index) => element('code', bad && index + 1 >= bad ? 'bad' : '', text || ' ')),
    bad && element('p', 'failed',
      bad > lines.length ? 'No run stops here.' : `Impossible from its line ${bad} on.`));
}

// Why `step` can run at the point where another order runs `rival`.
function causeOf(step, rival) {
  const both = (queue) => step.queue === queue && rival.queue === queue;
  const timer = [step, rival].find(({ queue }) => queue === 'timers');
  if (sameCallback(step, rival)) return 'The same callback prints something else in this run.';
  if (both('timers')) {
    return 'A timer counts from its own start, so time that passes between starts can swap two.';
  }
  if (both('pool')) return 'Pool jobs run side by side, and this one finished first.';
  if (data.browser) return `The browser could run this, or ${nameOf(rival)}.`;
  if (timer) {
    const due = timer === step ? 'already due' : 'not yet due';
    const first = timer.ms <= 1 ? ' Even a 0 ms timer waits 1 ms.' : '';
    return `The timer${fromLine(timer)} was ${due} when the loop looked.${first}`;
  }
  if (rival.queue === 'pool') return `The ${jobOf(rival)} had not finished by the last poll.`;
  if (step.queue === 'pool') return `The ${jobOf(step)} had finished by this poll.`;
  return `It was ready before ${nameOf(rival)}.`;
}

// The first step at which another order's schedule leaves the chosen one.
function drawParting(other) {
  const index = firstDifference(other.steps, chosen.steps, sameStep);
  const step = other.steps[index];
  if (!step) return null;
  const rival = chosen.steps[index];
  return [
    button('parting', () => go(other, index),
      `Step ${index + 1} is ${nameOf(step)}, at ${step.ms} ms ›`),
    rival && element('p', 'cause faint', causeOf(step, rival)),
  ];
}

function go(order, index) {
  if (order !== chosen || !$('orders').firstChild) {
    chosen = order;
    $('orders').replaceChildren(...data.orders.map(drawOrder));
    if (data.claimed) $('orders').prepend(drawClaimed(data.claimed));
  }
  const last = order.steps.length - 1;
  at = Math.max(0, Math.min(index, last));
  const step = order.steps[at];
  drawSource(step);
  drawLoop(step);
  document.querySelectorAll('.chosen .line').forEach((node, line) => {
    node.classList.toggle('now', line >= step.from && line < step.to);
    node.classList.toggle('later', line >= step.to);
  });
  reveal(document.querySelector('.now'), $('orders'));
  Object.assign($('slider'), { max: last, value: at });
  $('position').textContent = `step ${at + 1} of ${last + 1}`;
  $('back').disabled = at === 0;
  $('next').disabled = at === last;
  if (at === last) pause();
  history.replaceState(null, '', `#order=${addressOf(order)}&step=${at + 1}`);
}

const addressOf = (order) => order.name.match(/\d+/)?.[0] ?? 'given';

function goToAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const order = data.orders.find((each) => addressOf(each) === address.get('order'));
  go(order ?? data.orders[data.opening], (parseInt(address.get('step'), 10) || 1) - 1);
}

function pause() {
  clearInterval(player);
  player = null;
  $('play').textContent = 'Play';
}

function play() {
  player = setInterval(() => go(chosen, at + 1), PLAY_MS);
  $('play').textContent = 'Pause';
  go(chosen, $('next').disabled ? 0 : at + 1);
}

const neighbour = (by) => data.orders.at((data.orders.indexOf(chosen) + by) % data.orders.length);
const KEYS = {
  ArrowLeft: () => go(chosen, at - 1),
  ArrowRight: () => go(chosen, at + 1),
  Home: () => go(chosen, 0),
  End: () => go(chosen, Infinity),
  '[': () => go(neighbour(-1), at),
  ']': () => go(neighbour(1), at),
};
document.onkeydown = (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
};
$('back').onclick = KEYS.ArrowLeft;
$('next').onclick = KEYS.ArrowRight;
$('play').onclick = () => (player ? pause() : play());
$('slider').oninput = (event) => go(chosen, Number(event.target.value));
for (const node of sourceNodes) $('source').append(node);
window.onhashchange = goToAddress;
goToAddress();
