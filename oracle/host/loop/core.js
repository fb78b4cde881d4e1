// The program's side of program.h: callbacks by id, and ways to give up. It decides no order. It
// only does what each call says, and makes requests.
const { op, OP, CALL, CALLBACK, CAUSE, CHOICE, AUTHOR } = native;
const { imul } = Math;
const { fromEntries, hasOwn } = Object; // Older profiles take these two away.

// Those of the run, read when the program starts; `file` and `cwd` are added then.
const settings = { __proto__: null };
native.readSettings(settings);

const undecided = (what) => op(OP.UNDECIDED, 0, CAUSE.UNMODELLED, 0, `${what} is not modelled`);
const unknowable = (what) =>
  op(OP.UNDECIDED, 0, CAUSE.UNKNOWABLE, 0, `the output depends on ${what}`);

// An id must not record the order of events, or heaps that are otherwise equal could not merge. So
// a task takes the id of the callback that made it, if that is free, or else one derived from it.
const BRIEF_IDS = 2 ** 30; // From here on they are for what is over within one drain.
const tasks = { __proto__: null };
let briefCount = 0;
let lastBrief = BRIEF_IDS;

// The last callback's id, and the number of ids made since. Each callback sets both before they are
// used, so the engine keeps them out of the fingerprint.
const { lineage } = native;
lineage[0] = 1;

function derivedId(place) {
  const parent = lineage[0];
  if (place < 2) return parent ^ (2 * place);
  const mixed = imul(imul(parent, 0x9e3779b1) + place, 0x85ebca6b);
  return ((mixed ^ (mixed >>> 15)) & (BRIEF_IDS - 1)) | 1;
}

// The id under which the runtime calls `callback(a, b)`, until it is released.
function task(callback) {
  let id;
  do id = derivedId(lineage[1]++);
  while (tasks[id] !== undefined);
  tasks[id] = callback;
  return id;
}

function briefTask(callback) {
  briefCount++;
  tasks[++lastBrief] = callback;
  return lastBrief;
}

function release(id) {
  delete tasks[id];
  if (id > BRIEF_IDS && --briefCount === 0) lastBrief = BRIEF_IDS;
}

// Runs one job of the JOB kind on the pool, and then the callback. Returns the id of the request.
// Explanations call it by the name.
function work(job, callback, name) {
  const id = task(() => {
    release(id);
    callback();
  });
  op(OP.WORK, id, job, 0, settings.tracing && name);
  return id;
}

// What to do for each CALL other than TASK: (id, a, data). The host of the profile fills it in.
const calls = { __proto__: null };
const starters = [];
const sourceReaders = [];
const checks = [];

function callAll(listeners, a, b) {
  for (let i = 0; i < listeners.length; i++) listeners[i](a, b);
}

const { write } = native;
native.write = (data) => (callAll(checks), write(data));

function start() {
  native.readSettings(settings);
  const { file, cwd, given } = native.entry();
  if (given) settings.given = given;
  settings.file = file;
  settings.cwd = cwd;
  callAll(starters);
}

native.setCallback(CALLBACK.DISPATCH, (kind, id, a, b, data) => {
  if (kind === CALL.MAIN) start();
  if (kind === CALL.TASK ? id < BRIEF_IDS : kind >= CALL.BEFORE_EXIT) {
    lineage[0] = id | 1;
    lineage[1] = 0;
  }
  if (kind !== CALL.TASK) return calls[kind](id, a, data);
  return void tasks[id](a, b, data);
});

// Whether the running code was called by the program or a package, and not by Node's library.
const calledByProgram = () => native.caller() >= AUTHOR.PACKAGE;

// Makes each member in the space-separated list undecided to read or to set.
function lacks(object, owner, members) {
  for (const member of members.split(' ')) {
    const refuse = () => undecided(`${owner}.${member}`);
    Object.defineProperty(object, member, { get: refuse, set: refuse, configurable: true });
  }
}

// Puts `wrap(original)` in the place of a method, with the original's name, length and flags.
function replace(object, name, wrap) {
  const original = object[name];
  const value = wrap(original);
  for (const key of ['name', 'length']) {
    Object.defineProperty(value, key, { value: original[key], configurable: true });
  }
  if (value.prototype && !original.prototype) native.makeMethod(value);
  Object.defineProperty(hasOwn(object, name) ? object : define(object, name), name, { value });
}

// Adds a member as the language adds a method: it can be changed, and is not enumerable.
const define = (object, name, value) =>
  Object.defineProperty(object, name, { value, writable: true, configurable: true });

// Takes [object, name] pairs. `areUnreplaced` says whether each still has its present value.
const watchMembers = (pairs) =>
  pairs.map(([object, name]) => ({ object, name, value: object[name] }));

function areUnreplaced(watched) {
  for (let i = 0; i < watched.length; i++) {
    if (watched[i].object[watched[i].name] !== watched[i].value) return false;
  }
  return true;
}

// For our code that uses them, where Node's C++ would not call a program's replacements.
const USED = 'copyWithin every filter find forEach includes map push slice some splice'.split(' ');
const arrayMethods = watchMembers([Symbol.iterator, ...USED].map((key) => [Array.prototype, key]));
const needArrayMethods = () =>
  areUnreplaced(arrayMethods) || undecided('this call, after a method of Array has been replaced,');

module.exports = {
  watchMembers,
  areUnreplaced,
  needArrayMethods,
  settings,
  facts: { __proto__: null }, // Of facts.def, for the version of the library.
  calls,
  tasks,
  undecided,
  unknowable,
  lacks,
  replace,
  define,
  isObject: (value) => (typeof value === 'object' ? value !== null : typeof value === 'function'),
  fromEntries,
  hasOwn,
  // The engine's own (items, compare), which is stable on every profile.
  sort: Function.prototype.call.bind(Array.prototype.sort),
  has: Function.prototype.call.bind(String.prototype.includes), // (text, part)
  calledByProgram,
  task,
  briefTask,
  release,
  work,
  onStart: (starter) => void starters.push(starter),
  // Has `reader(text, own)` see each source before it is compiled. A package's is not `own`.
  onSource: (reader) => void sourceReaders.push(reader),
  readSource: (text, own) => callAll(sourceReaders, text, own),
  // Has `check()` run before each write and before the end, when the run can still give up.
  beforeOutcome: (check) => void checks.push(check),
  checkOutcome: () => callAll(checks),
  standIn: native.standIn,
  // Any whole number below `count`, each of which some timing gives.
  choose: (count) => op(OP.CHOOSE, 0, count, CHOICE.TIMING),
  // Whether to model that REFINEMENT. If not, the search starts over with it after `ms`.
  refined(refinement, ms = 0) {
    if (native.refined(refinement)) return true;
    op(OP.REFINE, 0, refinement, ms);
    return false;
  },
  // An error that the program may catch, but whose text only V8 knows.
  engineError: (Type) => new Type(native.opaque("the engine's own error text")),
};
