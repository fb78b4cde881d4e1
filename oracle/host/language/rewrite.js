// Corrects a program's text where QuickJS alone would differ from the profile's V8.
//
// Every pass only inserts or replaces text within a line, so line numbers hold. Inserted code
// reaches rewrite-runtime.js through the global RUNTIME. The parser is the slow part: loader.js
// comes here only when a text test says that a pass may apply.
const core = load('loop/core');

const RUNTIME = '$loopOracle';
const FUNCTION = /^(Arrow)?Function(Declaration|Expression)$/;

// The syntax tree, or a SyntaxError with `loc.line`.
function parse(source, sourceType) {
  return load('acorn').parse(source, { ecmaVersion: 'latest', sourceType, preserveParens: true });
}

// Calls visit(node) on every node, parents first, having set `parent` and the function `owner`.
function walk(node, visit) {
  visit(node);
  const owner = FUNCTION.test(node.type) ? node : node.owner;
  for (const key of Object.keys(node)) {
    const value = node[key];
    if (key === 'parent' || key === 'owner' || typeof value !== 'object') continue;
    for (const child of Array.isArray(value) ? value : [value]) {
      if (child?.type === undefined) continue;
      child.parent = node;
      child.owner = owner;
      walk(child, visit);
    }
  }
}

// Changes to one text. Of two wraps around the same node, the first made is the outer.
class Edits {
  #changes = [];

  constructor(source) {
    this.source = source;
  }

  text(node) {
    return this.source.slice(node.start, node.end);
  }

  line(node) {
    return load('acorn').getLineInfo(this.source, node.start).line;
  }

  replace(start, end, text) {
    const breaks = this.source.slice(start, end).replace(/[^\n]/g, '');
    this.#changes.push({ start, end, text: text + breaks, rank: this.#changes.length });
  }

  wrap({ start, end }, before, after) {
    this.replace(start, start, start === end ? before + after : before);
    if (start === end) return;
    this.#changes.push({ start: end, end, text: after, rank: -this.#changes.length });
  }

  apply() {
    let done = 0;
    let result = '';
    for (const change of this.#changes.sort((a, b) => a.start - b.start || a.rank - b.rank)) {
      result += this.source.slice(done, change.start) + change.text;
      done = Math.max(done, change.end);
    }
    if (result.includes(RUNTIME)) load('language/rewrite-runtime');
    return result + this.source.slice(done);
  }
}

function redirectImports(node, edits, url) {
  if (node.type === 'ImportExpression') {
    const importer = `${RUNTIME}.importer(${JSON.stringify(url)})`;
    edits.replace(node.start, node.start + 'import'.length, importer);
  } else if (node.type === 'MetaProperty' && node.meta.name === 'import') {
    edits.replace(node.start, node.end, `${RUNTIME}.meta(${JSON.stringify(url)})`);
  }
}

function guardEval({ name, parent }, edits) {
  if (name !== 'eval' || parent.key?.name === 'eval') return;
  if (parent.callee?.name !== 'eval' || parent.arguments[0]?.type === 'SpreadElement') {
    core.undecided('eval other than in a direct call');
  }
  if (parent.arguments.length > 0) edits.wrap(parent.arguments[0], `${RUNTIME}.evaluated(`, ')');
}

// The edits of all passes. Throws a SyntaxError where the profile's Node would.
function correct(tree, source, url) {
  if (source.includes(RUNTIME)) core.undecided(`the name ${RUNTIME}`);
  const edits = new Edits(source);
  const passes = [load('language/rewrite-version'), load('language/rewrite-async'), load('language/rewrite-count')];
  walk(tree, (node) => {
    for (const pass of passes) pass(node, edits, tree);
    redirectImports(node, edits, url);
    guardEval(node, edits);
  });
  return edits;
}

module.exports = { RUNTIME, parse, walk, correct };
