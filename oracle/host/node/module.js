// Of the module `module`, only what an ES module needs in order to use require.
const core = load('loop/core');

function createRequire(from) {
  if (typeof from !== 'string' || !/^(\/|file:)/.test(from)) core.undecided('this createRequire');
  const path = from[0] === '/' ? from : load('node/url').fileURLToPath(from);
  return load('loader/loader').requireFor(path);
}

module.exports = core.guard(core.atLeast(12, 2) ? { createRequire } : {}, 'module');
