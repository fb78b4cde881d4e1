// TCP on loopback. Source: src/tcp_wrap.cc and src/stream_base.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { END, Handle, define } = load('bindings/net/handle');
const { Connection, ports } = load('bindings/net/connection');

const uv = library.binding('uv');
const IPV6_ONLY = 1; // The only flag of uv_tcp_bind that is modelled.
const bytesOf = (data, encoding) =>
  typeof data === 'string' ? library.require('buffer').Buffer.from(data, encoding) : data;

// `type` says whether it is for a server, or else is the end that has just been accepted.
function TCP(type) {
  const end = type instanceof Connection ? type : new Connection();
  Handle.call(this, end, 'TCPWRAP');
  this.reading = false;
  this.onconnection = null;
  end.request(native.SOCKET_ACTION.OPEN, false);
}

function bind(address, port, flags = 0) {
  if (flags & ~IPV6_ONLY) core.undecided('sharing a port');
  ports.bind(this[END], address, port | 0, Boolean(flags));
  return 0;
}

function connect(request, address, port) {
  if (this[END].port) core.undecided('connecting from a chosen port');
  return this[END].connect(request, address, port);
}

// Every write ends at once, so its request is never used.
const writing = (encoding) =>
  function (request, data) {
    return this[END].write(bytesOf(data, encoding));
  };

define(TCP, {
  bind,
  bind6: bind,
  connect,
  connect6: connect,
  listen(backlog) {
    return this[END].listen(backlog);
  },
  getsockname(out) {
    const end = this[END];
    return end.closing || !end.address
      ? uv.UV_EBADF
      : ports.describe(end, out, end.address, end.mapped);
  },
  getpeername(out) {
    const { peer, closing, failures, mapped } = this[END];
    if (failures) core.unknowable('when the loss of a connection becomes known');
    return closing || !peer ? uv.UV_ENOTCONN : ports.describe(peer, out, peer.address, mapped);
  },
  readStart() {
    return this[END].read(true);
  },
  readStop() {
    return this[END].read(false);
  },
  writeBuffer: writing(),
  writeAsciiString: writing('ascii'),
  writeLatin1String: writing('latin1'),
  writeUcs2String: writing('ucs2'),
  writeUtf8String: writing('utf8'),
  writev(request, chunks, allBuffers) {
    const parts = [];
    for (let i = 0; i < chunks.length; i += allBuffers ? 1 : 2)
      parts.push(bytesOf(chunks[i], chunks[i + 1]));
    return this[END].write(library.require('buffer').Buffer.concat(parts));
  },
  shutdown(request) {
    return this[END].shutdown(request);
  },
  reset(callback) {
    if (this[END].shuttingDown) core.undecided('resetting a socket during its shutdown');
    if (!this[END].closing) this[END].close(callback, true);
    return 0;
  },
  // An agent's socket goes on in the context of its next request.
  asyncReset(resource) {
    this[END].resource = context.capture(resource, 'TCPWRAP');
  },
  getProviderType: () => library.binding('async_wrap').Providers.TCPWRAP,
  // Whatever the peer has sent may have arrived.
  hasPendingRead() {
    const { inbox, peer } = this[END];
    return Boolean(inbox.length > 0 || peer?.closing || peer?.sentEnd) && core.choose(2) === 0;
  },
  // These change nothing that the model tells apart: data may be late in any case.
  setNoDelay: () => 0,
  setKeepAlive: () => 0,
  setTypeOfService: () => 0,
  get bytesRead() {
    return this[END].bytesRead;
  },
  get bytesWritten() {
    return this[END].bytesWritten;
  },
  writeQueueSize: 0,
  onread: undefined,
});

module.exports = { TCP, TCPConnectWrap: function TCPConnectWrap() {} };
