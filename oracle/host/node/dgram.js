// UDP on loopback: bind, send, message and close.
const core = load('loop/core');
const EventEmitter = load('node/events');
const { Buffer } = load('node/buffer');
const { lacks } = load('library/api');
const { LOOPBACK, resolve } = load('bindings/io/addresses');
const { familyName, Handle, portNumber, Ports, requireLoopback } = load('bindings/net/handle');

// Far below what the kernel would drop.
const MAX_WAITING = 32;
const MAX_BYTES = 1400;
const ports = new Ports();

class Socket extends EventEmitter {
  #handle = new Handle({
    data: () => this.#onMessage(),
    sent: () => this.#onSent(),
  });
  #binding = undefined;
  #untilBound = undefined; // What waits for the bind under way
  #onSent = undefined;

  constructor() {
    super();
    this.#handle.inbox = [];
    this.#handle.request('open', 1);
  }

  #requireOpen() {
    if (this.#handle.closed) throw core.error(Error, 'ERR_SOCKET_DGRAM_NOT_RUNNING', 'Not running');
  }

  bind(...args) {
    const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
    const [port = 0, host = '0.0.0.0'] = args;
    this.#requireOpen();
    if (this.#untilBound) throw core.error(Error, 'ERR_SOCKET_ALREADY_BOUND');
    if (callback) this.once('listening', callback);
    this.#untilBound = [];
    resolve(host, 4, () => {
      if (this.#handle.closed) return;
      this.#binding = ports.bind(this.#handle, portNumber(port), host) ??
        core.undecided('binding a UDP port that is in use');
      this.#handle.request('listen');
      this.emit('listening');
    });
    return this;
  }

  send(message, port, ...rest) {
    const callback = typeof rest.at(-1) === 'function' ? rest.pop() : undefined;
    const [host = LOOPBACK] = rest;
    const simple = typeof message === 'string' || message instanceof Uint8Array;
    if (!simple || rest.length > 1) core.undecided('this form of socket.send');
    requireLoopback(host);
    this.#requireOpen();
    const transmit = () =>
      resolve(host, 4, () => this.#transmit(Buffer.from(message), portNumber(port), callback));
    if (!this.#untilBound) this.bind();
    if (this.#binding) return void transmit();
    if (this.#untilBound.length === 0) {
      this.once('listening', () => this.#untilBound.splice(0).forEach((action) => action()));
    }
    return void this.#untilBound.push(() => this.#requireOpen() ?? transmit());
  }

  #transmit(bytes, port, callback) {
    if (this.#handle.closed) return;
    const target = ports.find(port)?.handle;
    if (bytes.length === 0 || bytes.length > MAX_BYTES || target?.inbox.length >= MAX_WAITING) {
      core.undecided('an empty or large datagram, or a flood of them,');
    }
    target?.inbox.push({ bytes, sender: this.#binding });
    const report = () => callback?.(null, bytes.length);
    // From Node 12.18 the send is tried at once; before, the loop reports it.
    const atOnce = core.atLeast(12, 18);
    if (this.#onSent) core.undecided('a second datagram from one socket on this Node');
    this.#handle.request(atOnce ? 'send' : 'queue', target?.id ?? 0);
    if (!atOnce) this.#onSent = report;
    else if (callback) core.nextTick(report);
  }

  #onMessage() {
    const { bytes, sender } = this.#handle.inbox.shift();
    this.emit('message', bytes, {
      address: LOOPBACK,
      family: familyName(),
      port: ports.portOf(sender),
      size: bytes.length,
    });
  }

  address() {
    this.#requireOpen();
    const binding = this.#binding ?? core.undecided('the address of an unbound socket');
    const address = binding.host === 'localhost' ? LOOPBACK : binding.host;
    return { address, family: familyName(), port: ports.portOf(binding) };
  }

  close(callback) {
    if (typeof callback === 'function') this.on('close', callback);
    if (this.#untilBound?.length > 0) {
      this.#untilBound.push(() => this.close());
    } else {
      this.#requireOpen();
      this.#handle.close();
      core.nextTick(() => this.emit('close'));
    }
    return this;
  }

  ref() {
    if (!this.#handle.closed) this.#handle.ref(true);
    return this;
  }

  unref() {
    if (!this.#handle.closed) this.#handle.ref(false);
    return this;
  }
}
for (const members of [
  'connect disconnect remoteAddress sendto type bindSync connectSync setBroadcast setTTL',
  'setMulticastTTL setMulticastLoopback setMulticastInterface addMembership dropMembership',
  'addSourceSpecificMembership dropSourceSpecificMembership setRecvBufferSize setSendBufferSize',
  'getRecvBufferSize getSendBufferSize getSendQueueSize getSendQueueCount',
]) lacks(Socket.prototype, 'dgram.Socket', members);

function createSocket(type, listener) {
  if (type !== 'udp4') core.undecided('a dgram socket other than \'udp4\'');
  const socket = new Socket();
  return listener ? socket.on('message', listener) : socket;
}

module.exports = core.guard({ createSocket }, 'dgram');
