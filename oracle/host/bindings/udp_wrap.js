// UDP on loopback. Source: src/udp_wrap.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { END, End, Handle, define } = load('bindings/net/handle');
const { Ports, destination, isIPv6 } = load('bindings/net/addresses');

const { SOCKET_ACTION: ACTION, SOCKET_EVENT: EVENT } = native;
const uv = library.binding('uv');
const ports = new Ports();
// Far below what the kernel would drop.
const MOST_WAITING = 32;
const MOST_BYTES = 1400;

class Datagrams extends End {
  quiet = true;
  inbox = [];
  remote = undefined; // {address, port}, once connected.
  sending = undefined; // A request that the loop will report, and its size.

  send(request, list, port, address, wantsReport) {
    const bytes = library.require('buffer').Buffer.concat(list);
    const from = destination(address);
    let target = ports.find(from, port);
    if (this.remote && !target) core.undecided('sending to a closed port from a connected socket');
    if (target?.remote && target.remote.port !== ports.portOf(this)) target = undefined;
    if (bytes.length > MOST_BYTES || target?.inbox.length >= MOST_WAITING) {
      core.undecided('a large datagram, or a flood of them,');
    }
    if (this.sending) core.undecided('a second datagram from one socket on this Node');
    target?.inbox.push({ bytes, from, sender: this });
    const atOnce = core.facts.DATAGRAMS_GO_AT_ONCE;
    if (!atOnce)
      this.sending = [wantsReport && context.capture(request, 'UDPSENDWRAP'), bytes.length];
    this.request(atOnce ? ACTION.SEND : ACTION.QUEUE, target?.id);
    return atOnce ? bytes.length + 1 : 0;
  }

  close(callback) {
    ports.release(this);
    this.inbox = [];
    const { sending, id } = this;
    const report = core.tasks[id];
    super.close(callback, false);
    if (sending) core.tasks[id] = report;
  }

  on(event) {
    if (event === EVENT.SENT) {
      const [request, size] = this.sending;
      this.sending = undefined;
      return request && context.run(request, request.oncomplete, request, [0, size]);
    }
    const { bytes, from, sender } = this.inbox.shift();
    const about = {};
    ports.describe(sender, about, from, isIPv6(this.address));
    return this.call(this.handle.onmessage, bytes.length, this.handle, bytes, about);
  }
}

function UDP() {
  Handle.call(this, new Datagrams(), 'UDPWRAP');
  this[END].request(ACTION.OPEN, true);
}

const binder = (ipv6) =>
  function (address, port, flags) {
    const end = this[END];
    if (isIPv6(address) !== ipv6) return uv.UV_EINVAL;
    ports.bind(
      end,
      address,
      port | 0,
      Boolean(flags & library.binding('udp_wrap').constants?.UV_UDP_IPV6ONLY),
    );
    if (ports.isTaken(end)) return flags ? core.undecided('sharing a port') : uv.UV_EADDRINUSE;
    ports.hold(end);
    return 0;
  };

function send(request, list, count, ...rest) {
  const { remote } = this[END];
  const [port, address, wantsReport] =
    rest.length > 1 ? rest : [remote.port, remote.address, rest[0]];
  if (isIPv6(address) !== isIPv6(this[END].address))
    core.undecided('a datagram to the other family');
  return this[END].send(request, list, port, address, wantsReport);
}

function connect(address, port) {
  this[END].remote = { address: destination(address), port };
  return 0;
}

define(UDP, {
  bind: binder(false),
  bind6: binder(true),
  send,
  send6: send,
  connect,
  connect6: connect,
  disconnect() {
    this[END].remote = undefined;
    return 0;
  },
  recvStart() {
    this[END].request(ACTION.LISTEN);
    return 0;
  },
  recvStop: () => 0, // Only just before a close.
  getsockname(out) {
    const end = this[END];
    return end.holds ? ports.describe(end, out, end.remote?.address) : uv.UV_EBADF;
  },
  getpeername(out) {
    return ports.describe(this[END].remote, out);
  },
});

module.exports = { UDP, SendWrap: function SendWrap() {} };
