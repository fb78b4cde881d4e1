// What the handles of TCP and UDP have in common. Source: src/handle_wrap.cc.
const core = load('loop/core');
const context = load('loop/context');

const { op, OP, SOCKET_ACTION: ACTION, SOCKET_EVENT: EVENT } = native;
const END = native.privateSymbol('end');

// The kernel's half of a socket, which no program can reach. A subclass has `on(event, size)`.
class End {
  handle = undefined;
  resource = undefined; // Whose context its callbacks have.
  address = undefined;
  port = 0;
  ipv6Only = false;
  holds = false;
  referenced = true;
  closing = false;
  quiet = false; // The loop will not report its close.
  afterClose = undefined;
  id = core.task((event, size) =>
    event === EVENT.CLOSED ? this.onClosed() : this.on(event, size),
  );

  request(action, value) {
    op(OP.SOCKET, this.id, action, value);
  }

  call(callback, ...args) {
    return context.run(this.resource, callback, this.handle, args);
  }

  close(callback, resets) {
    if (callback && this.quiet) core.undecided("waiting for the close of a server's handle");
    this.closing = true;
    this.afterClose = callback;
    this.request(ACTION.CLOSE, resets);
    if (this.quiet) core.tasks[this.id] = null; // The loop still knows it by this id.
  }

  onClosed() {
    core.release(this.id);
    if (this.afterClose) this.call(this.afterClose);
  }
}

function setReferenced(end, referenced) {
  if (!end.closing && end.referenced !== referenced) op(OP.REF, end.id, referenced);
  end.referenced = referenced;
}

function Handle(end, type) {
  this[END] = end;
  end.handle = end.resource = context.capture(this, type);
}

const methods = {
  close(callback) {
    if (!this[END].closing) this[END].close(callback, false);
  },
  ref() {
    setReferenced(this[END], true);
  },
  unref() {
    setReferenced(this[END], false);
  },
  hasRef() {
    return this[END].referenced && !this[END].closing;
  },
  getAsyncId: () => context.SHARED_ID,
  [Symbol.for('nodejs.util.inspect.custom')]: () => native.opaque("a socket's private members"),
};

// Gives a constructor the common methods, and its own.
function define(constructor, own) {
  Object.defineProperties(
    Object.assign(constructor.prototype, methods),
    Object.getOwnPropertyDescriptors(own),
  );
  return constructor;
}

module.exports = { END, End, Handle, define };
