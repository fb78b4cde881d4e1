// Where Node's streams differ between versions, as read in the source of each build below.
// Changes are backported and reverted, so any other version may be like any build near it.
const core = load('loop/core');

const BUILDS = [[18, 20], [20, 20], [22, 24], [24, 16], [24, 24], [26, 15]];
// One character for each build. Every fact is false on Node 10 and 12.
const ROWS = {
  // A synchronous write queues a tick only when something waits for it, and the high-water mark is
  // tested after the write. Callbacks get null.
  leanWrites: '011111',
  transformWaitsAfterEnd: '011111',
  duplexAbandonsWrites: '011111',
  fromKeepsPromises: '011111',
  noRefillWhileReading: '001111',
  pipelineAwaitsBothEnds: '001111',
  pipeCatchesThrows: '000111',
  frozenOnceDestroyed: '000101',
  // The end is announced once, and `readable` only if someone may be waiting for it.
  leanEnd: '000011',
  finishedTrustsState: '000011',
  directIterator: '000011',
  readsOneChunk: '000001',
  prefetchesWhileFlowing: '000001',
  unpipeAlwaysResumes: '000001',
};

const [major, minor] = native.settings.node;
const legacy = major < 18;
if (legacy && major !== 10 && major !== 12) core.undecided(`streams on Node ${major}`);

// A build of the same line on one side hides the other lines on that side.
function isNear([buildMajor, buildMinor]) {
  const side = Math.sign(buildMajor - major || buildMinor - minor);
  const own = BUILDS.filter((build) => build[0] === major).map((build) => build[1]);
  if (own.includes(minor)) return side === 0;
  if (buildMajor === major) return true;
  return Math.abs(buildMajor - major) <= 2 && !own.some((each) => Math.sign(each - minor) === side);
}

function decide(row) {
  const values = new Set([...row].filter((_, i) => !legacy && isNear(BUILDS[i])));
  return values.size === 2 ? core.choose(2) > 0 : values.has('1');
}

const facts = {
  // Node 10 and 12: no stream destroys itself, `finish` may be synchronous, errors are ad hoc.
  legacy,
  node10: major === 10,
  requireModern(what) {
    if (legacy) core.undecided(`${what} on Node ${major}`);
  },
};
for (const name in ROWS) {
  let value;
  Object.defineProperty(facts, name, { get: () => (value ??= decide(ROWS[name])) });
}

module.exports = facts;
