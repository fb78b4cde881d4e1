// Node's own Timeout and Immediate objects, with the model's queues in the place of Node's. Its
// lists only pass each change on; to run a callback, Node is given a list of that one alone.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');

const { op, OP, TIMER_FLAG, REFINEMENT } = native;
const { apply } = Reflect;
const { isNaN } = Number;

// While the model has it: {id, delay, repeats}. A timer that is withheld has id 0.
const QUEUED = native.privateSymbol('queued');
const WATCHDOG = native.privateSymbol('watchdog');
const LONG_MS = 30000;
const SOME_START = native.unknowable("a timer's starting time", 0, 2 ** 53);

const node = { processTimers: undefined, processImmediate: undefined };
let internal; // The exports of internal/timers.
let firing; // The timer whose callback runs.
let offered; // The same, until Node has taken it from its list.
let startsRepeat = false;
let makingWatchdog = false;
// How many timers are withheld, and how many exchanges are under way that a long one could end.
const withheld = { referenced: 0, short: 0, exchanges: 0 };

const isLong = (timer) => timer[WATCHDOG] >= LONG_MS;

function forget(timer) {
  const queued = timer[QUEUED];
  timer[QUEUED] = undefined;
  if (queued?.id === 0) {
    withheld.referenced -= queued.referenced;
    withheld.short -= !isLong(timer);
  }
  if (!queued?.id) return;
  op(OP.CLEAR, queued.id);
  if (timer !== firing) core.release(queued.id);
}

// Node deletes the list from its queue when it finds it under its delay.
const oneList = { msecs: 0, expiry: 0 };

function fire(timer) {
  const queued = timer[QUEUED];
  firing = offered = timer;
  startsRepeat = Boolean(timer._repeat);
  timer._idleStart = -Infinity;
  context.frame = undefined;
  try {
    node.processTimers(0);
  } finally {
    firing = offered = undefined;
    startsRepeat = false;
    if (timer._idleStart === -Infinity) timer._idleStart = SOME_START;
    const goesOn = timer[QUEUED] === queued && timer._idleNext !== null;
    if (timer[QUEUED] === queued && !goesOn) {
      timer[QUEUED] = undefined;
      if (queued.repeats) op(OP.CLEAR, queued.id);
    }
    if (!goesOn) core.release(queued.id);
  }
}

// A default timeout of Node's library, seconds long, would multiply the timings of every exchange.
// It is withheld from the model unless the program lasts half as long.
function withhold(timer, delay) {
  timer[WATCHDOG] ||= makingWatchdog;
  const refinement = isLong(timer) ? REFINEMENT.LONG_WATCHDOGS : REFINEMENT.WATCHDOGS;
  if (!timer[WATCHDOG] || core.refined(refinement, timer[WATCHDOG] / 2)) return false;
  forget(timer);
  op(OP.UPDATE_TIME); // Which can make other timers due.
  timer[QUEUED] = { id: 0, delay, repeats: false, referenced: Number(timer[internal.kRefed]) };
  withheld.referenced += timer[QUEUED].referenced;
  withheld.short += !isLong(timer);
  return true;
}

// A loop that would wait for ever gives them time to act. The short ones may spare us the long.
core.calls[native.CALL.ASLEEP] = () => {
  if (withheld.short > 0) core.refined(REFINEMENT.WATCHDOGS);
  else if (withheld.exchanges + withheld.referenced > 0) core.refined(REFINEMENT.LONG_WATCHDOGS);
};

// Here a queued timer is linked to itself, and an immediate to nothing.
const namesLinks = (text) => core.has(text, '._idleNext') || core.has(text, '._idlePrev');
core.onSource((text, own) => own && namesLinks(text) && core.undecided('the links between timers'));

