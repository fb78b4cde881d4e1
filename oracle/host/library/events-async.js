// Where events meet promises: events.once, events.on and captureRejections.
const core = load('loop/core');
const { invalidType, knownOptions } = load('library/api');

const hasSignals = core.atLeast(15, 0);
const isEmitter = (source) => typeof source?.on === 'function';

// Listens on an emitter or an EventTarget, and returns the function that stops listening.
function listen(source, event, listener, once) {
  if (isEmitter(source)) {
    source[once ? 'once' : 'on'](event, listener);
    return () => source.removeListener(event, listener);
  }
  if (typeof source?.addEventListener !== 'function') throw invalidType();
  source.addEventListener(event, listener, { once });
  return () => source.removeEventListener(event, listener);
}

// Returns the function that stops watching. Throws if the signal has aborted already.
function watchSignal(signal) {
  if (signal === undefined) return () => () => {};
  const { abortError, whenAborted, expectSignal } = load('web/abort');
  expectSignal(signal);
  if (signal.aborted) throw abortError(signal);
  return (fail) => whenAborted(signal, () => fail(abortError(signal)));
}

function nextEvent(source, event, options) {
  const watch = watchSignal(options.signal);
  return new Promise((resolve, reject) => {
    const stops = [];
    const settle = (how, value) => {
      for (const stop of stops) stop();
      how(value);
    };
    const fail = (error) => settle(reject, error);
    stops.push(listen(source, event, (...args) => settle(resolve, args), true));
    if (event !== 'error' && isEmitter(source)) stops.push(listen(source, 'error', fail, true));
    stops.push(watch(fail));
  });
}

// From Node 15 this is an async function, so its result settles a turn later.
const once = hasSignals
  ? async (source, event, options) =>
      nextEvent(source, event, knownOptions(options, 'events.once', ['signal']))
  : (source, event) => nextEvent(source, event, {});

function on(source, event, options) {
  const known = core.atLeast(20, 0) ? ['signal', 'close'] : ['signal'];
  const { signal, close = [] } = hasSignals ? knownOptions(options, 'events.on', known) : {};
  const watch = watchSignal(signal);
  const unread = [];
  const readers = [];
  const stops = [];
  let failure;
  let ended = false;

  function end() {
    for (const stop of stops.splice(0)) stop();
    ended = true;
    const last = { value: undefined, done: true };
    for (const reader of readers.splice(0)) reader.resolve(last);
    return Promise.resolve(last);
  }
  function fail(error) {
    if (readers.length > 0) readers.shift().reject(error);
    else failure = error;
    end();
  }
  function deliver(...value) {
    if (readers.length > 0) readers.shift().resolve({ value, done: false });
    else unread.push(value);
  }

  stops.push(listen(source, event, deliver, false));
  if (event !== 'error' && isEmitter(source)) stops.push(listen(source, 'error', fail, false));
  for (const closing of close) stops.push(listen(source, closing, end, false));
  stops.push(watch(fail));

  return {
    next() {
      if (unread.length > 0) return Promise.resolve({ value: unread.shift(), done: false });
      if (failure) {
        const error = failure;
        failure = undefined;
        return Promise.reject(error);
      }
      return ended ? end() : new Promise((resolve, reject) => readers.push({ resolve, reject }));
    },
    return: end,
    throw: () => core.undecided('throw() on the iterator of events.on'),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

// A listener's rejection comes back on a tick, as an error event that is not itself captured.
function captureRejection(emitter, state, result, event, args) {
  const report = (error) => {
    const hook = emitter[Symbol.for('nodejs.rejection')];
    if (typeof hook === 'function') return hook.call(emitter, error, event, ...args);
    const { capture } = state;
    state.capture = false;
    try {
      return emitter.emit('error', error);
    } finally {
      state.capture = capture;
    }
  };
  try {
    const { then } = result;
    if (typeof then === 'function') {
      then.call(result, undefined, (error) => void core.nextTick(report, error));
    }
  } catch (error) {
    emitter.emit('error', error);
  }
}

module.exports = { once, on, captureRejection };
