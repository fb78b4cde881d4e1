// AbortController and AbortSignal. Source: DOM, "aborting ongoing activities".
const core = load('loop/core');
const { errorText, leaveIncomplete, slots } = load('web/interfaces');
const events = load('web/events');
const tasks = load('web/tasks');
const { Event } = events.globals;

const signals = slots('an AbortSignal');

const reasonNamed = (name) => new DOMException(errorText(), name);

function newSignal() {
  const signal = events.makeTarget(Object.create(AbortSignal.prototype));
  signals.set(signal, { reason: undefined, algorithms: [], dependents: [], sources: [signal] });
  return signal;
}

// Every dependent signal has its reason before the first listener runs.
function* abortSteps(signal, reason) {
  if (signal.aborted) return;
  const all = [signal, ...signals.of(signal).dependents.filter((each) => !each.aborted)];
  for (const each of all) signals.of(each).reason = reason;
  for (const each of all) {
    for (const algorithm of signals.of(each).algorithms.splice(0)) algorithm();
    yield* events.dispatchSteps(each, events.trusted(Event, 'abort'));
  }
}

function abort(signal, reason = reasonNamed('AbortError')) {
  for (const call of abortSteps(signal, reason)) events.callAndReport(call);
  return signal;
}

class AbortSignal extends events.MadeByBrowser {
  get aborted() {
    return signals.of(this).reason !== undefined;
  }
  get reason() {
    return signals.of(this).reason;
  }
  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }
  static abort(reason) {
    return abort(newSignal(), reason);
  }
  static timeout(ms) {
    if (!(ms >= 0 && ms < 2 ** 31)) core.undecided('AbortSignal.timeout with this delay');
    const signal = newSignal();
    const expire = () => tasks.perform(abortSteps(signal, reasonNamed('TimeoutError')));
    tasks.queue(native.PAGE_TASK.TIMEOUT, Math.trunc(ms), expire);
    return signal;
  }
  static any([...given]) {
    const [signal, aborted] = [newSignal(), given.find((each) => each.aborted)];
    if (aborted) return abort(signal, aborted.reason);
    signals.of(signal).sources = [...new Set(given.flatMap((each) => signals.of(each).sources))];
    for (const source of signals.of(signal).sources) signals.of(source).dependents.push(signal);
    return signal;
  }
}
events.defineHandlers(AbortSignal.prototype, ['abort']);
leaveIncomplete(AbortSignal);

class AbortController {
  #signal = newSignal();
  get signal() {
    return this.#signal;
  }
  abort(reason) {
    abort(this.#signal, reason);
  }
}
leaveIncomplete(AbortController);

module.exports = {
  globals: { AbortController, AbortSignal },
  whenAborted: (signal, algorithm) => signals.of(signal).algorithms.push(algorithm),
};
