// The pass that holds a program to the syntax of the profile's Node, which QuickJS outgrows.
const core = load('loop/core');

const regexUses = (pattern) => ({ regex }) =>
  regex && pattern.test(regex.pattern.replace(/\\.|\[(\\.|[^\]])*\]/g, ''));
const isPrivate = (name) => name.type === 'PrivateIdentifier';

const SYNTAX = [
  ['CLASS_FIELDS', 'class fields', 'PropertyDefinition'],
  ['IMPORT_META', 'import.meta', 'MetaProperty', (node) => node.meta.name === 'import'],
  ['NUMERIC_SEPARATORS', 'numeric separators', 'Literal', (node) => /^[\d.][\w.]*_/.test(node.raw)],
  ['OPTIONAL_CHAINING', 'optional chaining', 'ChainExpression'],
  ['NULLISH_OPERATOR', 'the ?? operator', 'LogicalExpression', (node) => node.operator === '??'],
  ['PRIVATE_METHODS', 'private methods', 'MethodDefinition', (node) => isPrivate(node.key)],
  ['TOP_LEVEL_AWAIT', 'top-level await', 'AwaitExpression', (node) => !node.owner],
  ['TOP_LEVEL_AWAIT', 'top-level await', 'ForOfStatement', (node) => node.await && !node.owner],
  ['LOGICAL_ASSIGNMENT', 'logical assignment', 'AssignmentExpression',
    (node) => /^([&|?])\1/.test(node.operator)],
  ['STATIC_BLOCKS', 'static blocks', 'StaticBlock'],
  ['PRIVATE_IN', '#name in', 'BinaryExpression', (node) => isPrivate(node.left)],
  ['REGEXP_INDICES', 'the d flag', 'Literal', (node) => node.regex?.flags.includes('d')],
  ['QUOTED_EXPORTS', 'export names in quotes', 'Literal',
    (node) => /Specifier$/.test(node.parent.type)],
  ['IMPORT_ATTRIBUTES', 'import attributes', 'ImportAttribute'],
  ['IMPORT_ATTRIBUTES', 'options of import()', 'ImportExpression', (node) => node.options],
  ['REGEXP_SETS', 'the v flag', 'Literal', (node) => node.regex?.flags.includes('v')],
  ['REGEXP_MODIFIERS', 'regular expression modifiers', 'Literal', regexUses(/\(\?[-ims]+:/)],
  ['REGEXP_MODIFIERS', 'repeated group names', 'Literal', regexUses(/\(\?(<\w+>).*\(\?\1/)],
].filter(([fact]) => !core.facts[fact]);

// Programs test for a flag by passing it to RegExp. To make QuickJS refuse, it gets a bad one.
function spoilNewFlags({ callee, arguments: args }, edits) {
  const flags = callee?.name === 'RegExp' ? `${args[1]?.value ?? ''}` : '';
  const lacks = (letter, fact) => flags.includes(letter) && !core.facts[fact];
  if (lacks('d', 'REGEXP_INDICES') || lacks('v', 'REGEXP_SETS')) {
    edits.replace(args[1].start, args[1].end, "'?'");
  }
}

function pass(node, edits) {
  spoilNewFlags(node, edits);
  for (const [, feature, type, test] of SYNTAX) {
    if (node.type !== type || (test && !test(node))) continue;
    const message = `Node ${parseInt(core.settings.node, 10)} cannot parse ${feature}`;
    throw Object.assign(new SyntaxError(message), { loc: { line: edits.line(node) } });
  }
}

// A flag that ends a regular expression, and is not the start of a word in a path.
const flag = (letter) => new RegExp(`/[dgimsuy]*${letter}[dgimsuy]*(?![\\w'"\`-]|/\\w)`);

// A text that none of these match needs no such pass. Each goes with the newest of its facts.
const HINTS = [
  ['CLASS_FIELDS', /\bclass\b|\bimport\s*\.|\d_\d/],
  ['TOP_LEVEL_AWAIT', /\bawait\b/],
  ['REGEXP_INDICES', /\?[.?]|(?<!\w)#[\p{L}_$]|(&&|\|\|)=|\bstatic\s*[{/]|\b(import|export)\b/u],
  ['REGEXP_INDICES', flag('d')],
  ['REGEXP_SETS', flag('v')],
  ['REGEXP_SETS', /RegExp\(.*['"][gimsuy]*[dv][dgimsuy]*['"]/],
  ['REGEXP_MODIFIERS', /\(\?([-ims]+:|(<\w+>).*\(\?\2)/],
].filter(([fact]) => !core.facts[fact]);

pass.mayApply = (text) => HINTS.some(([, hint]) => hint.test(text));

module.exports = pass;
