// Sets up the global object. This runs for every program, so everything in it is lazy.
const core = load('loop/core');
const { lazy, settings } = native;

load('language/language');
lazy(globalThis, 'console', () => load('library/console'));
native.kindOf = (value) => load('language/kinds')(value);
if (settings.tracing) load('loop/tracing');
if (settings.browser) return void (module.exports = load('web/browser'));

// Each global is the member of that name of a built-in module.
const from = (names, module) => lazy(globalThis, names, (name) => load(module)[name]);

globalThis.global = globalThis;
lazy(globalThis, 'process', () => load('node/process'));
from('setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate', 'loop/timers');
from('Buffer', 'library/bytes');
from('URL', 'bindings/io/file-url');
if (core.atLeast(11, 0)) {
  from('queueMicrotask', 'loop/core');
  from('TextEncoder TextDecoder', 'web/text');
}
if (core.atLeast(15, 0)) {
  from('EventTarget Event', 'web/event-target');
  from('AbortController AbortSignal', 'web/abort');
  from('MessageChannel MessagePort', 'loop/ports');
}
if (core.atLeast(16, 0)) {
  from('performance', 'node/perf_hooks');
  from('atob btoa', 'web/text');
}
if (core.atLeast(17, 0)) {
  from('structuredClone', 'web/clone');
  from('DOMException', 'web/abort');
}
if (core.atLeast(19, 0)) from('CustomEvent', 'web/event-target');

lazy(
  globalThis,
  `Intl WebAssembly Temporal WeakRef FinalizationRegistry SuppressedError DisposableStack
  AsyncDisposableStack URLSearchParams URLPattern QuotaExceededError TransformStream
  TransformStreamDefaultController WritableStream WritableStreamDefaultController
  WritableStreamDefaultWriter ReadableStream ReadableStreamDefaultReader ReadableStreamBYOBReader
  ReadableStreamBYOBRequest ReadableByteStreamController ReadableStreamDefaultController
  ByteLengthQueuingStrategy CountQueuingStrategy TextEncoderStream TextDecoderStream
  CompressionStream DecompressionStream BroadcastChannel Blob
  File Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
  PerformanceObserverEntryList PerformanceResourceTiming fetch FormData Headers Request Response
  MessageEvent CloseEvent ErrorEvent WebSocket crypto Crypto CryptoKey SubtleCrypto Navigator
  navigator Storage localStorage sessionStorage`,
  core.undecided,
);

// JSON.parse must know of masked file content before the program has fetched it.
if (native.settings.mask && native.settings.files === 'assumed') load('bindings/io/unknown');

// These depend on no program, so many can share them.
if (settings.many) {
  for (const name of ['loader/loader', 'library/console', 'loop/timers', 'language/v8-library', 'loop/waits', 'node/process']) load(name);
}

module.exports = { dispatch: core.dispatch, track: core.track };
