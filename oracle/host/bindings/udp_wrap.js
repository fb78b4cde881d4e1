// UDP on loopback. Source: src/udp_wrap.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { buffers } = load('bindings/common');
const { Handle } = load('bindings/net/handle');
const { Ports, destination, isIPv6 } = load('bindings/net/addresses');

const { SOCKET_ACTION: ACTION, SOCKET_EVENT: EVENT } = native;
const uv = library.binding('uv');
const ports = new Ports();
const [MOST_WAITING, MOST_BYTES] = [32, 1400]; // Far below what the kernel would drop.

class UDP extends Handle {
  quiet = true;
  inbox = [];
  remote; // {address, port}, once connected.
  sending; // A request that the loop will report, and its size.
  bind6 = (address, port, flags) => this.bind(address, port, flags, true);
  getsockname = (to) => (this.holds ? ports.describe(this, to, this.remote?.address) : uv.UV_EBADF);
  getpeername = (to) => ports.describe(this.remote, to);
  recvStart = () => this.request(ACTION.LISTEN);
  recvStop = () => 0; // Only just before a close.
  connect6 = this.connect;
  send6 = this.send;

  constructor() {
    super();
    this.begin('UDPWRAP');
  }

  bind(address, port, flags, ipv6 = false) {
    if (isIPv6(address) !== ipv6) return uv.UV_EINVAL;
    const ipv6Only = flags & library.binding('udp_wrap').constants?.UV_UDP_IPV6ONLY;
    ports.bind(this, address, port | 0, Boolean(ipv6Only));
    if (ports.hold(this)) return 0;
    return flags ? core.undecided('sharing a port') : uv.UV_EADDRINUSE;
  }

  connect(address, port) {
    this.remote = { address: destination(address), port };
    return 0;
  }

  disconnect() {
    this.remote = undefined;
    return 0;
  }

  // A connected socket is given no port and address.
  send(request, list, _count, ...rest) {
    const { port, address } = rest.length > 1 ? { port: rest[0], address: rest[1] } : this.remote;
    if (isIPv6(address) !== isIPv6(this.address)) core.undecided('a datagram to the other family');
    const bytes = buffers().concat(list);
    const from = destination(address);
    let target = ports.find(from, port);
    if (this.remote && !target) core.undecided('sending to a closed port from a connected socket');
    if (target?.remote && target.remote.port !== ports.portOf(this)) target = undefined;
    if (bytes.length > MOST_BYTES) core.undecided('a large datagram');
    if (target?.inbox.length >= MOST_WAITING) core.undecided('a flood of datagrams');
    if (this.sending) core.undecided('a second datagram from one socket on this Node');
    target?.inbox.push({ bytes, from, sender: this });
    if (core.facts.DATAGRAMS_GO_AT_ONCE) {
      this.request(ACTION.SEND, target?.id);
      return bytes.length + 1;
    }
    const wantsReport = rest[rest.length - 1];
    this.sending = [wantsReport && context.capture(request, 'UDPSENDWRAP'), bytes.length];
    return this.request(ACTION.QUEUE, target?.id);
  }

  leave() {
    ports.release(this);
    this.inbox = [];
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
    return this.call(this.onmessage, bytes.length, this, bytes, about);
  }
}

module.exports = { UDP, SendWrap: class SendWrap {} };
