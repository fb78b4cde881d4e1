// The calls that make up the life of a Node process: the script, reports of errors, and the exit.
// Source: src/api/hooks.cc, src/api/embed_helpers.cc and src/node_errors.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const rejectionAt = load('loop/rejections');
const { describe, lineOf } = load('language/stacks');

const { op, OP, CALL, ENDING } = native;
const { calls } = core;
const { process } = library;
const HANDLER_THREW = 7;
const UNSETTLED_AWAIT = 13;
const [NO_HANDLER, HANDLER_ADDED] = [0, 1]; // V8's events of a promise.

let failure; // [error] of the first test of node:test that failed.

function end(code, ending, thrown) {
  core.checkOutcome();
  const errors = ending === ENDING.UNCAUGHT ? [thrown] : code && failure;
  if (errors) op(OP.EXIT, 0, code & 255, ending, describe(errors[0]), lineOf(errors[0]));
  op(OP.EXIT, 0, code & 255, ending);
}

// QuickJS does not tell when a settled promise is resolved again.
core.beforeOutcome(() =>
  process._events.multipleResolves && core.undecided('the event multipleResolves'));

library.adapt('internal/test_runner/test', {
  after: ({ Test }) => core.replace(Test.prototype, 'fail', (fail) => function (error) {
    const cause = error?.cause instanceof Error ? error.cause : error;
    if (!this.isTodo && !this.expectFailure) failure ??= [cause];
    return Reflect.apply(fail, this, [error]);
  }),
});

// It also fails on an error that comes after the test has ended.
let isTesting = false;
library.adapt('internal/test_runner/harness', { after: () => (isTesting = true) });
const blame = (error) => isTesting && (failure ??= [error]);

function fatal(error, fromPromise) {
  blame(error);
  if (native.classOf(error) === native.CLASS.Object) refuseIfItPrints(error);
  // Some uncaught errors are no outcome of the program.
  load('loader/source').refuseIfOfEntry(error);
  load('loader/missing').refuseIfMissing(error);
  let handled;
  try {
    handled = process._fatalException(error, fromPromise);
  } catch (second) {
    end(HANDLER_THREW, ENDING.UNCAUGHT, second);
  }
  if (!handled) end(process.exitCode ?? 1, ENDING.UNCAUGHT, error);
}

// Node hears of a rejection only when the model has it reported, and then reports it at once.
const promises = { tell: undefined, told: 0, reporting: undefined };
const report = () => library.require('internal/process/promises').processPromiseRejections();

calls[CALL.UNHANDLED] = (id) => {
  const rejection = rejectionAt(id);
  // Its warnings number the rejections, those that were handled in time too.
  for (const other = {}; ++promises.told < rejection.serial; promises.tell(HANDLER_ADDED, other)) {
    promises.tell(NO_HANDLER, other);
  }
  promises.reporting = rejection;
  blame(rejection.reason);
  try {
    const { promise, reason } = rejection;
    context.run(rejection, promises.tell, undefined, [NO_HANDLER, promise, reason]);
    const inContext = context.hooked && core.facts.REJECTION_HAS_CONTEXT;
    context.run(inContext ? rejection : {}, report, undefined, []);
  } finally {
    promises.reporting = undefined;
  }
  return 'fatal' in rejection;
};

calls[CALL.HANDLED] = (id) => {
  promises.tell(HANDLER_ADDED, rejectionAt(id).promise);
  report();
};

// V8 and Node read what is thrown in ways of their own, which would show in its methods.
function refuseIfItPrints(thrown) {
  let reading = true;
  core.beforeOutcome(() => reading && core.undecided('printing while being thrown'));
  try {
    void [String(thrown), thrown.stack, thrown.message];
  } catch {
    // They carry on too.
  }
  reading = false;
}

calls[CALL.UNCAUGHT] = (id, _, thrown) => {
  if (id) context.run(rejectionAt(id), fatal, undefined, [rejectionAt(id).fatal, true]);
  else fatal(thrown, false);
  context.frame = undefined;
};

calls[CALL.MAIN] = () => void load('loader/entry').run();

calls[CALL.BEFORE_EXIT] = () => {
  load('loop/timers').beforeExit();
  context.frame = undefined;
  process.emit('beforeExit', process.exitCode | 0);
};

// Older Nodes see to this in their library.
function entryStillAwaits() {
  const key = library.binding('util').privateSymbols?.entry_point_promise_private_symbol;
  return key !== undefined && native.promiseState(globalThis[key])?.length === 1;
}

calls[CALL.EXIT] = () => {
  if (!process.exitCode && entryStillAwaits()) process.exitCode = UNSETTLED_AWAIT;
  process._exiting = true;
  process.emit('exit', process.exitCode | 0);
};

calls[CALL.FINISH] = () => end(process.exitCode ?? 0, ENDING.NATURAL);

module.exports = {
  PROMISE_EVENTS: {
    kPromiseRejectWithNoHandler: NO_HANDLER, kPromiseHandlerAddedAfterReject: HANDLER_ADDED,
  },
  exit: (code) => end(code, ENDING.ASKED),
  setPromiseRejectCallback: (callback) => void (promises.tell = callback),
  triggerUncaughtException(error, fromPromise) {
    if (promises.reporting && fromPromise) promises.reporting.fatal = error;
    else fatal(error, fromPromise);
  },
};
