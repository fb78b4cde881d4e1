// The global object of a page, in place of Node's. When callbacks run is decided in
// reference/browser.
const core = load('loop/core');
const { lazy, CALL } = native;

const from = (names, module) => lazy(globalThis, names, (name) => load(module)[name]);
const refuse = (name) => core.undecided(String(name));

globalThis.self = globalThis;
Object.defineProperty(globalThis, 'window', { value: globalThis, enumerable: true });
from('setTimeout setInterval clearTimeout clearInterval', 'web/timers');
from('requestAnimationFrame cancelAnimationFrame', 'web/timers');
from('addEventListener removeEventListener dispatchEvent', 'web/events');
from('postMessage reportError', 'web/events');
from('queueMicrotask', 'loop/core');
from('TextEncoder TextDecoder atob btoa', 'web/text');
from('EventTarget Event CustomEvent', 'web/event-target');
from('AbortController AbortSignal DOMException', 'web/abort');
from('MessageChannel MessagePort', 'loop/ports');
from('performance', 'node/perf_hooks');
from('structuredClone', 'web/clone');

// The reader closes the dialog at once.
globalThis.alert = (...args) => void native.write(`${args.length ? args[0] : ''}\n`);

function accessor(name, get, set) {
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

for (const name of ['name', 'status']) {
  let text = '';
  accessor(name, () => text, (value) => (text = `${value}`));
}
for (const type of ['error', 'unhandledrejection', 'rejectionhandled', 'message']) {
  const handlers = () => load('web/events').handlers;
  accessor(`on${type}`, () => handlers().get(type), (value) => handlers().set(type, value));
}

// The rest of Chromium's window. A program may replace the first group, but not the second.
lazy(
  globalThis,
  `Atomics blur cancelIdleCallback captureEvents chrome clientInformation close confirm
  createImageBitmap devicePixelRatio event external fetch fetchLater find focus frames
  getComputedStyle getScreenDetails getSelection innerHeight innerWidth length locationbar
  matchMedia menubar moveBy moveTo navigation offscreenBuffering open origin outerHeight
  outerWidth pageXOffset pageYOffset parent personalbar print prompt queryLocalFonts releaseEvents
  requestIdleCallback requestResize resizeBy resizeTo scheduler screen screenLeft screenTop
  screenX screenY scroll scrollBy scrollTo scrollX scrollY scrollbars showDirectoryPicker
  showOpenFilePicker showSaveFilePicker statusbar stop toolbar viewport visualViewport`,
  refuse,
);
const FIXED = `caches closed cookieStore crashReport credentialless crossOriginIsolated crypto
  customElements document documentPictureInPicture fence frameElement history indexedDB
  isSecureContext launchQueue localStorage location navigator opener originAgentCluster
  sessionStorage speechSynthesis styleMedia top trustedTypes`;
for (const name of FIXED.split(/\s+/)) accessor(name, () => refuse(name), () => refuse(name));

// Interfaces and event handlers are too many to list, so any word of their form in the program's
// text may name one.
const WEB_NAME = /\b(?!Buffer\b)([A-Z][A-Za-z0-9]+|on[a-z]+|webkit\w+)\b/g;

function refuseWebNames(source) {
  for (const name of new Set(source.match(WEB_NAME))) {
    if (name in globalThis) continue;
    if (name.startsWith('on')) accessor(name, () => refuse(name), () => refuse(name));
    else lazy(globalThis, name, refuse);
  }
}

Object.defineProperty(globalThis, Symbol.toStringTag, { value: 'Window', configurable: true });

function dispatch(kind, id, a, b, data) {
  switch (kind) {
    case CALL.MAIN:
      refuseWebNames(native.entry().source);
      break;
    case CALL.UNCAUGHT:
      return load('web/events').report(data, a === 1);
    case CALL.UNHANDLED:
      return load('web/events').notify('unhandledrejection', core.rejection(id));
    case CALL.HANDLED:
      return load('web/events').notify('rejectionhandled', core.rejection(id));
    case CALL.FINISH:
      if (core.state.unheard) core.die(0, core.state.unheard);
  }
  return core.dispatch(kind, id, a, b, data);
}

module.exports = { dispatch, track: core.track, refuseWebNames };
