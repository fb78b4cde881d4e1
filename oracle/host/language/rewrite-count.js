// The pass that lets a long counting loop skip its middle turns.
//
// It takes a loop whose test compares a counter with a fixed limit, and whose turn only adds a
// fixed amount, or the counter, to variables, or computes values that it drops. After 1000 real
// turns, by when any error has shown, rewrite-skip.js moves the variables to the last turn.
const { RUNTIME } = load('language/rewrite');

const TURNS = `${RUNTIME}Turns`;
const ARITHMETIC = /^([-+*/%&|^~]|\*\*|<<|>>>?)$/;
const COMPARISON = /^([<>]=?|!==?)$/;

const bare = (node) => (node.type === 'ParenthesizedExpression' ? bare(node.expression) : node);

// Whether `node` is arithmetic, which has no effect if the names it adds to `reads` hold numbers.
function isArithmetic(node, reads) {
  const { type, value, name, operator, argument, left, right, callee } = bare(node);
  const all = (nodes) => nodes.every((operand) => isArithmetic(operand, reads));
  if (type === 'Literal') return typeof value === 'number';
  if (type === 'Identifier') return Boolean(reads.add(name));
  if (type === 'UnaryExpression') return ARITHMETIC.test(operator) && all([argument]);
  if (type === 'BinaryExpression') return ARITHMETIC.test(operator) && all([left, right]);
  if (type !== 'CallExpression' || callee.object?.name !== 'Math' || callee.computed) return false;
  reads.add(`Math.${callee.property.name}`);
  return all(bare(node).arguments);
}

// {name, sign, amount} for x++, x--, x += a, x -= a and x = x + a; `amount` is absent for 1.
function additionOf({ type, operator, argument, left, right }) {
  const sign = (text) => (text[0] === '+' ? 1 : -1);
  if (type === 'UpdateExpression' && argument.name) {
    return { name: argument.name, sign: sign(operator) };
  }
  if (type !== 'AssignmentExpression' || !left.name) return undefined;
  if (/^[-+]=$/.test(operator)) return { name: left.name, sign: sign(operator), amount: right };
  const sum = bare(right);
  if (operator !== '=' || sum.type !== 'BinaryExpression') return undefined;
  if (!/^[-+]$/.test(sum.operator) || sum.left.name !== left.name) return undefined;
  return { name: left.name, sign: sign(sum.operator), amount: sum.right };
}

// Adds the effects of a statement or expression to `turn`; false if it may have others.
function collect(node, turn) {
  const all = (nodes) => nodes.every((child) => collect(child, turn));
  if (node.type === 'EmptyStatement') return true;
  if (node.type === 'BlockStatement') return all(node.body);
  if (node.type === 'SequenceExpression') return all(node.expressions);
  if (node.type === 'ExpressionStatement') return collect(node.expression, turn);
  if (node.type === 'VariableDeclaration' && /^(let|const)$/.test(node.kind)) {
    turn.locals.push(...node.declarations.map(({ id }) => id.name));
    const isPlain = ({ id, init }) => id.name && (!init || isArithmetic(init, turn.reads));
    return node.declarations.every(isPlain);
  }
  const addition = additionOf(node);
  if (addition) turn.additions.push(addition);
  return Boolean(addition) || isArithmetic(node, turn.reads);
}

// The expression that skips, or undefined when the loop is not of that kind.
function skipText(node, edits) {
  const test = bare(node.test);
  if (test.type !== 'BinaryExpression' || !COMPARISON.test(test.operator)) return undefined;
  const turn = { additions: [], locals: [], reads: new Set() };
  const stepping = additionOf(test.left);
  if (stepping && test.left.type !== 'UpdateExpression') return undefined;
  const parts = [stepping && test.left, node.body, node.update].filter(Boolean);
  if (!parts.every((part) => collect(part, turn))) return undefined;

  const counter = stepping?.name ?? test.left.name;
  const names = turn.additions.map(({ name }) => name);
  if (!names.includes(counter) || new Set(names).size < names.length) return undefined;
  const fixed = new Set();
  const addsCounter = ({ name, amount }) => name !== counter && amount?.name === counter;
  const amounts = turn.additions.filter((add) => add.amount && !addsCounter(add));
  const invariants = [test.right, ...amounts.map(({ amount }) => amount)];
  if (!invariants.every((value) => isArithmetic(value, fixed))) return undefined;
  if (names.some((name) => fixed.has(name))) return undefined;
  const reads = [...new Set([...names, ...fixed, ...turn.reads])];
  if (reads.some((name) => turn.locals.includes(name.split('.')[0]))) return undefined;
  if (invariants.some((value) => /[\r\n\u2028\u2029]/.test(edits.text(value)))) return undefined;

  const amountText = (add) =>
    (addsCounter(add) ? 'null' : add.amount ? `(${edits.text(add.amount)})` : '1');
  const list = turn.additions.map((add) => `[${add.name}, ${add.sign}, ${amountText(add)}]`);
  const calls = reads.filter((name) => name.includes('.'));
  const numbers = reads.filter((name) => !name.includes('.'));
  return `${RUNTIME}.plain([${numbers}], [${calls}]) && ([${names}] = ${RUNTIME}.skip([${list}], ` +
    `${names.indexOf(counter)}, '${test.operator}', ${edits.text(test.right)}))`;
}

module.exports = (node, edits) => {
  if (!/^(For|While|DoWhile)Statement$/.test(node.type) || !node.test) return;
  const skip = skipText(node, edits);
  if (skip === undefined) return;
  edits.wrap(node, `{ let ${TURNS} = 0; `, ' }');
  edits.wrap(node.test, `(++${TURNS} === 1000 && ${skip}, `, ')');
};
