// The program's side of program.h: callbacks by id, ticks, rejections, throws and exit.
// It decides no order. It only does what each call says, and makes requests.
const { op, OP, CALL, JOB, settings } = native;
const { apply } = Reflect;

const UNMODELLED = 0, UNKNOWABLE = 1; // lo_cause
const NATURAL = 0, ASKED = 1, UNCAUGHT = 2; // lo_ending

const state = { exitCode: undefined, exiting: false, process: undefined };
const tasks = { __proto__: null };
let lastId = 0;

const undecided = (what) => op(OP.UNDECIDED, 0, UNMODELLED, 0, `${what} is not modelled`);
const unknowable = (what) => op(OP.UNDECIDED, 0, UNKNOWABLE, 0, `the output depends on ${what}`);

function task(callback) {
  tasks[++lastId] = callback;
  return lastId;
}

function release(id) {
  delete tasks[id];
}

function once(callback, args) {
  const id = task(() => {
    delete tasks[id];
    apply(callback, undefined, args);
  });
  return id;
}

function error(Type, code, message) {
  const made = new Type(message);
  if (message === undefined) {
    const hidden = () => (settings.mask ? '\ufffc' : unknowable("the text of Node's error"));
    native.lazy(made, 'message', hidden);
  }
  if (code === undefined) return made;
  made.code = code;
  if (code?.startsWith('ERR_') && code !== 'ERR_ASSERTION') load('library/api').showCode(made, code);
  return made;
}

function expectCallback(callback) {
  if (typeof callback === 'function') return;
  throw error(TypeError, atLeast(18, 0) ? 'ERR_INVALID_ARG_TYPE' : 'ERR_INVALID_CALLBACK');
}

function nextTick(callback, ...args) {
  expectCallback(callback);
  if (!state.exiting) op(OP.TICK, once(callback, args));
}

function queueMicrotask(callback) {
  if (typeof callback !== 'function') throw error(TypeError, 'ERR_INVALID_ARG_TYPE');
  native.enqueue(settings.tracing ? load('loop/tracing').fromThisLine(callback) : callback);
}

// Names that the language or a loader probes on any object.
const PROBED = /^(then|toJSON|__esModule|default|inspect)$/;

function guard(object, name) {
  const known = (key) =>
    key in object || (typeof key === 'string' && !PROBED.test(key) && undecided(`${name}.${key}`));
  return new Proxy(object, {
    get: (_, key) => (known(key) ? object[key] : undefined),
    has: (_, key) => known(key),
    getOwnPropertyDescriptor: (_, key) =>
      known(key) ? Reflect.getOwnPropertyDescriptor(object, key) : undefined,
    set: (_, key, value, receiver) => {
      // What inherits from a guard gets its own property, as it would from any prototype.
      if (native.classOf(receiver) === native.classOf(PROXY)) return Reflect.set(object, key, value);
      return Reflect.set(object, key, value, receiver);
    },
    ownKeys: () => undecided(`listing the members of ${name}`),
  });
}
const PROXY = new Proxy({}, {});

const atLeast = (major, minor) =>
  settings.node[0] > major || (settings.node[0] === major && settings.node[1] >= minor);

// No listener can exist before the program has asked for `process`.
const emit = (...args) => state.process !== undefined && state.process.emit(...args);

const end = (code, ending, text) => op(OP.EXIT, 0, code & 255, ending, text);

function exit(...code) {
  if (code.length > 0 && (code[0] != null || atLeast(20, 0))) {
    load('node/process').exitCode = code[0];
  }
  if (!state.exiting) {
    state.exiting = true;
    emit('exit', state.exitCode ?? 0);
  }
  end(state.exitCode ?? 0, ASKED);
}

// Rejected promises that have no handler: their ids, and their reasons until they are reported.
let rejected;

function track(promise, reason, handled) {
  rejected ??= new WeakMap();
  if (!handled) {
    const id = task({ promise, reason });
    rejected.set(promise, id);
    op(OP.REJECT, id);
  } else if (rejected.has(promise)) {
    op(OP.HANDLE, rejected.get(promise));
    rejected.delete(promise);
  }
}

// Handles the latest unhandled rejection with this reason, whose promise the program cannot reach.
function forgive(reason) {
  for (let id = lastId; id > 0; id--) {
    const { promise, reason: candidate } = tasks[id] ?? {};
    if (rejected?.has(promise) && Object.is(candidate, reason)) return track(promise, reason, true);
  }
}

function dispatch(kind, id, a, b, data) {
  if (kind === CALL.TASK) return void tasks[id](a, b, data);
  switch (kind) {
    case CALL.MAIN:
      return void load('loader/loader').runEntry();
    case CALL.UNCAUGHT:
      return load('loop/uncaught').report(id ? tasks[id].reason : data, id > 0);
    case CALL.UNHANDLED:
      return !emit('unhandledRejection', tasks[id].reason, tasks[id].promise);
    case CALL.HANDLED:
      return void emit('rejectionHandled', tasks[id].promise);
    case CALL.BEFORE_EXIT:
      return void emit('beforeExit', state.exitCode ?? 0);
    case CALL.EXIT:
      state.exiting = true;
      return void emit('exit', state.unsettledExit?.() ?? state.exitCode ?? 0);
    default:
      return end(state.exitCode ?? 0, NATURAL);
  }
}

module.exports = {
  OP,
  JOB,
  state,
  undecided,
  unknowable,
  guard,
  task,
  release,
  error,
  expectCallback,
  nextTick,
  queueMicrotask,
  atLeast,
  emit,
  exit,
  dispatch,
  track,
  rejection: (id) => tasks[id],
  forgive,
  standIn: native.standIn,
  die: (code, text) => end(code, UNCAUGHT, text),
  work: (job, bytes, callback) => op(OP.WORK, once(callback, []), job, bytes),
  choose: (count) => op(OP.CHOOSE, 0, count),
};
