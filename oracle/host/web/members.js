// The members of nodes that are known to act as a browser's do. Any other is undecided.
const core = load('loop/core');
const { accessor, attempt, errorText, incomplete } = load('web/interfaces');
const events = load('web/events');
const { classes, wrap, isWrapped, listOf, collectionOf } = load('web/nodes');
const { isObserved } = load('web/observers');
const page = load('web/page');
const tree = load('web/tree');
const { Node, CharacterData, DocumentFragment, Document, Element } = classes;
const { childrenOf, isElement, insert, setAttribute } = tree;
const nodeOf = tree.nodes.of;

// The digits of a clock reading or a random number are rarely read back, so they are left open.
const stringOf = (value) =>
  native.isUnknown(value) ? native.opaque('a number from the clock or from chance') : `${value}`;
const textOf = (value) => (value === null ? '' : stringOf(value));
const elementsIn = (node) => childrenOf(node).filter(isElement);

// The arguments of append and its like, as one node.
function joined(node, values) {
  const all = values.map((it) => tree.nodes.get(it) ?? node.doc.createTextNode(stringOf(it)));
  if (all.length === 1) return all[0];
  const fragment = node.doc.createDocumentFragment();
  for (const each of all) insert(fragment, each);
  return fragment;
}

const replaceAll = (parent, node) => void insert(parent, node, null, childrenOf(parent));
const setHTML = (node, html) => replaceAll(node, tree.parseFragment(node, textOf(html)));

function setText(node, text) {
  const { firstChild: old, lastChild } = node; // Chromium may keep one that has this text already.
  if (old === lastChild && isWrapped(old) && old.data === text) core.undecided('equal new text');
  replaceAll(node, joined(node, text === '' ? [] : [text]));
}

// The library is older than the rule that escapes < and > in an attribute.
const htmlOf = (name) => (node) =>
  (/="[^"]*[<>]/.test(node[name]) ? core.undecided('< or > in an attribute') : node[name]);

function insertBeside(node, values, isAfter, replaced = []) {
  const { parentNode } = node;
  const added = parentNode && joined(node, values);
  if (node.parentNode !== parentNode) core.undecided('putting a node in its own place');
  if (added) insert(parentNode, added, isAfter ? node.nextSibling : node, replaced);
}

const childOf = (parent, child) =>
  nodeOf(child).parentNode === parent ? nodeOf(child) : core.undecided('a node that is no child');

function classListOf(element) {
  // A list that is empty makes no attribute.
  const write = (text) =>
    (text || element.hasAttribute('class')) && setAttribute(element, 'class', text);
  const list = new (tree.domino.require('./DOMTokenList'))(() => element.className, write);
  const call = (name) => (...args) => attempt('this name of a class', () => list[name](...args));
  const toggle = (name, on) => call('toggle')(name, on === undefined ? on : !!on);
  return { __proto__: incomplete('DOMTokenList'), ...each('contains add remove', call), toggle };
}

