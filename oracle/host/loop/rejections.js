// Promises that were rejected with no handler. The model decides when each is reported.
const core = load('loop/core');
const context = load('loop/context');

const { op, OP, CALLBACK } = native;
const ID = native.privateSymbol('rejection');

let count = 0;
let anyReported = false; // From then on the model may hold an id that was handled.

native.setCallback(CALLBACK.TRACK, (promise, reason, handled) => {
  let id = promise[ID];
  if (!handled) {
    id = core.briefTask(context.capture({ promise, reason, serial: ++count }, 'PROMISE'));
    // A frozen promise cannot remember its id, so its handler could not be told to the model.
    if (!Reflect.set(promise, ID, id)) core.undecided('rejecting a frozen promise');
    op(OP.REJECT, id);
  } else if (id) {
    op(OP.HANDLE, id);
    Reflect.set(promise, ID, 0);
    if (!anyReported) core.release(id);
  }
});

// {promise, reason, serial}, for a call that reports it.
module.exports = (id) => {
  anyReported = true;
  return core.tasks[id];
};