const lists = {
  append({ msecs: delay }, timer) {
    delete internal.timerListMap[delay];
    if (!(timer instanceof internal.Timeout)) core.undecided('timers.enroll');
    const isRepeat = isNaN(timer._idleStart);
    const repeats = Boolean(timer._repeat);
    timer._idleStart = SOME_START;
    timer._idleNext = timer._idlePrev = timer;
    if (withhold(timer, delay)) return;
    const unchanged = timer[QUEUED]?.delay === delay && timer[QUEUED].repeats === repeats;
    if (isRepeat && unchanged) return; // The model repeats it by itself.
    if (isRepeat) core.undecided("changing a timer's private members");
    if (!unchanged) {
      forget(timer);
      timer[QUEUED] = { id: core.task(() => fire(timer)), delay, repeats };
    }
    const flags = (repeats << TIMER_FLAG.REPEAT) | (!timer[internal.kRefed] << TIMER_FLAG.UNREF);
    op(OP.TIMER, timer[QUEUED].id, delay, flags);
  },
  remove(timer) {
    timer._idleNext = timer._idlePrev = null;
    if (timer === offered) offered = undefined;
    else forget(timer);
  },
  peek: () => offered ?? null,
};

class ListQueue {
  insert() {}

  peek() {
    return offered && oneList;
  }
}

function runImmediate(immediate) {
  core.release(immediate[QUEUED].id);
  immediate[QUEUED] = undefined;
  internal.immediateQueue.head = immediate;
  context.frame = undefined;
  node.processImmediate();
}

const immediates = {
  append(immediate) {
    if (!native.running()) return;
    immediate[QUEUED] = { id: core.task(() => runImmediate(immediate)) };
    op(OP.IMMEDIATE, immediate[QUEUED].id);
  },
  // Older Nodes take any object for an immediate, and corrupt their count of them.
  remove: (immediate) =>
    immediate[QUEUED] && !(immediate instanceof internal.Timeout)
      ? forget(immediate)
      : core.undecided('clearImmediate of something else'),
};

const passingOn = (method) =>
  function () {
    const result = apply(method, this, []);
    const queued = this[QUEUED];
    const referenced = Number(Boolean(this[internal.kRefed]));
    if (queued?.id === 0) {
      withheld.referenced += referenced - queued.referenced;
      queued.referenced = referenced;
    } else if (queued) {
      op(OP.REF, queued.id, referenced);
      if (!referenced && queued.delay === undefined) { // An immediate, which any wake-up lets run.
        core.refined(native.REFINEMENT.STALE_WAKE_UPS);
        native.awaitWakeUp();
      }
    }
    return result;
  };

const requires = { 'internal/linkedlist': lists, 'internal/priority_queue': ListQueue };

// With an infinite first id and time, Node's counters of lists never change.
library.adapt('internal/timers', {
  requires,
  primordials: { NumberMIN_SAFE_INTEGER: -Infinity },
  after(exports) {
    internal = exports;
    if (exports.immediateQueue) Object.assign(exports.immediateQueue, immediates);
  },
});

library.adapt('timers', {
  requires,
  after({ setImmediate }) {
    if (!internal?.immediateQueue) return;
    const INSPECT = Symbol.for('nodejs.util.inspect.custom');
    const Immediate = internal.Immediate ?? setImmediate(() => {}).constructor;
    for (const { prototype } of [internal.Timeout, Immediate]) {
      core.replace(prototype, 'ref', passingOn);
      core.replace(prototype, 'unref', passingOn);
      core.define(prototype, INSPECT, () => native.opaque("a timer's private members"));
    }
    core.replace(internal.Timeout.prototype, Symbol.toPrimitive, (toNumber) => function () {
      core.refined(REFINEMENT.ASYNC_IDS);
      return context.shownId(apply(toNumber, this, []));
    });
  },
});

module.exports = {
  // The members of the timers binding.
  binding: {
    setupTimers: (processImmediate, processTimers) =>
      void Object.assign(node, { processImmediate, processTimers }),
    // The reading that an interval's next turn counts from is told apart by being NaN.
    getLibuvNow() {
      const now = startsRepeat ? NaN : Infinity;
      startsRepeat = false;
      return now;
    },
    scheduleTimer() {},
    toggleTimerRef() {},
    toggleImmediateRef() {},
  },
  // Calls `make`, whose timers are default timeouts of the library that cannot act within `ms`.
  asWatchdog(ms, make) {
    makingWatchdog = ms;
    try {
      return make();
    } finally {
      makingWatchdog = false;
    }
  },
  // When the loop has nothing else left, a referenced timer matters however long it is.
  beforeExit: () => withheld.referenced > 0 && core.calls[native.CALL.ASLEEP](),
  countExchanges: (change) => void (withheld.exchanges += change),
};
