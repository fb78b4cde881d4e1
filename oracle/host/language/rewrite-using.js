// The pass that spells out `using`, which QuickJS cannot parse. It is only for Node's library,
// whose disposers do not throw.
function pass(node, edits) {
  if (node.type !== 'VariableDeclaration' || node.kind !== 'using') return;
  const [{ id }, ...others] = node.declarations;
  if (others.length > 0 || node.parent.type !== 'BlockStatement') return;
  edits.replace(node.start, node.start + node.kind.length, 'const');
  const rest = { start: node.end, end: node.parent.end - '}'.length };
  edits.wrap(rest, ' try {', `} finally { ${id.name}?.[Symbol.dispose](); }`);
}

pass.mayApply = (text) => text.includes(' using ') && /^ *using \w+ =/m.test(text);

module.exports = pass;
