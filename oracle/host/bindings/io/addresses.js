// The names and addresses that resolve without a network.
const core = load('loop/core');

const OCTET = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4 = new RegExp(`^${OCTET}(\\.${OCTET}){3}$`);
const LOOPBACK = '127.0.0.1';

// Returns 4 or 6 for an address literal, else 0.
function familyOf(host) {
  if (host === '::' || host === '::1') return 6;
  if (String(host).includes(':')) core.undecided(`the address ${host}`);
  return IPV4.test(host) ? 4 : 0;
}

// Resolves `host` as dns.lookup does: a literal in a tick, a local name in a pool job.
// `done` gets a function that returns {address, family}.
function resolve(host, family, done, later = core.nextTick) {
  if (typeof host !== 'string') core.undecided('a host name that is not a string');
  const literal = familyOf(host);
  if (literal) return later(done, () => ({ address: host, family: literal }));
  if ((host !== 'localhost' && host !== '127.1') || family === 6) {
    core.undecided(`looking up ${host}, which needs a resolver,`);
  }
  const ipv4 = { address: LOOPBACK, family: 4 };
  const answer = () => (family === 4 || host !== 'localhost'
    ? ipv4
    : core.standIn('the address of localhost', ipv4, { address: '::1', family: 6 }));
  return core.work(core.JOB.LOOKUP, 0, () => done(answer));
}

module.exports = { familyOf, LOOPBACK, resolve };
