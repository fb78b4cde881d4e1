// Node's own process.nextTick, with the model's queue in the place of Node's. To run a tick, Node's
// code is given a queue of that one alone.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');

const { op, OP, NOTE } = native;

let runQueue;
let offered = null;
let running = false;

class TickQueue {
  push(tick) {
    if (!native.running()) return;
    const id = core.briefTask(() => {
      core.release(id);
      offered = tick;
      running = true;
      context.frame = undefined;
      try {
        runQueue();
      } finally {
        running = false;
      }
    });
    const written = native.hasSource(tick.callback);
    if (written) native.note(NOTE.SCHEDULES);
    // A stream follows a write with a tick, which would pass for one that the printing line queued.
    const unasked = core.settings.tracing && !written && tick.callback.name === 'afterWriteTick';
    op(OP.TICK, id, unasked);
  }

  shift() {
    const tick = offered;
    offered = null;
    return tick;
  }

  isEmpty() {
    return true;
  }
}

library.adapt('internal/process/task_queues', { requires: { 'internal/fixed_queue': TickQueue } });

module.exports = {
  TickQueue,
  // The members of the task_queue binding that are about ticks and microtasks.
  binding: {
    setTickCallback: (callback) => void (runQueue = callback),
    runMicrotasks: () => running || core.undecided('process._tickCallback'),
    enqueueMicrotask(callback) {
      if (native.hasSource(callback)) native.note(NOTE.SCHEDULES);
      native.enqueue(callback);
    },
  },
};
