// Node's HTTP parser, over llhttp (engine/bindings/http.c). Source: src/node_http_parser.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { END } = load('bindings/net/handle');
const { ConnectionsList, track, untrack } = load('bindings/http/connections');

load('bindings/http/defaults');
load('bindings/http/fetch');

const { HTTP_EVENT: EVENT } = native;
const STATE = native.privateSymbol('parser');
const HEADERS_PER_CALL = 31;
const LENIENT_FLAGS = 1023; // Those that our llhttp has.
const ALWAYS_ERRORS = ['HPE_INVALID_EOF_STATE', 'HPE_INVALID_METHOD', 'HPE_HEADER_OVERFLOW'];
const [SWITCHING, NO_CONTENT] = [101, 204];
const DECLARES_BODY = /transfer-encoding,|content-length,0*[1-9]/i;
const MOST_JOINED_BYTES = 65536;
const MOST_EXTENSION_BYTES = 16384;

const buffers = () => library.require('buffer').Buffer;
const view = (bytes) => buffers().from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

function parseError(bytesParsed, code, reason) {
  if (!core.facts.STRICT_HTTP && !ALWAYS_ERRORS.includes(code)) {
    core.undecided('malformed HTTP on this Node');
  }
  return Object.assign(new Error('Parse Error'), { bytesParsed, code, reason });
}

let joinsChunks = core.facts.JOINS_CHUNKS || (core.facts.MAY_JOIN_CHUNKS ? undefined : false);

// Whether the next chunk of a body goes to JavaScript together with those before it.
function canJoin(pieces, size) {
  joinsChunks ??= core.choose(2) === 0;
  return (
    joinsChunks && pieces.reduce((sum, piece) => sum + piece.length, size) <= MOST_JOINED_BYTES
  );
}

