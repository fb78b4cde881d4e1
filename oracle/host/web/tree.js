// The document's tree, and the standard's ways to change it. Source: DOM, "mutation algorithms".
//
// The package domino parses, holds, searches and serializes the tree. Its nodes never reach the
// program, which sees the wrappers of web/nodes.
const core = load('loop/core');
const domino = load('packages/domino');
const { accessor, attempt, slots } = load('web/interfaces');
const observers = load('web/observers');

const { Node } = domino.impl;
// These run scripts, fire events or change addresses by themselves.
const UNMODELLED = /^(iframe|frameset|object|embed|audio|video|base)$/;

const nodes = slots('a node'); // From each wrapper to its node.
const named = {}; // The window inherits each element that has an id from this.

function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
const subtreeOf = (node) => [node, ...childrenOf(node).flatMap(subtreeOf)];
const elementsOf = (node) => subtreeOf(node).filter(isElement);
const ancestorsOf = (node) =>
  node && isElement(node) ? [node, ...ancestorsOf(node.parentNode)] : [];
const wrap = (node) => load('web/nodes').wrap(node);

// domino's selectors are right only within this grammar, and with these corrections. They never
// go back on a match, so a descendant combinator may not follow one of another kind.
const ATTRIBUTE = /\[[\w-]+([~^$*]?=([a-z_][\w-]*|"[^"\\,]+"|'[^'\\,]+'))?\]/.source;
const SIMPLE = String.raw`[#.]?[a-z_][\w-]*|\*|${ATTRIBUTE}|:(first|last)-child`;
const COMPOUND = `(?:${SIMPLE})(?:(?=[#.[:])(?:${SIMPLE}))*`;
const SELECTOR = RegExp(`^${COMPOUND}( ${COMPOUND})*( [>+] ${COMPOUND})*$`, 'i');
const { selectors, operators } = domino.require('./select');
operators['~='] = (text, part) => text.split(/[ \t\n\f\r]+/).includes(part);
selectors['*'] = isElement;
selectors[':first-child'] = (node) => isElement(node) && !node.previousElementSibling;
selectors[':last-child'] = (node) => isElement(node) && !node.nextElementSibling;
selectors.attr = (name, operator, wanted = '') => (element) => {
  const value = isElement(element) ? element.getAttribute(name) : null;
  if (native.isOpaque(value)) core.undecided('a selector on an unknowable attribute');
  if (value === null) return false;
  const test = operators[operator];
  // Case is ignored for some attributes, and in a page without a doctype.
  const mayIgnoreCase = element.ownerDocument._quirks || !/^(id|class|data-.*)$/.test(name);
  if (mayIgnoreCase && test(value, wanted) !== test(value.toLowerCase(), wanted.toLowerCase())) {
    core.undecided('a selector that matches only if case is ignored');
  }
  return test(value, wanted);
};

function matcher(text) {
  const spaced = (all, sign) => (sign ? ` ${sign} ` : all);
  const group = `${text}`.replace(/"[^"]*"|'[^']*'|\s*([>+])\s*/g, spaced).trim().split(/\s*,\s*/);
  if (!group.every((each) => SELECTOR.test(each))) core.undecided(`the selector ${text}`);
  return (element) => isElement(element) &&
    attempt(`the selector ${text}`, () => group.some((each) => element.matches(each)));
}

const select = (root, text) => childrenOf(root).flatMap(elementsOf).filter(matcher(text));

function updateName(document, id) {
  if (!id) return;
  if (!document.getElementById(id)) return void delete named[id];
  const get = () => (document._hasMultipleElementsWithId(id)
    ? core.undecided(`window.${id} for several elements`)
    : wrap(document.getElementById(id)));
  accessor(named, id, get, (value) => core.define(globalThis, id, value));
}

const isNamed = (node) => isElement(node) && (node.hasAttribute('id') || node.hasAttribute('name'));

function updateNames(root) {
  for (const element of subtreeOf(root).filter(isNamed)) {
    updateName(element.ownerDocument, element.getAttribute('id'));
    const name = /^(form|img)$/.test(element.localName) && element.getAttribute('name');
    if (name) accessor(named, name, () => core.undecided(`window.${name}`));
  }
}

// Looks at new elements, before any script can.
function admit(root) {
  for (const element of elementsOf(root)) {
    if (UNMODELLED.test(element.localName)) core.undecided(`<${element.localName}>`);
    const pragma = element.getAttribute('http-equiv');
    if (/^(refresh|content-security)/i.test(pragma)) core.undecided('http-equiv');
    for (const name of element.getAttributeNames()) load('web/nodes').applyHandler(element, name);
  }
  return root;
}

function record(type, target, name, oldValue, [added, removed, previous, next] = [[], []]) {
  const { listOf } = load('web/nodes');
  observers.mutated(type, target, name, oldValue, () => ({
    target: wrap(target), addedNodes: listOf(added), removedNodes: listOf(removed),
    previousSibling: wrap(previous), nextSibling: wrap(next),
  }));
}

function recordChildren(parent, added, removed, previous, next) {
  if (added.length + removed.length === 0) return;
  record('childList', parent, null, null, [added, removed, previous, next]);
}

function detach(node) {
  observers.willRemove(node);
  node.parentNode.removeChild(node);
  updateNames(node);
  return node;
}

function remove(node) {
  const { parentNode, previousSibling, nextSibling } = node;
  if (parentNode) recordChildren(parentNode, [], [detach(node)], previousSibling, nextSibling);
  return node;
}

// Puts `node`, or a fragment's children, before `next` and in place of `replaced`, in one mutation.
function insert(parent, node, next = null, replaced = []) {
  attempt('this insertion of a node', () => parent._ensureInsertValid(node, next, true));
  if (next === node || replaced.includes(node)) core.undecided('putting a node in its own place');
  const isFragment = node.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
  const added = isFragment ? childrenOf(node).map(detach) : [node];
  if (isFragment) recordChildren(node, [], added);
  else remove(node);
  replaced.forEach(detach);
  const previous = next ? next.previousSibling : parent.lastChild;
  for (const each of added) updateNames(parent.insertBefore(each, next));
  recordChildren(parent, added, replaced, previous, next);
  return node;
}

// A null value removes the attribute.
function setAttribute(element, name, value) {
  const oldValue = element.getAttribute(name);
  if (value === null && oldValue === null) return;
  if (value === null) element.removeAttribute(name);
  else attempt('this name of an attribute', () => element.setAttribute(name, value));
  load('web/nodes').applyHandler(element, name);
  if (name === 'id') for (const id of [oldValue, value]) updateName(element.ownerDocument, id);
  record('attributes', element, name, oldValue);
}

function setData(node, text) {
  const oldValue = node.data;
  node.data = text;
  record('characterData', node, null, oldValue);
}

function parseFragment(context, html) {
  if (native.isOpaque(html)) core.undecided('unknowable HTML');
  const holder = context.ownerDocument.createElement(context.localName);
  if (!context.isHTML || holder.content) core.undecided('this innerHTML');
  holder.innerHTML = html;
  const fragment = context.ownerDocument.createDocumentFragment();
  for (const child of childrenOf(holder)) fragment.appendChild(child);
  return admit(fragment);
}

const parse = (html) => domino.createDocument(html, true);

module.exports = {
  domino, Node, nodes, named, isElement, isNamed, childrenOf, ancestorsOf, subtreeOf, matcher,
  select, admit, insert, remove, setAttribute, setData, parse, parseFragment,
};
