// Nodes as the program sees them, and their part in events. web/members gives them their members.
const core = load('loop/core');
const { incomplete, leaveIncomplete, accessor } = load('web/interfaces');
const events = load('web/events');
const tree = load('web/tree');
const { MouseEvent } = events.globals;

const WINDOW_TYPES = Object.keys(load('packages/globals').browser)
  .filter((name) => name.startsWith('on'))
  .map((name) => name.slice(2));
const NODE_TYPES = [...WINDOW_TYPES, 'readystatechange'];
const BODY_FORWARDS = /^(load|error|message|unhandledrejection|rejectionhandled)$/;
// A handler attribute sees the members of its element: those that the library knows, and these.
const ALSO_IN_SCOPE = /^(dataset|innerText|clear|animate|scroll.*|offset.*|client.*|.*Popover)$/;
const OUT_OF_SCOPE = /^(remove|before|after|replaceWith)$/;

const loadsFiles = tree.matcher('img, link, style, input');
// A click on these does more than call listeners: on the first kind even if it is cancelled.
const actsFirst = tree.matcher('[type=checkbox], [type=radio], select, [disabled]');
const actsLast =
  tree.matcher('[href], label, summary, input, form button, [form], [popovertarget], [commandfor]');

class Node extends events.MadeByBrowser {}
class CharacterData extends Node {}
class DocumentFragment extends Node {}
class Document extends Node {}
class Element extends Node {}
const classes = { Node, CharacterData, DocumentFragment, Document, Element };

function classOf({ nodeName, isHTML }) {
  if (nodeName === '#text' || nodeName === '#comment') return CharacterData;
  if (nodeName === '#document-fragment') return DocumentFragment;
  return nodeName === '#document' ? Document : isHTML ? Element : Node;
}

function willDispatch(node, event) {
  if (!(event instanceof MouseEvent && event.type === 'click')) return undefined;
  const path = tree.ancestorsOf(node);
  const refuse = () => core.undecided('what a click does to a link or a form');
  if (path.some(actsFirst)) refuse();
  return () => event.defaultPrevented || !path.some(actsLast) || refuse();
}

function willListen(node, type, capture) {
  load('web/page').willListen(type, capture);
  const isOfFile = (type === 'load' || type === 'error') && loadsFiles(node);
  if (isOfFile) core.undecided(`the ${type} event of <${node.localName}>`);
}

const wrappers = new WeakMap();
const isWrapped = (node) => wrappers.has(node);

function wrap(node) {
  if (!node || wrappers.has(node)) return node ? wrappers.get(node) : null;
  const wrapper = Object.create(classOf(node).prototype);
  wrappers.set(node, wrapper);
  tree.nodes.set(wrapper, node);
  return events.makeTarget(wrapper, {
    parentFor: (type) =>
      wrapper instanceof Document ? type !== 'load' && globalThis : wrap(node.parentNode),
    willListen: (type, capture) => willListen(node, type, capture),
    willDispatch: (event) => willDispatch(node, event),
  });
}

// Makes lists from an array of nodes, or live ones from a function that gives it at each use.
function listMaker(name, members) {
  const prototype = { __proto__: incomplete(name), [Symbol.iterator]: [].values, ...members };
  const isIndex = (key) => typeof key === 'string' && /^\d+$/.test(key);
  return (source) => {
    const items = Array.isArray(source) ? () => source : source;
    return new Proxy(Object.create(prototype), {
      get(target, key) {
        load('web/page').willUseTree();
        if (isIndex(key)) return wrap(items()[key]) ?? undefined;
        return key === 'length' ? items().length : target[key];
      },
      has: (target, key) => (isIndex(key) ? key in items() : key in target),
      ownKeys: () => core.undecided(`listing the members of ${name}`),
    });
  };
}
const listOf = listMaker('NodeList', { forEach: [].forEach });
const collectionOf = listMaker('HTMLCollection');

function scopeOf(node) {
  const wrapper = wrap(node);
  const bound = (value) => (typeof value === 'function' ? value.bind(wrapper) : value);
  return new Proxy(Object.create(null), {
    has: (_, key) => ALSO_IN_SCOPE.test(key) || (key in node && !OUT_OF_SCOPE.test(key)),
    get: (_, key) => bound(wrapper[key]),
    set: (_, key, value) => Reflect.set(wrapper, key, value),
  });
}

// Gives an attribute such as onclick its effect.
// Source: HTML, "getting the current value of the event handler".
function applyHandler(element, name) {
  if (!name.startsWith('on') || !NODE_TYPES.includes(name.slice(2))) return;
  const code = element.getAttribute(name);
  function handler(...args) {
    if (element.closest('form')) core.undecided('a handler attribute inside a form');
    const parameters = args.length > 1 ? 'event, source, lineno, colno, error' : 'event';
    const scopes = this === globalThis ? '' : 'with (this[0]) with (this[1])';
    const compile = Function(`${scopes} return ${Function(parameters, code)}`);
    return compile.call([element.ownerDocument, element].map(scopeOf)).apply(this, args);
  }
  wrap(element)[name] = code === null ? null : handler;
}

const handlerOwner = (self, type) =>
  tree.nodes.of(self).localName === 'body' && BODY_FORWARDS.test(type) ? globalThis : self;
for (const it of [Document, Element]) events.defineHandlers(it.prototype, NODE_TYPES, handlerOwner);

leaveIncomplete(Node);
// Each of these stands for several of a browser's classes.
for (const { prototype } of [Node, CharacterData, Document, Element]) {
  accessor(prototype, 'constructor', () => incomplete('the class of a node'));
  accessor(prototype, Symbol.toStringTag, () => native.opaque('the class of a node'));
}

module.exports = { classes, WINDOW_TYPES, wrap, isWrapped, listOf, collectionOf, applyHandler };
