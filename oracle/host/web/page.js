// The life of a page: parsing, its scripts, DOMContentLoaded, load, and then the user's clicks.
// Source: HTML, "prepare the script element" and "the end".
const core = load('loop/core');
const events = load('web/events');
const { wrap } = load('web/nodes');
const { isObserved } = load('web/observers');
const scripts = load('web/scripts');
const { NETWORK, perform } = load('web/tasks');
const tree = load('web/tree');
const { Event } = events.globals;
const { PARSE, DEFERRED, LOAD, RESPONSE, CLICK } = native.PAGE_TASK;

const CLASSIC_TYPE =
  /^(|(text|application)\/(x-)?(java|ecma)script|text\/(javascript1\.[0-5]|jscript|livescript))$/;
const SHOWS_LOADING = /load|readystate/i; // A script without these words cannot see the page load.

const page = {
  document: tree.parse('<!doctype html><body><script></script>'),
  readyState: 'loading', // Undefined if the stages are left out.
  paused: false, // Other tasks may be running, while markup is still to come.
  blockers: 1, // What the load event waits for: the parser, and each async script.
  wait: 0, // NETWORK once an image or a style sheet may hold things up.
};

const readyState = () => page.readyState ?? core.undecided('this way to watch the page load');

function willListen(type, capture) {
  if (/^(DOMContentLoaded|load|readystatechange)$/.test(type)) {
    readyState();
    native.note(native.NOTE.SCHEDULES);
  }
  if (capture && /^(load|error)$/.test(type)) core.undecided(`capturing the ${type} event`);
}

// Most places where the parser can pause are left out, until the program could tell them apart.
const pausesAnywhere = () => core.refined(native.REFINEMENT.PARSER_PAUSES);
const willUseTree = () => page.paused && pausesAnywhere();

function* pause() {
  page.paused = true;
  yield [PARSE, 0];
  page.paused = false;
}

const fireAt = (node, type, fields) =>
  events.dispatchSteps(wrap(node), events.trusted(Event, type, fields));

function* enter(state) {
  page.readyState = state;
  yield* fireAt(page.document, 'readystatechange');
}

function* execute(script, element) {
  yield () => events.callAndReport(script.run); // Its error is reported before its microtasks.
  if (element?.hasAttribute('src')) yield* fireAt(element, 'load');
}

function* executeWhenReady(script, element) {
  yield [RESPONSE, NETWORK];
  yield* execute(script, element);
  yield* unblockLoad();
}

function* prepare(element, text, line, deferred) {
  const has = (name) => element.hasAttribute(name);
  const type = (element.getAttribute('type') ?? '').trim().toLowerCase();
  const isOdd = type === 'importmap' || has('language') || has('integrity') || !element.isHTML;
  if (isOdd) core.undecided('this kind of script element');
  const isModule = type === 'module';
  if (!isModule && (!CLASSIC_TYPE.test(type) || has('nomodule'))) return;
  if (!element.rooted || !(text || has('src'))) return;
  const script = has('src')
    ? scripts.external(element.getAttribute('src'), isModule)
    : scripts.inline(text, line, isModule);
  if ((isModule || has('src')) && has('async')) {
    page.blockers++;
    perform(executeWhenReady(script, element));
  } else if (isModule || (has('src') && has('defer'))) {
    deferred.push([script, element]);
  } else {
    if (script.needsNetwork || page.wait) yield [PARSE, NETWORK];
    yield* execute(script, element);
  }
}

// The library parses the whole text at once. Its nodes then join the document one at a time, since
// a browser's parser may let other tasks in wherever it is.
function* parse(html) {
  const document = (page.document = tree.parse(html));
  const pieces = tree.subtreeOf(document).slice(1).map((node) => [node, node.parentNode]);
  for (const [node, parent] of pieces.toReversed()) parent.removeChild(node);
  const deferred = [];
  let offset = 0;
  let scripted = false; // Until then no other task can exist.
  for (const [index, [node, parent]] of pieces.entries()) {
    tree.insert(parent, tree.admit(node));
    if (node.localName === 'img' || node.localName === 'link') page.wait = NETWORK;
    const isWatched = !tree.isElement(node) && isObserved('characterData', node);
    if (isWatched) core.undecided("observing the parser's text");
    const element = [node, parent].find((it) => it.localName === 'script');
    const endsScript = element && pieces[index + 1]?.[1] !== element;
    // An observer's microtask waits until the parser pauses, as it always does before a script.
    const isSeen = scripted && native.microtasksWaiting() && pausesAnywhere();
    const mayPause = native.refined(native.REFINEMENT.PARSER_PAUSES) || tree.isNamed(node);
    if (scripted && (endsScript || (mayPause && !(isSeen && core.choose(2))))) yield* pause();
    if (!endsScript) continue;
    const text = element.textContent;
    offset = Math.max(offset, html.indexOf(`>${text}</`, offset));
    scripted = true;
    yield* prepare(element, text, html.slice(0, offset++).split('\n').length, deferred);
    yield* pause();
  }
  yield* finish(deferred);
}

function* finish(deferred) {
  yield* enter('interactive');
  for (const [script, element] of deferred) {
    yield [DEFERRED, script.needsNetwork ? NETWORK : page.wait];
    yield* execute(script, element);
  }
  yield [LOAD, 0];
  yield* fireAt(page.document, 'DOMContentLoaded', { bubbles: true });
  yield* unblockLoad();
}

function* unblockLoad() {
  if (--page.blockers > 0) return;
  yield [LOAD, page.wait];
  yield* enter('complete');
  yield* events.dispatchSteps(globalThis, events.trusted(Event, 'load'), wrap(page.document));
  const metas = tree.select(page.document, 'meta[name=user-click]');
  for (const selector of core.settings.clicks ?? metas.map((it) => it.getAttribute('content'))) {
    yield [CLICK, 0];
    const [element] = tree.select(page.document, selector);
    if (!element) core.undecided(`a click on ${selector} while nothing matches it`);
    yield* events.dispatchSteps(wrap(element), events.newClick(true));
  }
}

// A file of JavaScript is the only script of an empty page. That page's own tasks race all others,
// so they are left out where the script cannot see them.
function* runAlone(script) {
  const isSeen = core.settings.clicks || scripts.anyMatches(SHOWS_LOADING);
  if (!isSeen) page.readyState = undefined;
  if (isSeen && script.isModule) return yield* finish([[script]]);
  yield* execute(script);
  if (!isSeen) return;
  yield [PARSE, 0];
  yield* finish([]);
}

function* life() {
  const { file } = core.settings;
  native.nameEntry(file, file);
  yield* /\.html?$/i.test(file) ? parse(scripts.pageText()) : runAlone(scripts.entry());
}

module.exports = { life, readyState, willListen, willUseTree, document: () => wrap(page.document) };
