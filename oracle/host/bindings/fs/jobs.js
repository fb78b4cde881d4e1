// When each file call acts.
//
// A job acts at some moment between its submission and its callback. We let it act as late as
// possible: at its callback, or when a call that clashes with it is about to act, and then timing
// chooses which of the two goes first. The model drops the choices that the pool does not allow.
//
// A call is {syscall, effect, step} with `paths` or an `fd`; its errors name the paths, or those in
// `shown`. `step()` does one atomic part of it and gives its result. It may set `this.step` to a
// further part of the same job, or `this.next` to a call for a further job. Two calls of the same
// `kind` commute, and so does one that `ignoresContent` with a write. `beforePool(call)` prepares
// one that is to be a job.
const core = load('loop/core');
const disk = load('bindings/fs/disk');

const { op, OP, JOB, PROGRESS, REFINEMENT } = native;
const { apply } = Reflect;
const { isWithin } = disk;
const EFFECT = { READS: 0, LISTS: 1, MOVES: 2, CHANGES: 3 }; // To move is to change a descriptor.

const descriptors = { __proto__: null }; // By number: {node, flags, position, chain}.
const inFlight = { __proto__: null }; // Calls, by the id of their request.
const changing = { __proto__: null }; // Those of them that move or change something.

function textOf(path) {
  if (native.isOpaque(path) && core.settings.files !== 'assumed') core.unknowable('a path');
  if (typeof path === 'string') return path;
  return native.decode(path, true) ?? core.undecided('a path that is not UTF-8');
}

function onPaths(syscall, effect, given, work) {
  const paths = given.length === 1 ? [textOf(given[0])] : [textOf(given[0]), textOf(given[1])];
  function step() {
    return work(paths[0], paths[1], this);
  }
  return { syscall, effect, paths, step };
}

// All that a call would touch if it acted now, with the links on the way.
function placesOf({ paths = [], fd, node = descriptors[fd]?.node }) {
  const places = [{ node }];
  const onLink = (path) => places.push({ path });
  paths.forEach((path) => places.push(disk.walk(path, { onLink })));
  return places;
}

// A change affects its node, all that lies below it, and the list of names around it.
function affects(change, changed, other, used) {
  const sharesContent = !change.ignoresContent && !other.ignoresContent;
  const lists = other.effect === EFFECT.LISTS;
  function meet(a, b) {
    if (sharesContent && typeof a.node === 'object' && a.node === b.node) return true;
    return a.path && b.path && (isWithin(b.path, a.path) || (lists && isWithin(a.path, b.path)));
  }
  return change.effect === EFFECT.CHANGES && changed.some((a) => used.some((b) => meet(a, b)));
}

// The first call in flight that is `eligible` and clashes with this one.
function rivalOf(call, eligible) {
  const others = call.effect >= EFFECT.MOVES ? inFlight : changing;
  let ours;
  for (const id in others) {
    const other = others[id];
    if (other === call || !eligible(other) || (call.kind && call.kind === other.kind)) continue;
    if (call.fd !== undefined && call.fd === other.fd) return other;
    const theirs = placesOf(other);
    ours ??= placesOf(call);
    if (affects(call, ours, other, theirs) || affects(other, theirs, call, ours)) return other;
  }
  return undefined;
}

const isChain = (call) => call.isChain;
const unchain = () => core.refined(REFINEMENT.FILE_STEPS);

function act(call) {
  const { step } = call;
  call.step = undefined;
  try {
    call.result = apply(step, call, []);
  } catch (error) {
    if (!error.isFailure) throw error;
    call.failure = error;
  }
}

// Does the call's next step, after any that timing puts first. Those in `later` come after it.
function advance(call, later) {
  const isSync = call.id === undefined;
  for (let rival; (rival = rivalOf(call, (other) => other.step && !later.includes(other)));) {
    // Choice 0, which loop-uv takes, is one that is always possible.
    if (core.choose(2) === (isSync ? 0 : 1)) {
      const forSync = isSync || later.some(({ id }) => id === undefined);
      op(OP.ACTED, rival.id, forSync ? PROGRESS.BY_NOW : PROGRESS.FIRST);
      advance(rival, [...later, call]);
    } else {
      if (isSync) op(OP.ACTED, rival.id, PROGRESS.NOT_YET);
      later = [...later, rival];
    }
  }
  act(call);
}

// Gives the last of the calls, with its `result` or `failure`.
function runSync(call) {
  if (rivalOf(call, isChain)) unchain();
  while (call.step) advance(call, []);
  return call.next ? runSync(call.next) : call;
}

function enter(call, callback) {
  call.id = core.work(JOB.FILE, () => {
    while (call.step) advance(call, []);
    delete inFlight[call.id];
    delete changing[call.id];
    callback();
  }, call.syscall ?? (call.effect === EFFECT.CHANGES ? 'write' : 'read'));
  inFlight[call.id] = call;
  if (call.effect >= EFFECT.MOVES) changing[call.id] = call;
}

// Runs a call on the pool, and then `done(call)`.
function submit(call, done) {
  const chain = descriptors[call.fd]?.chain;
  if (chain) {
    op(OP.WORK, chain.id, JOB.FILE);
    return runLink(chain, call, done);
  }
  if (rivalOf(call, isChain)) unchain();
  return enter(call, () => {
    if (call.isIntact?.() === false) core.unknowable('a buffer that changes while a job uses it');
    return call.next ? submit(call.next, done) : done(call);
  });
}

// A call such as readFile is a chain of jobs, from open to close, whose moments no callback sees.
// So Node's code runs through them at once, the model gets one request with that many links, and
// only the last link waits for it. If that could show after all, the search starts over unchained.
function startChain(open, isIntact, done) {
  const chain = { isChain: true, paths: open.paths, effect: open.effect, checks: [isIntact] };
  if (rivalOf(chain, (other) => other.step || other.isChain)) unchain();
  enter(chain, () => {
    if (!chain.checks.every((check) => check())) unchain();
    chain.finish();
  });
  open.chain = chain;
  runLink(chain, open, done);
}

function runLink(chain, call, done) {
  while (call.step) act(call);
  if (call.isIntact) chain.checks.push(call.isIntact);
  if (call.syscall === 'close' || (call.chain && call.failure)) chain.finish = () => done(call);
  else done(call);
}

module.exports = { EFFECT, descriptors, textOf, onPaths, runSync, submit, startChain };
