// Recognises the open of readFile, writeFile and their kin. The program cannot see its descriptor,
// and the jobs that follow may form a chain (jobs.js), as long as the program takes no part.
const core = load('loop/core');
const library = load('library/modules');
const { viewOf, watch } = load('library/bytes');

const { apply } = Reflect;
const { isView } = ArrayBuffer;
const HELPERS = 'open write close fsync openSync readSync writeSync closeSync'.split(' ');

let watched; // The functions that such a call uses and a program may replace.
let starting; // While such a call starts: a test of whether the program still has no part in it.

function testFor(options, data) {
  const isPlain = typeof data === 'string' || isView(data);
  if (options?.signal || options?.buffer || !isPlain) return undefined;
  const isSame = isView(data) ? watch([viewOf(data)]) : () => true;
  return () => core.areUnreplaced(watched) && isSame();
}

// A Proxy leaves the function's name, length and kind as they are.
function mark(object, name) {
  const reads = name.startsWith('read');
  object[name] = new Proxy(object[name], {
    apply(original, self, args) {
      const outer = starting;
      starting = reads ? testFor(args[1], '') : testFor(args[2], args[1]);
      try {
        return apply(original, self, args);
      } finally {
        starting = outer;
      }
    },
  });
}

library.adapt('fs', {
  after(fs) {
    for (const name of ['readFile', 'readFileSync', 'writeFile', 'writeFileSync']) mark(fs, name);
    const others = [[Promise.prototype, 'then'], [library.require('events').prototype, 'emit']];
    watched = core.watchMembers([...HELPERS.map((name) => [fs, name]), ...others]);
  },
});

library.adapt('internal/fs/promises', {
  after(all) {
    for (const name of ['readFile', 'writeFile', 'appendFile']) mark(all.exports ?? all, name);
  },
});

// That test, if such a call is starting and passes it.
module.exports = { startingCall: () => (starting?.() ? starting : undefined) };
