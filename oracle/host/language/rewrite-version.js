// The pass that holds a program to the syntax of the profile's Node, which QuickJS outgrows.
// Each number is the first major version of Node that has the feature.
const core = load('loop/core');

const regexUses = (pattern) => ({ regex }) =>
  regex && pattern.test(regex.pattern.replace(/\\.|\[(\\.|[^\]])*\]/g, ''));

const SYNTAX = [
  [12, 'class fields', 'PropertyDefinition'],
  [12, 'import.meta', 'MetaProperty', (node) => node.meta.name === 'import'],
  [12, 'numeric separators', 'Literal', (node) => /^[\d.][\w.]*_/.test(node.raw)],
  [14, 'optional chaining', 'ChainExpression'],
  [14, 'the ?? operator', 'LogicalExpression', (node) => node.operator === '??'],
  [14, 'private methods', 'MethodDefinition', (node) => node.key.type === 'PrivateIdentifier'],
  [14, 'top-level await', 'AwaitExpression', (node) => !node.owner],
  [14, 'top-level await', 'ForOfStatement', (node) => node.await && !node.owner],
  [15, 'logical assignment', 'AssignmentExpression', (node) => /^([&|?])\1/.test(node.operator)],
  [16, 'static blocks', 'StaticBlock'],
  [16, '#name in', 'BinaryExpression', (node) => node.left.type === 'PrivateIdentifier'],
  [16, 'the d flag', 'Literal', (node) => node.regex?.flags.includes('d')],
  [16, 'export names in quotes', 'Literal', (node) => /Specifier$/.test(node.parent.type)],
  [17, 'import attributes', 'ImportAttribute'],
  [17, 'options of import()', 'ImportExpression', (node) => node.options],
  [20, 'the v flag', 'Literal', (node) => node.regex?.flags.includes('v')],
  [23, 'regular expression modifiers', 'Literal', regexUses(/\(\?[-ims]+:/)],
  [23, 'repeated group names', 'Literal', regexUses(/\(\?(<\w+>).*\(\?\1/)],
].filter(([major]) => !core.atLeast(major, 0));

function pass(node, edits) {
  for (const [, feature, type, test] of SYNTAX) {
    if (node.type !== type || (test && !test(node))) continue;
    const error = new SyntaxError(`Node ${native.settings.node[0]} cannot parse ${feature}`);
    throw Object.assign(error, { loc: { line: edits.line(node) } });
  }
}

// A text that none of these match has nothing for this pass, nor Node 10's await.
const HINTS = [
  [12, /\b(class|import|await)\b|\d_\d/],
  [16, /\?[.?]|#|(&&|\|\|)=|\b(static|import)\b|\/[a-z]*d[a-z]*\b/],
  [20, /\/[a-z]*v[a-z]*\b/],
  [23, /\(\?(<\w|[-ims]+:)/],
];

pass.mayApply = (text) => HINTS.some(([major, hint]) => !core.atLeast(major, 0) && hint.test(text));

module.exports = pass;
