// What an uncaught error does to the process. Source: lib/internal/process/execution.js.
const core = load('loop/core');
const { state } = core;

// The engine's own wording of `message` or `stack`, which programs may not see.
function hidden(error, key) {
  const property = Object.getOwnPropertyDescriptor(error, key);
  if (property?.get === undefined) return property?.value;
  return 'code' in error ? '' : property.get(true);
}

// For people to read; it is no part of the outcome.
function describe(error) {
  if (native.kindOf(error) !== 'Error') return Object(error) === error ? 'an object' : String(error);
  const message = hidden(error, 'message');
  const name = typeof error.name === 'string' ? error.name : 'Error';
  return typeof message === 'string' && message ? `${name}: ${message}` : name;
}

function asError(reason) {
  if (Object(reason) === reason && Object.hasOwn(reason, 'stack')) return reason;
  const error = core.error(Error, 'ERR_UNHANDLED_REJECTION');
  error.name = 'UnhandledPromiseRejection';
  return error;
}

function report(thrown, fromPromise) {
  const error = fromPromise ? asError(thrown) : thrown;
  const origin = fromPromise ? 'unhandledRejection' : (state.origin ?? 'uncaughtException');
  state.origin = undefined;
  if (state.exiting && state.process?.listenerCount('uncaughtException')) {
    core.undecided('handling a throw while the process exits');
  }
  try {
    if (core.atLeast(12, 17)) core.emit('uncaughtExceptionMonitor', error, origin);
    if (core.emit('uncaughtException', error, origin)) return;
  } catch (second) {
    core.die(7, describe(second));
  }
  if (state.exiting) core.die(state.exitCode ?? 1, describe(thrown));
  state.exiting = true;
  state.exitCode = 1;
  try {
    core.emit('exit', 1);
  } catch {
    // Node ignores it too: the process is ending already.
  }
  core.die(state.exitCode ?? 1, describe(thrown));
}

module.exports = { describe, report, hidden };
