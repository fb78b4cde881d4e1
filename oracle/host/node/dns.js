// dns.lookup of address literals and of localhost.
const core = load('loop/core');
const { knownOptions } = load('library/api');
const { resolve } = load('bindings/io/addresses');

function familyIn(options = 0) {
  const { family = 0 } = typeof options === 'number'
    ? { family: options }
    : knownOptions(options, 'dns.lookup', ['family']);
  return [0, 4, 6].includes(family) ? family : core.undecided('this family in dns.lookup');
}

function lookup(host, ...rest) {
  const callback = rest.pop();
  if (typeof callback !== 'function') core.undecided('this form of dns.lookup');
  resolve(host, familyIn(rest[0]), (answer) => {
    const { address, family } = answer();
    callback(null, address, family);
  });
}

const promised = (later) => (host, options) => new Promise((fulfil) => {
  resolve(host, familyIn(options), (answer) => fulfil({ ...answer() }), later);
});
lookup[Symbol.for('nodejs.util.promisify.custom')] = promised(core.nextTick);

const promises = core.guard({ lookup: promised((done, answer) => done(answer)) }, 'dns.promises');

module.exports = core.guard({ lookup, promises }, 'dns');
