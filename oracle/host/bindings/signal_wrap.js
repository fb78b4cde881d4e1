// Signals that the program sends to itself. None comes from elsewhere, and none goes there.
// Source: src/signal_wrap.cc, and Kill in src/node_process_methods.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');

const { op, OP } = native;
const { SIGKILL, SIGSTOP } = library.binding('constants').os.signals;
const catchers = { __proto__: null }; // The id of each signal's task, by its number.

function Signal() {
  this.unref = () => {}; // Node does this to each, and the model takes it for granted.
  this.start = (number) => {
    if (number === SIGKILL || number === SIGSTOP) core.undecided('listening for this signal');
    if (catchers[number]) core.undecided('listening for one signal under two names');
    context.capture(this, 'SIGNALWRAP');
    catchers[number] = core.task(() => context.run(this, this.onsignal, this, [number]));
    op(OP.CATCH, catchers[number], number);
    this.close = () => {
      op(OP.CLEAR, catchers[number]);
      core.release(catchers[number]);
      delete catchers[number];
    };
    return 0;
  };
}

// Signal 0 only asks whether the process exists.
function kill(pid, number) {
  if (Number(pid) !== library.process.pid) core.undecided('a signal to another process');
  if (number !== 0) op(OP.RAISE, catchers[number] ?? core.undecided('a signal with no listener'));
  return 0;
}

module.exports = { Signal, kill };
