// Corrects a program's text where QuickJS alone would differ from the profile's V8.
//
// Every pass only inserts or replaces text within a line, so line numbers hold. Inserted code
// reaches its helpers through the global RUNTIME. The parser is the slow part: it runs only
// when a text test says that a pass may apply.
const core = load('loop/core');

const RUNTIME = '$loopOracle';
const FUNCTION = /^(Arrow)?Function(Declaration|Expression)$/;

// The syntax tree, or a SyntaxError with `loc.line`. A part of a file may use private names freely.
function parse(source, sourceType, isPart) {
  return load('packages/acorn').parse(source, {
    ecmaVersion: 'latest', sourceType, preserveParens: true, checkPrivateFields: !isPart,
  });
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
    return load('packages/acorn').getLineInfo(this.source, node.start).line;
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
    for (const change of core.sort(this.#changes, (a, b) => a.start - b.start || a.rank - b.rank)) {
      result += this.source.slice(done, change.start) + change.text;
      done = Math.max(done, change.end);
    }
    return result + this.source.slice(done);
  }
}

// The text after the named passes. Throws a SyntaxError where the profile's Node would.
function correct(source, sourceType, names, isPart) {
  const edits = new Edits(source);
  const passes = names.map((name) => load(`language/rewrite-${name}`));
  walk(parse(source, sourceType, isPart), (node) => {
    if (node.name?.startsWith?.(RUNTIME)) core.undecided(`the name ${RUNTIME}`);
    for (const pass of passes) pass(node, edits);
  });
  return edits.apply();
}

// A text that these do not match needs no pass. Comments may part the words.
const ASYNC_ITERATION = /\bfor\s*(await\b|\/[*/])|\basync\s*(function\s*)?(\*|\/[*/])/;
const YIELD_IN_FOR_OF = /\bof\s[^;{]*\byield\b/;
const LOOP = /\b(for|while)\s*\(/;
const LARGE_NUMBER =
  /\d{7}|\d[eE]\+?([3-9]|\d\d)|\d(_\d{3}){2}|\d\s*\*\*|\d{3}\s*\*\s*\d|Math\.pow|0x\w{6}/;

// Looking for a word is many times quicker than trying a pattern.
const { has } = core;
const { exec } = RegExp.prototype;
const matches = (text, pattern) => Reflect.apply(exec, pattern, [text]) !== null;

const differsFromV8 = (text) =>
  (has(text, 'await') && !core.facts.QUICK_AWAIT) ||
  ((has(text, 'async') || has(text, 'await')) && matches(text, ASYNC_ITERATION)) ||
  (has(text, 'yield') && matches(text, YIELD_IN_FOR_OF));

// One function's text after the async pass, if it parses as an expression or else as a method.
function correctFunction(text, sourceType) {
  for (const [before, after] of [['(', ')'], ['({', '})'], ['(class {', '})']]) {
    try {
      const wrapped = correct(before + text + after, sourceType, ['async'], true);
      return wrapped.slice(before.length, -after.length);
    } catch {
      // Try the next.
    }
  }
}

// The text after the async pass, which only async functions and generators can need. So only they
// are parsed, unless one makes no sense outside its class, or the top level awaits.
function correctAsync(source, sourceType) {
  if (!differsFromV8(source)) return source;
  const functions = native.outline(source, sourceType === 'module');
  if (!functions) return correct(source, sourceType, ['async']);
  let result = source;
  // Longest first, since a function may have the same text as a part of another.
  for (const text of core.sort(functions.filter(differsFromV8), (a, b) => b.length - a.length)) {
    const better = correctFunction(text, sourceType);
    if (better === undefined) return correct(source, sourceType, ['async']);
    result = result.split(text).join(better);
  }
  return result;
}

const mayCountLong = (text) =>
  (has(text, 'for') || has(text, 'while')) && matches(text, LOOP) && matches(text, LARGE_NUMBER);
const mayBeTooNew = (text) => load('language/rewrite-version').mayApply(text);

module.exports = {
  RUNTIME, parse, walk, correct, correctAsync, differsFromV8, mayCountLong, mayBeTooNew,
};
