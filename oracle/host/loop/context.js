// Carries the context of AsyncLocalStorage from where a callback is asked for to where it runs.
// Newer Nodes keep a frame in the engine; older ones follow resources with hooks.
const core = load('loop/core');
const library = load('library/modules');

const { apply } = Reflect;
const { REFINEMENT, CALLBACK } = native;
const FRAME = native.privateSymbol('frame');
const SHARED_ID = 2; // That of every resource, so that ids do not record the order of events.

const context = { frame: undefined, hooked: false };
let hooks;

// For a handle or a request of a binding, when it is made. `type` is its name for hooks.
function capture(resource, type) {
  resource[FRAME] = context.frame;
  if (context.hooked) hooks.emitInit(SHARED_ID, type, hooks.getDefaultTriggerAsyncId(), resource);
  return resource;
}

// Calls back in the context of a captured resource. After a throw, Node itself unwinds the hooks.
function run(resource, callback, self, args) {
  const outer = context.frame;
  const { hooked } = context;
  context.frame = resource[FRAME];
  if (hooked) hooks.emitBefore(SHARED_ID, SHARED_ID, resource);
  const result = apply(callback, self, args);
  if (hooked) hooks.emitAfter(SHARED_ID);
  context.frame = outer;
  return result;
}

function inContext(handler) {
  const resource = capture({}, 'PROMISE');
  return function (...args) {
    let failure;
    const guarded = () => {
      try {
        return apply(handler, this, args);
      } catch (error) {
        return void (failure = { error });
      }
    };
    const result = run(resource, guarded, undefined, []);
    if (failure) throw failure.error;
    return result;
  };
}

// For explanations: tells the engine which line queued each microtask.
function fromLine(handler, line) {
  function traced(...args) {
    native.line(line);
    return apply(handler, this, args);
  }
  traced.line = line;
  return traced;
}

// What a promise does in the place of a missing handler.
const passValue = (value) => value;
const rethrow = (reason) => {
  throw reason;
};

// Only programs that have a context, or are being explained, pay for wrapping promise reactions.
let carried = false;

function wrapReactions() {
  native.setCallback(CALLBACK.WRAP_REACTION, (given, awaitLine, rejects) => {
    const handler = given && carried ? inContext(given) : given ?? (rejects ? rethrow : passValue);
    return core.settings.tracing ? fromLine(handler, awaitLine || native.line()) : handler;
  });
}

function carry() {
  if (carried) return;
  carried = true;
  wrapReactions();
}

// A reaction that was not wrapped would leave what it enters to the next.
core.onSource((text) => core.has(text, '.enterWith(') && carry());
core.onStart(() => core.settings.tracing && wrapReactions());

const AN_ID = 'the id of an asynchronous resource';
const idOffset = (other) => core.standIn(AN_ID, 0, other);
const shownId = (id) => native.identity(AN_ID, 1, 2 ** 53, id);

library.adapt('internal/async_hooks', {
  after(exports) {
    hooks = exports;
    const { newAsyncId, getOrSetAsyncId, symbols } = exports;
    const counts = () => native.running() && native.refined(REFINEMENT.ASYNC_IDS);
    exports.newAsyncId = () => (counts() ? newAsyncId() + idOffset(1000) : SHARED_ID);
    const idOf = (object) => (object[symbols.async_id_symbol] ??= exports.newAsyncId());
    if (getOrSetAsyncId) exports.getOrSetAsyncId = idOf;
  },
});

const showingIds = (original) =>
  function (...args) {
    const id = apply(original, this, args);
    if (!native.running() || !core.calledByProgram()) return id;
    core.refined(REFINEMENT.ASYNC_IDS);
    // Node has 1 for the script and 0 outside any resource, where we have 0 for both.
    return id > 0 ? shownId(id) : id + idOffset(1);
  };

library.adapt('async_hooks', {
  after(exports) {
    for (const owner of [exports, exports.AsyncResource.prototype]) {
      core.replace(owner, owner === exports ? 'executionAsyncId' : 'asyncId', showingIds);
      core.replace(owner, 'triggerAsyncId', showingIds);
    }
    const { prototype } = exports.createHook({}).constructor;
    core.replace(prototype, 'enable', (enable) => function () {
      if (core.calledByProgram()) core.undecided('async_hooks.createHook');
      context.hooked = true;
      carry();
      return apply(enable, this, []);
    });
  },
});

const notForProgram = (add) => (...args) =>
  (core.calledByProgram() ? core.undecided('v8.promiseHooks') : apply(add, undefined, args));

library.adapt('internal/promise_hooks', {
  after: (adders) => Object.keys(adders).forEach((key) => core.replace(adders, key, notForProgram)),
});

module.exports = Object.assign(context, { SHARED_ID, capture, run, carry, shownId });
