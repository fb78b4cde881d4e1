// What Node's http does for itself with the clock and with spare objects. Left alone, it would
// multiply the states of every exchange. Its default timeouts become watchdogs; a program's own
// stay timers.
const core = load('loop/core');
const library = load('library/modules');
const { asWatchdog } = load('loop/timers');

const { apply } = Reflect;
const { REFINEMENT } = native;
const DEFAULT = { keepAlive: 5000, buffer: 1000, agent: 5000, sweep: 30000 };
const idOf = (name) =>
  library.has(`internal/http/${name}`) ? `internal/http/${name}` : `_http_${name}`;
const withheld = () => !native.refined(REFINEMENT.WATCHDOGS);

const sweep = { runs: false }; // Whether some server looks for requests that take too long.
let forGlobalAgent = false;
let idleSocketsExpire = false;

library.adapt('internal/http', {
  after(exports) {
    exports.utcDate = () => load('language/dates').headerDate();
    exports.utcDateHeader &&= () => `Date: ${exports.utcDate()}\r\n`;
  },
});

// A parser that is used again is as good as new, so none is kept unless the program looks at one.
const noticeProgram = () => core.calledByProgram() && core.refined(REFINEMENT.PARSER_POOL);
const PARSER = native.privateSymbol('parser');
const parserMember = {
  get() {
    noticeProgram();
    return this[PARSER];
  },
  set(parser) {
    if (!(PARSER in this))
      Object.defineProperty(this, 'parser', { ...parserMember, enumerable: true });
    this[PARSER] = parser;
  },
  configurable: true,
};

library.adapt('internal/freelist', {
  after(exports) {
    core.replace(
      (exports.FreeList ?? exports).prototype,
      'free',
      (free) =>
        function (parser) {
          noticeProgram();
          return !native.refined(REFINEMENT.PARSER_POOL) || apply(free, this, [parser]);
        },
    );
  },
});
for (const [id, owner] of [
  ['net', 'Socket'],
  [idOf('client'), 'ClientRequest'],
]) {
  library.adapt(id, {
    after: (exports) => Object.defineProperty(exports[owner].prototype, 'parser', parserMember),
  });
}

function startSweep(callback, ms) {
  const start = () => library.require('timers').setInterval(callback, ms);
  sweep.runs ||= ms !== DEFAULT.sweep || native.refined(REFINEMENT.LONG_WATCHDOGS);
  return ms === DEFAULT.sweep ? asWatchdog(ms, start) : start();
}

library.adapt(idOf('server'), {
  get requires() {
    return { timers: { ...library.require('timers'), setInterval: startSweep } };
  },
});

// The server sets this one when a response has finished.
const awaitsNextRequest = ({ server, _httpMessage: response }, ms) =>
  response === null &&
  server?.keepAliveTimeout === DEFAULT.keepAlive &&
  (ms === DEFAULT.keepAlive || ms === DEFAULT.keepAlive + DEFAULT.buffer) &&
  !core.calledByProgram();

library.adapt('internal/stream_base_commons', {
  after(exports) {
    const { setStreamTimeout: original } = exports;
    if (!original) return;
    const { kTimeout } = library.require('internal/timers');
    exports.setStreamTimeout = function setStreamTimeout(ms, callback) {
      const set = () => apply(original, this, [ms, callback]);
      if (this.destroyed || !(ms > 0)) return set();
      // Node would use the old timer again, which may be of the other kind.
      library.require('timers').clearTimeout(this[kTimeout]);
      this[kTimeout] = null;
      return forGlobalAgent || awaitsNextRequest(this, ms) ? asWatchdog(ms, set) : set();
    };
  },
});

// The newest Node asks the clock whether an idle socket's timer is due.
const clockOfAgent = {
  getLibuvNow: () =>
    idleSocketsExpire ? core.undecided('reusing a socket that has a timeout') : -Infinity,
};

library.adapt(idOf('agent'), {
  scope: {
    internalBinding: (name) => (name === 'timers' ? clockOfAgent : library.internalBinding(name)),
  },
  after({ Agent, globalAgent }) {
    const noting = (isDefault) => (original) =>
      function (...args) {
        forGlobalAgent =
          this === globalAgent && this.options.timeout === DEFAULT.agent && isDefault(args[0]);
        try {
          return apply(original, this, args);
        } finally {
          forGlobalAgent = false;
        }
      };
    core.replace(
      Agent.prototype,
      'createSocket',
      noting((request) => request.timeout === undefined),
    );
    core.replace(
      Agent.prototype,
      'keepSocketAlive',
      noting(() => true),
    );
    core.replace(
      Agent.prototype,
      'keepSocketAlive',
      (original) =>
        function (socket) {
          idleSocketsExpire ||= this.options.timeout > 0 && !(this === globalAgent && withheld());
          return apply(original, this, [socket]);
        },
    );
  },
});

module.exports = { sweep };
