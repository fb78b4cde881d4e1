// What Node's http does for itself with the clock and with spare objects. Left alone, it would
// multiply the states of every exchange. Its default timeouts become watchdogs (loop/timers.js); a
// program's own stay timers.
const core = load('loop/core');
const library = load('library/modules');
const { asWatchdog } = load('loop/timers');
const { wrapExport } = load('bindings/common');
const { headerDate } = load('language/dates');

const { apply } = Reflect;
const { WATCHDOGS, LONG_WATCHDOGS, PARSER_POOL } = native.REFINEMENT;
const DEFAULT = { keepAlive: 5000, buffer: 1000, agent: 5000, sweep: 30000 };
const [PARSER, NUMBER] = ['parser', 'number'].map((name) => native.privateSymbol(name));
const idOf = (name) => [`internal/http/${name}`, `_http_${name}`].find(library.has);
const wrapMethod = (id, owner, name, wrap) => library.adapt(id, {
  after: (exports) => core.replace((exports[owner] ?? exports).prototype, name, wrap),
});

// A Date header has the number of its request, which does not depend on the order of events.
let dateNumber = 0;

wrapExport('internal/http', 'utcDate', () => () => headerDate(dateNumber));
wrapExport('internal/http', 'utcDateHeader', () => () => `Date: ${headerDate(dateNumber)}\r\n`);

wrapMethod(idOf('incoming'), 'IncomingMessage', '_addHeaderLines', (add) => function (...args) {
  const handle = this.socket?._handle;
  if (handle?.id) this[NUMBER] ??= handle.id + handle.messages++;
  return apply(add, this, args);
});
wrapMethod(idOf('outgoing'), 'OutgoingMessage', '_storeHeader', (store) => function (...args) {
  dateNumber = this.req?.[NUMBER] ?? 0;
  apply(store, this, args);
  dateNumber = 0;
});

// A parser that is used again is as good as new, so none is kept unless the program looks at one.
const noticeProgram = () => core.calledByProgram() && core.refined(PARSER_POOL);
const parserMember = {
  get() {
    noticeProgram();
    return this[PARSER];
  },
  set(parser) {
    Object.defineProperty(this, 'parser', { ...parserMember, enumerable: true });
    this[PARSER] = parser;
  },
  configurable: true,
};
const watchParser = ({ prototype }) => Object.defineProperty(prototype, 'parser', parserMember);

library.adapt('net', { after: ({ Socket }) => watchParser(Socket) });
library.adapt(idOf('client'), { after: ({ ClientRequest }) => watchParser(ClientRequest) });
wrapMethod('internal/freelist', 'FreeList', 'free', (free) => function (parser) {
  noticeProgram();
  return !native.refined(PARSER_POOL) || apply(free, this, [parser]);
});

// A server sweeps for requests that take too long. By default that matters only once it has one,
// so until the search asks for it, the timer is made but not started.
let sweeps = false;

function startSweep(callback, ms) {
  if (ms === DEFAULT.sweep && !native.refined(LONG_WATCHDOGS)) {
    native.op(native.OP.UPDATE_TIME);
    return new (library.require('internal/timers').Timeout)(callback, ms, undefined, true, false);
  }
  sweeps = true;
  return library.require('timers').setInterval(callback, ms);
}

// When a request began, if any sweep can ask.
function startOfRequest() {
  core.refined(LONG_WATCHDOGS, DEFAULT.sweep / 2);
  return sweeps ? native.now(native.CLOCK.FINE) : undefined;
}

library.adapt(idOf('server'), {
  get requires() {
    return { timers: { ...library.require('timers'), setInterval: startSweep } };
  },
});

let forGlobalAgent = false; // It is setting its default timeout on a socket.
let idleSocketsExpire = false;

// The server sets this timeout when a response has finished.
const awaitsNextRequest = ({ server, _httpMessage: response }, ms) =>
  response === null && server?.keepAliveTimeout === DEFAULT.keepAlive && !core.calledByProgram() &&
  (ms === DEFAULT.keepAlive || ms === DEFAULT.keepAlive + DEFAULT.buffer);

wrapExport('internal/stream_base_commons', 'setStreamTimeout', (start) => function (ms, callback) {
  const set = () => apply(start, this, [ms, callback]);
  if (this.destroyed || !(ms > 0)) return set();
  // Node would use the old timer again, which may be of the other kind.
  const { kTimeout } = library.require('internal/timers');
  library.require('timers').clearTimeout(this[kTimeout]);
  this[kTimeout] = null;
  return forGlobalAgent || awaitsNextRequest(this, ms) ? asWatchdog(ms, set) : set();
});

// The newest Node asks the clock whether an idle socket's timer is due.
const getLibuvNow = () =>
  (idleSocketsExpire ? core.undecided('reusing a socket that has a timeout') : -Infinity);

library.adapt(idOf('agent'), {
  scope: {
    internalBinding: (id) => (id === 'timers' ? { getLibuvNow } : library.internalBinding(id)),
  },
  after({ Agent, globalAgent }) {
    const noting = (keeps) => (method) => function (...args) {
      const { timeout } = this.options;
      const isDefault = this === globalAgent && timeout === DEFAULT.agent;
      forGlobalAgent = isDefault && (keeps || args[0].timeout === undefined);
      idleSocketsExpire ||= keeps && timeout > 0 && (!isDefault || native.refined(WATCHDOGS));
      try {
        return apply(method, this, args);
      } finally {
        forGlobalAgent = false;
      }
    };
    core.replace(Agent.prototype, 'createSocket', noting(false));
    core.replace(Agent.prototype, 'keepSocketAlive', noting(true));
  },
});

module.exports = { startOfRequest };
