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

// The nodes at or below `root` that pass the test.
function find(root, test) {
  const found = [];
  walk(root, (node) => test(node) && found.push(node));
  return found;
}

const suspends = (root) => find(root, ({ type }) => /^(Await|Yield)Expr/.test(type)).length > 0;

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
  const leave = `if (${LOOP}.close()) ${RUNTIME}.checked(${open}${LOOP}.closing${close});`;
  const around = [
    `for (const ${LOOP} = new ${RUNTIME}.AsyncLoop(); ${LOOP}.running; ) try { ` +
      `if (${LOOP}.turn) ${LOOP}.take(${open}${LOOP}.next()${close}); `,
    ` } catch (${ERROR}) { try { ${leave} } catch {} throw ${ERROR}; } finally { ${leave} }`,
  ];
  reshape(node, edits, around, [` ${LOOP}.turn || ${LOOP}.start(`, ')']);
  const continued = `${LOOP}.continued`;
  if (SLOW_AWAIT) edits.wrap(node.body, `{ ${continued} = true; `, `; ${continued} = false; }`);
}

const namesIn = (root) => find(root, ({ type }) => type === 'Identifier').map(({ name }) => name);

// The function keeps its kind, name and parameters, but only hands over its body as a plain
// generator. The body's home object forwards `super` to the real one.
function asyncGenerator(node, edits) {
  const isMethod = node.parent.method || node.parent.kind === 'method';
  const usesSuper = isMethod && find(node, ({ type }) => type === 'Super').length > 0;
  const parameters = [].concat(...node.params.map(namesIn));
  for (const { id } of find(node, ({ id, parent }) => id && parent.kind === 'var')) {
    const repeats = id.owner === node && namesIn(id).some((name) => parameters.includes(name));
    if (repeats) core.undecided('a var that repeats a parameter of an async generator');
  }
  if (namesIn(node.body).includes('eval')) core.undecided('eval in an async generator');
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