module.exports = ({ HTTPParser: real, methods, allMethods = methods }) => {
  // What the C++ object holds.
  class Parser {
    headers = []; // Names and values.
    url = '';
    status = '';
    headerBytes = 0;
    flushed = false; // Headers have gone through kOnHeaders, as all later ones then do.
    headersComplete = false;
    stopped = false; // It is paused, or a callback has thrown.
    freed = false;
    current = undefined;
    stream = undefined;

    constructor(owner, type, resource, mostHeaderBytes, lenientFlags) {
      if (!real.kLenientAll) core.undecided('HTTP on this Node');
      if (lenientFlags & ~(core.facts.STRICT_HTTP ? LENIENT_FLAGS : 0))
        core.undecided('this kind of lenient parsing');
      this.owner = owner;
      this.isRequest = type === real.REQUEST;
      this.resource = context.capture(
        resource,
        this.isRequest ? 'HTTPINCOMINGMESSAGE' : 'HTTPCLIENTREQUEST',
      );
      this.mostHeaderBytes = mostHeaderBytes || library.require('http').maxHeaderSize;
      this.llhttp = native.httpParser(type, lenientFlags);
    }

    call(index, ...args) {
      const callback = this.owner[index];
      if (typeof callback !== 'function') return 0;
      this.stopped = true;
      const result = context.run(this.resource, callback, this.owner, args);
      this.stopped = false;
      return result;
    }

    takeHeaders() {
      return this.headers.splice(0).map((text, i) => (i % 2 ? text.replace(/[ \t]+$/, '') : text));
    }

    flush() {
      this.call(real.kOnHeaders, this.takeHeaders(), this.url);
      this.url = '';
      this.flushed = true;
    }

    head([, , major, minor, method, status, upgrade, keepAlive]) {
      const { flushed, isRequest, url } = this;
      if (isRequest && !allMethods[method]) core.undecided('this method of HTTP on this Node');
      const isOdd =
        status === NO_CONTENT
          ? DECLARES_BODY.test(this.headers.join())
          : status === SWITCHING && !upgrade;
      if (isOdd && !core.facts.STRICT_HTTP) {
        core.undecided('a response whose status and headers disagree, on this Node,');
      }
      const first = isRequest ? [method, flushed ? undefined : url] : [undefined, undefined];
      const second = isRequest ? [undefined, undefined] : [status, this.status];
      const headers = flushed ? undefined : this.takeHeaders();
      const flags = [Boolean(upgrade), Boolean(keepAlive)];
      this.upgrades = flags[0];
      return Number(
        this.call(real.kOnHeadersComplete, major, minor, headers, ...first, ...second, ...flags),
      );
    }

    // Adds a piece of the first line or of a header. False if that is too much.
    addText(kind, piece) {
      const { headers } = this;
      if (kind === EVENT.URL) this.url += piece;
      else if (kind === EVENT.STATUS) this.status += piece;
      else if (headers.length % 2 === kind - EVENT.FIELD) headers.push(piece);
      else headers[headers.length - 1] += piece;
      if (
        kind === EVENT.VALUE &&
        !headers.at(-1) &&
        headers.at(-2).toLowerCase() === 'transfer-encoding'
      ) {
        core.undecided('an empty Transfer-Encoding'); // Some releases of llhttp refuse it.
      }
      return (this.headerBytes += piece.length) < this.mostHeaderBytes;
    }

    body(pieces) {
      const { buffer } = new Uint8Array(buffers().concat(pieces.splice(0)));
      this.call(real.kOnBody, buffers().from(buffer));
    }

    // Gives the number of bytes used, or an error. It yields wherever Node uses MakeCallback, which
    // drains the queues when no JavaScript is below it.
    *parse(bytes) {
      if (this.stopped && bytes) core.undecided('more HTTP for a parser that has been stopped');
      const text = bytes && view(bytes);
      const pieces = []; // Of the body.
      for (let used = 0, answer = 0; !this.stopped;) {
        const events = native.parseHttp(this.llhttp, text?.subarray(used), answer);
        const from = used;
        answer = 0;
        for (const event of events) {
          const [kind, end, start] = event;
          used = from + end;
          if (pieces.length > 0 && (kind !== EVENT.BODY || !canJoin(pieces, end - start)))
            yield this.body(pieces);
          if (kind >= EVENT.URL && kind <= EVENT.VALUE) {
            if (kind === EVENT.FIELD && this.headers.length === 2 * HEADERS_PER_CALL)
              yield this.flush();
            const fits = this.addText(kind, text.latin1Slice(from + start, used));
            if (!fits) return parseError(used, 'HPE_HEADER_OVERFLOW', 'Header overflow');
          } else if (kind === EVENT.BEGIN) {
            if (this.freed) core.undecided('a message for a parser that has been freed');
            Object.assign(this, { headers: [], url: '', status: '', headersComplete: false });
            track(this, true);
            this.call(real.kOnMessageBegin);
          } else if (kind === EVENT.HEAD) {
            Object.assign(this, { headersComplete: true, headerBytes: 0 });
            if (this.flushed) yield this.flush();
            answer = this.head(event);
            this.stopped = answer === real.HPE_PAUSED; // The socket has been destroyed.
            if (this.stopped) return used;
          } else if (kind === EVENT.BODY) {
            if (start > MOST_EXTENSION_BYTES / 2) core.undecided('a long extension of a chunk');
            pieces.push(text.subarray(from + start, used));
          } else if (kind === EVENT.COMPLETE) {
            this.headerBytes = 0;
            track(this, false);
            if (this.headers.length > 0) yield this.flush();
            this.call(real.kOnMessageComplete);
            if (!bytes) return undefined;
          } else {
            return kind === EVENT.ERROR && !this.upgrades
              ? parseError(used, event[3], event[4])
              : bytes && used;
          }
        }
      }
      return undefined;
    }

    parseAtOnce(bytes) {
      const steps = this.parse(bytes);
      let step;
      do step = steps.next();
      while (!step.done);
      return step.value;
    }

    // Data comes straight from the socket.
    *consume(bytes) {
      const result = yield* this.parse(bytes);
      this.current = bytes;
      this.call(real.kOnExecute, result);
      this.current = undefined;
    }
  }

  function HTTPParser() {}

  Object.assign(HTTPParser.prototype, {
    initialize(type, resource, mostHeaderBytes, lenientFlags, connections) {
      this[STATE] = new Parser(this, type, resource, mostHeaderBytes, lenientFlags);
      this[STATE].connections = connections;
      track(this[STATE], true);
    },
    execute(bytes) {
      return this[STATE].parseAtOnce(bytes);
    },
    finish() {
      return this[STATE].parseAtOnce(undefined);
    },
    pause() {
      this[STATE].stopped = true;
    },
    resume() {
      this[STATE].stopped = false;
    },
    consume(handle) {
      const parser = this[STATE];
      parser.stream = handle[END];
      parser.stream.consumer = (bytes) => parser.consume(bytes);
    },
    unconsume() {
      const parser = this[STATE];
      if (parser.stream) parser.stream = parser.stream.consumer = undefined;
    },
    getCurrentBuffer() {
      return view(new Uint8Array(this[STATE].current));
    },
    remove() {
      if (this[STATE]) untrack(this[STATE]);
    },
    free() {
      if (this[STATE]) this[STATE].freed = true;
    },
    close() {},
    getAsyncId: () => context.SHARED_ID,
  });

  return { HTTPParser, ConnectionsList };
};
