// The pass that hands `for await`, async generators and Node 10's `await` to our own runtime.
const core = load('loop/core');
const { RUNTIME, walk } = load('language/rewrite');

const SLOW_AWAIT = !core.facts.QUICK_AWAIT;
const LOOP = `${RUNTIME}Loop`;
const SOURCE = `${RUNTIME}Source`;
const ERROR = `${RUNTIME}Error`;

const isAsyncGenerator = (node) => Boolean(node?.async && node.generator);

// The text around an operand that awaits it inside `owner`. It never starts with a bracket,
// which would join it to a previous line that lacks its semicolon.
function awaitText(owner) {
  if (isAsyncGenerator(owner)) return [`${RUNTIME}.resumed(yield ${RUNTIME}.wait(`, '))'];
  return SLOW_AWAIT ? [`await ${RUNTIME}.awaitable(`, ')'] : ['await (', ')'];
}

function suspends(root) {
  let found = false;
  walk(root, ({ type }) => (found ||= type === 'AwaitExpression' || type === 'YieldExpression'));
  return found;
}

// Puts `around` about a for-of statement and its labels, and `source` about what it iterates.
// QuickJS miscompiles a yield in that place, so there it is computed ahead of the statement.
function reshape(node, edits, around, source) {
  let labelled = node;
  while (labelled.parent.type === 'LabeledStatement') labelled = labelled.parent;
  if (node.left.name === 'async') core.undecided('a loop variable named async');
  if (!node.owner?.generator || !suspends(node.right)) {
    edits.wrap(labelled, ...around);
    edits.replace(node.start, node.left.start, 'for (');
    edits.wrap(node.right, ...source);
    return;
  }
  const labels = edits.text({ start: labelled.start, end: node.start });
  const head = `${labels}for (${edits.text(node.left)}`;
  if (/[^\w\s$,:({}[\]]/.test(head)) core.undecided('this for-of head in a generator');
  edits.wrap(labelled, `{ const ${SOURCE} = (`, `${around[1]} }`);
  edits.replace(labelled.start, node.right.start, '');
  const loop = `${around[0]}${head.replace(/\s/g, ' ')} of ${source.join(SOURCE)}`;
  edits.wrap(node.right, '', `); ${loop}`);
}

// Each value goes through an ordinary for-of of one turn. That keeps the bindings, labels and
// body as written, and its `return` tells AsyncLoop that the body has left early.
function forAwait(node, edits) {
  const [open, close] = awaitText(node.owner);
  const leave = `if (${LOOP}.close()) ${LOOP}.closed(${open}${LOOP}.closing${close});`;
  const around = [
    `for (const ${LOOP} = ${RUNTIME}.loop(); ${LOOP}.running; ) try { ` +
      `if (${LOOP}.turn) ${LOOP}.take(${open}${LOOP}.next()${close}); `,
    ` } catch (${ERROR}) { try { ${leave} } catch {} throw ${ERROR}; } finally { ${leave} }`,
  ];
  reshape(node, edits, around, [` ${LOOP}.turn || ${LOOP}.start(`, ')']);
  const continued = `${LOOP}.continued`;
  if (SLOW_AWAIT) edits.wrap(node.body, `{ ${continued} = true; `, `; ${continued} = false; }`);
}

function namesIn(nodes) {
  const names = [];
  const note = ({ type, name }) => type === 'Identifier' && names.push(name);
  for (const root of nodes) walk(root, note);
  return names;
}

// The function keeps its kind, name and parameters, but only hands over its body as a plain
// generator. The body's home object forwards `super` to the real one.
function asyncGenerator(node, edits) {
  let usesSuper = false;
  const variables = [];
  walk(node, (inner) => {
    usesSuper ||= inner.type === 'Super' && (node.parent.method || node.parent.kind === 'method');
    if (inner.kind === 'var' && inner.owner === node) variables.push(...inner.declarations);
  });
  const parameters = namesIn(node.params);
  if (namesIn(variables.map(({ id }) => id)).some((name) => parameters.includes(name))) {
    core.undecided('a var that repeats a parameter of an async generator');
  }
  const first = node.body.body.find((statement) => statement.directive === undefined);
  const home = '__proto__: new Proxy({}, { get: (_, key) => super[key], ' +
    'set: (_, key, value) => (super[key] = value, true) }), ';
  const end = node.body.end - 1;
  edits.wrap(
    { start: first?.start ?? end, end },
    `;${RUNTIME}.adopt({ ${usesSuper ? home : ''}*body() { `,
    `;yield* ${RUNTIME}.end(); } }.body.apply(this, arguments));`,
  );
}

module.exports = (node, edits) => {
  const stepped = isAsyncGenerator(node.owner);
  if (node.type === 'ForOfStatement' && node.await) {
    forAwait(node, edits);
  } else if (node.type === 'ForOfStatement' && node.owner?.generator && suspends(node.right)) {
    reshape(node, edits, ['', ''], ['', '']);
  } else if (node.type === 'AwaitExpression') {
    if (!stepped && !SLOW_AWAIT) return;
    edits.wrap(node, ...awaitText(node.owner));
    edits.replace(node.start, node.start + 'await'.length, '');
  } else if (stepped && node.type === 'ReturnStatement' && node.argument) {
    const [open, close] = awaitText(node.owner);
    edits.wrap(node.argument, ` ${open}(`, `)${close}`);
  } else if (stepped && node.type === 'YieldExpression' && node.delegate) {
    edits.wrap(node.argument, `${RUNTIME}.delegate(`, ')');
  } else if (isAsyncGenerator(node)) {
    asyncGenerator(node, edits);
  }
};
