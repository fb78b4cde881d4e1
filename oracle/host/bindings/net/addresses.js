// The addresses of this machine, and the ports that the program holds on them.
//
// No real address or port reaches the loop: here they only name the program's own sockets.
const core = load('loop/core');

const { op, OP, CHOICE, REFINEMENT } = native;
const [LOOPBACK4, LOOPBACK6, ANY4, ANY6] = ['127.0.0.1', '::1', '0.0.0.0', '::'];
const LOCALHOST = 'the addresses of localhost';
const MACHINES = [[LOOPBACK4], [LOOPBACK6, LOOPBACK4], [LOOPBACK4, LOOPBACK6]];
const FIRST_UNPRIVILEGED = 1024;
const NEVER_OPEN = 1; // The port that programs name in order to be refused.
const LINUX_RANGE = [32768, 60999]; // Of the ports that the system picks.
const EPHEMERAL = { first: 33000, last: 60000, count: 13000 }; // Their stand-ins.

const isIPv6 = (address) => address.includes(':');
// During the callback of a lookup: whether the address is the machine's choice, and whether net is
// ready to try the others after it.
const lookup = { isLocalhost: false, mayFallBack: false };
let machine;

// What localhost resolves to. As a rule only the first address matters, and is an identity. Where
// their number matters too, the search starts over and tries each kind of machine.
function localhost() {
  if (!native.refined(REFINEMENT.LOCALHOST)) return MACHINES[core.standIn(LOCALHOST, 0, 1)];
  return (machine ??= MACHINES[op(OP.CHOOSE, 0, MACHINES.length, CHOICE.CHANCE, LOCALHOST)]);
}

// Linux takes "any address" for loopback when it is a destination.
function destination(address) {
  if (address === LOOPBACK4 || address === ANY4) return LOOPBACK4;
  if (address === LOOPBACK6 || address === ANY6) return LOOPBACK6;
  return core.undecided(`a socket on ${address}, which is not this machine's loopback,`);
}

const covers = (end, loopback) =>
  destination(end.address) === loopback || (end.address === ANY6 && !end.ipv6Only);

// One protocol's ports. An end is {id, address, port, ipv6Only}; port 0 stands for one that the
// system has picked and that nothing has asked for yet.
class Ports {
  #holders = { __proto__: null }; // By port. An empty list is a port that the program has closed.
  #freed = 0; // Of those that the system picked, and may pick again.

  // The holder that takes what is sent to an address, if any.
  find(address, port) {
    const loopback = destination(address);
    const holders = this.#holders[port];
    if (!holders && port !== NEVER_OPEN) core.unknowable('what else listens on that port');
    return holders?.find((end) => covers(end, loopback));
  }

  bind(end, address, port, ipv6Only) {
    destination(address);
    if (port > 0 && port < FIRST_UNPRIVILEGED) core.unknowable('the right to use a low port');
    Object.assign(end, { address, port, ipv6Only, named: lookup.isLocalhost });
  }

  // False if another holds the port on one of its addresses.
  hold(end) {
    const isTaken = (at) => covers(end, at) && this.#holders[end.port]?.some((e) => covers(e, at));
    end.holds = !isTaken(LOOPBACK4) && !isTaken(LOOPBACK6);
    if (end.holds && end.port) (this.#holders[end.port] ??= []).push(end);
    return end.holds;
  }

  release(end) {
    this.#holders[end.port] &&= this.#holders[end.port].filter((other) => other !== end);
    this.#freed += Number(end.isPicked === true);
    end.holds = false;
  }

  // Derived from the id, since a count would record the order of events.
  portOf(end) {
    const { first, last, count } = EPHEMERAL;
    for (let step = end.id; !end.port; step++) {
      const port = core.standIn('a port number', first + (step % count), last - (step % count));
      if (this.#holders[port]) continue;
      Object.assign(end, { port, isPicked: true, era: this.#freed });
      this.#holders[port] = end.holds ? [end] : [];
    }
    return end.port;
  }

  // Fills in `out` as getsockname does. A socket on IPv6 sees an IPv4 address in its mapped form.
  describe(end, out, address = end.address, mapped = false) {
    out.address = mapped && !isIPv6(address) ? `::ffff:${address}` : address;
    out.family = isIPv6(out.address) ? 'IPv6' : 'IPv4';
    const port = this.portOf(end);
    const { isPicked, era } = end;
    out.port = isPicked ? native.identity('a port number', ...LINUX_RANGE, port, era) : port;
    return 0;
  }
}

module.exports = { ANY6, LOOPBACK4, LOOPBACK6, Ports, destination, isIPv6, localhost, lookup };