function datasetOf(element) {
  const nameOf = (key) => `data-${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const isInherited = (key) => typeof key === 'symbol' || key in Object.prototype;
  return new Proxy(Object.create(incomplete('DOMStringMap')), {
    get: (target, key) =>
      isInherited(key) ? target[key] : (element.getAttribute(nameOf(key)) ?? undefined),
    set: (_, key, value) => !setAttribute(element, nameOf(key), stringOf(value)),
    deleteProperty: (_, key) => !setAttribute(element, nameOf(key), null),
    ownKeys: () => core.undecided('listing a dataset'),
  });
}

// Only a browser knows which values are valid, and so what the attribute becomes, if anything.
const styleOf = (element) => new Proxy(Object.create(incomplete('CSSStyleDeclaration')), {
  set() {
    if (isObserved('attributes', element, 'style')) core.undecided('observing a style');
    return !setAttribute(element, 'style', native.opaque('a style'));
  },
});

const setInnerText = (node, text) =>
  setText(node, /[\n\r]/.test(textOf(text)) ? core.undecided('multiline text') : textOf(text));

const isControl = tree.matcher('button, input, textarea');
const control = (node) => (isControl(node) ? node : core.undecided('disabled on this element'));
const clicking = new Set();

function click(node) {
  if (clicking.has(node) || (isControl(node) && node.hasAttribute('disabled'))) return;
  clicking.add(node);
  events.dispatch(wrap(node), events.newClick(false));
  clicking.delete(node);
}

// A method is a function, and a property is [get] or [get, set]. Each gets the library's node
// first, and a node that it returns is wrapped.
function define(owners, members) {
  const onNode = (member) => function (...args) {
    page.willUseTree();
    if (args.length + 1 < member.length) throw new TypeError(errorText());
    const result = member(nodeOf(this), ...args);
    return result instanceof tree.Node ? wrap(result) : result;
  };
  for (const [name, member] of Object.entries(members)) {
    const [get, set = () => core.undecided(`setting ${name}`)] = [member].flat();
    for (const { prototype } of owners) {
      if (Array.isArray(member)) accessor(prototype, name, onNode(get), onNode(set));
      else core.define(prototype, name, onNode(member));
    }
  }
}

const each = (names, make) => Object.fromEntries(names.split(' ').map((it) => [it, make(it)]));
const readOnly = (name) => [(node) => node[name]];
const borrowed = (name) => (node, text) => node[name](stringOf(text));
// Each read of such a property gives the same object.
const same = (make, made = new WeakMap()) =>
  [(node) => made.get(node) ?? made.set(node, make(node)).get(node)];
const reflected = (name) => [
  (node) => node.getAttribute(name) ?? '',
  (node, value) => setAttribute(node, name, stringOf(value)),
];
const flag = (name, check) => [
  (node) => check(node).hasAttribute(name),
  (node, on) => setAttribute(check(node, on), name, on ? '' : null),
];
const hideable = (node, value = node.getAttribute('hidden')) =>
  (value === 'until-found' ? core.undecided('hidden until found') : node);

define([Node], {
  ...each('nodeType nodeName ownerDocument parentNode parentElement', readOnly),
  ...each('firstChild lastChild previousSibling nextSibling', readOnly),
  hasChildNodes: (node) => node.hasChildNodes(),
  isConnected: readOnly('rooted'),
  childNodes: same((node) => listOf(() => childrenOf(node))),
  contains: (node, other) => other !== null && node.isAncestor(nodeOf(other)),
  cloneNode: (node, deep = false) => tree.admit(node.cloneNode(!!deep)),
  appendChild: (node, child) => insert(node, nodeOf(child)),
  insertBefore: (node, child, next) =>
    insert(node, nodeOf(child), next === null ? null : childOf(node, next)),
  removeChild: (node, child) => tree.remove(childOf(node, child)),
  replaceChild(node, child, old) {
    insert(node, nodeOf(child), childOf(node, old).nextSibling, [nodeOf(old)]);
    return old;
  },
});
const data = [(node) => node.data, (node, text) => tree.setData(node, textOf(text))];
define([CharacterData], { data, nodeValue: data, textContent: data });
define([CharacterData, Element], {
  ...each('previousElementSibling nextElementSibling', readOnly),
  remove: (node) => void tree.remove(node),
  before: (node, ...values) => insertBeside(node, values, false),
  after: (node, ...values) => insertBeside(node, values, true),
  replaceWith: (node, ...values) => insertBeside(node, values, true, [node]),
});
define([Document, DocumentFragment, Element], {
  children: same((node) => collectionOf(() => elementsIn(node))),
  childElementCount: [(node) => elementsIn(node).length],
  firstElementChild: [(node) => elementsIn(node)[0] ?? null],
  lastElementChild: [(node) => elementsIn(node).at(-1) ?? null],
  querySelector: (node, selector) => tree.select(node, selector)[0] ?? null,
  querySelectorAll: (node, selector) => listOf(tree.select(node, selector)),
  append: (node, ...values) => void insert(node, joined(node, values)),
  prepend: (node, ...values) => void insert(node, joined(node, values), node.firstChild),
  replaceChildren: (node, ...values) => replaceAll(node, joined(node, values)),
});
define([Document, Element], {
  getElementsByTagName: (node, name) =>
    collectionOf(() => tree.select(node, `${name}`.replace(/[^\w*-]/, '?'))),
  getElementsByClassName: (node, names) => collectionOf(() =>
    tree.select(node, `${names}`.replace(/[^\w -]/, '?').replace(/^| +/g, '.'))),
});
define([Document], {
  ...each('documentElement head body title', readOnly),
  ...each('getElementById createTextNode createComment', borrowed),
  createDocumentFragment: (node) => node.createDocumentFragment(),
  readyState: [page.readyState],
  createElement(node, name) {
    if (/^script$/i.test(name)) core.undecided('a script that a script makes');
    return tree.admit(attempt('this name of an element', () => node.createElement(`${name}`)));
  },
});
define([Element], {
  ...each('tagName localName', readOnly),
  outerHTML: [htmlOf('outerHTML')],
  ...each('getAttribute hasAttribute', borrowed),
  ...each('id title lang', reflected),
  className: reflected('class'),
  hidden: flag('hidden', hideable),
  disabled: flag('disabled', control),
  classList: same(classListOf),
  dataset: same(datasetOf),
  style: [...same(styleOf), (node, text) => (styleOf(node).cssText = text)],
  textContent: [(node) => node.textContent, (node, text) => setText(node, textOf(text ?? null))],
  innerText: [() => native.opaque('the text as it is laid out'), setInnerText],
  innerHTML: [htmlOf('innerHTML'), setHTML],
  setAttribute: (node, name, value) => setAttribute(node, `${name}`.toLowerCase(), stringOf(value)),
  removeAttribute: (node, name) => setAttribute(node, `${name}`.toLowerCase(), null),
  matches: (node, selector) => tree.matcher(selector)(node),
  closest: (node, selector) => tree.ancestorsOf(node).find(tree.matcher(selector)) ?? null,
  click,
});

module.exports = { globals: { Node, Element, Document } };
