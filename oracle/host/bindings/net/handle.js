// What the handles of TCP and UDP have in common. Source: src/handle_wrap.cc.
const core = load('loop/core');
const context = load('loop/context');
const { Resource } = load('bindings/common');

const { op, OP, SOCKET_ACTION: ACTION, SOCKET_EVENT: EVENT } = native;

// It also holds the kernel's half of the socket. A subclass has `on(event, size)` and `leave()`.
class Handle extends Resource {
  port = 0;
  referenced = true;
  closing = false;
  quiet = false; // The loop will not report its close.
  id = core.task((event, size) => (event === EVENT.CLOSED ? this.closed() : this.on(event, size)));

  // From here on the loop knows it. Its callbacks have the context of `resource`.
  begin(type) {
    this.resource = context.capture(this, type);
    this.request(ACTION.OPEN, type === 'UDPWRAP');
  }

  request(action, value) {
    op(OP.SOCKET, this.id, action, value);
    return 0;
  }

  call(callback, ...args) {
    return context.run(this.resource, callback, this, args);
  }

  close(callback, resets = false) {
    if (this.closing) return;
    if (callback && this.quiet) core.undecided("waiting for the close of a server's handle");
    this.leave(resets);
    this.closing = true;
    this.afterClose = callback;
    this.request(ACTION.CLOSE, resets);
    if (this.quiet && !this.sending) core.tasks[this.id] = null; // The loop still knows this id.
  }

  closed() {
    core.release(this.id);
    if (this.afterClose) this.call(this.afterClose);
  }

  ref(referenced = true) {
    if (!this.closing && this.referenced !== referenced) op(OP.REF, this.id, referenced);
    this.referenced = referenced;
  }
  unref() {
    this.ref(false);
  }
  hasRef() {
    return this.referenced && !this.closing;
  }
}

module.exports = { Handle };
