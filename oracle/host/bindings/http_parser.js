// Node's HTTP parser, over llhttp (engine/bindings/http.c). Source: src/node_http_parser.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { Resource, buffers, joined } = load('bindings/common');
const { ConnectionsList, track, untrack } = load('bindings/http/connections');

load('bindings/http/defaults');
load('bindings/http/fetch');

const { HTTP_EVENT: EVENT } = native;
const TEXTS_PER_CALL = 2 * 31; // The names and values of headers.
const LENIENT_FLAGS = 1023; // Those that our llhttp has.
const ALWAYS_ERRORS = ['HPE_INVALID_EOF_STATE', 'HPE_INVALID_METHOD', 'HPE_HEADER_OVERFLOW'];
const [SWITCHING, NO_CONTENT] = [101, 204];
const DECLARES_BODY = /transfer-encoding,|content-length,0*[1-9]/i;
const MOST_JOINED_BYTES = 65536;
const MOST_EXTENSION_BYTES = 16384;

const copyOf = (pieces) => buffers().from(joined(pieces).buffer);

// Older releases of llhttp take more than ours does.
const needStrictParser = (what) => core.facts.STRICT_HTTP || core.undecided(`${what} on this Node`);

function parseError(bytesParsed, code, reason) {
  if (!ALWAYS_ERRORS.includes(code)) needStrictParser('malformed HTTP');
  return Object.assign(new Error('Parse Error'), { bytesParsed, code, reason });
}

let joinsChunks = core.facts.JOINS_CHUNKS || (core.facts.MAY_JOIN_CHUNKS ? undefined : false);

// Whether the next chunk of a body goes to JavaScript together with those before it.
function canJoin(pieces, size) {
  joinsChunks ??= core.choose(2) === 0;
  return joinsChunks && pieces.reduce((sum, { length }) => sum + length, size) <= MOST_JOINED_BYTES;
}

module.exports = ({ HTTPParser: real, methods, allMethods = methods }) => {
  class HTTPParser extends Resource {
    initialize(type, resource, mostHeaderBytes, lenientFlags, connections) {
      if (!real.kLenientAll) core.undecided('HTTP on this Node');
      if (lenientFlags) needStrictParser('lenient parsing');
      if (lenientFlags & ~LENIENT_FLAGS) core.undecided('this kind of lenient parsing');
      this.isRequest = type === real.REQUEST;
      const name = this.isRequest ? 'HTTPINCOMINGMESSAGE' : 'HTTPCLIENTREQUEST';
      this.resource = context.capture(resource, name);
      this.mostHeaderBytes = mostHeaderBytes || library.require('http').maxHeaderSize;
      this.llhttp = native.httpParser(type, lenientFlags);
      this.connections = connections;
      this.headerBytes = 0;
      this.flushed = false; // Headers have gone through kOnHeaders, as all later ones then do.
      this.stopped = false; // It is paused, or a callback has thrown.
      this.upgrades = this.headersComplete = this.freed = false;
      track(this, true);
    }

    call(index, ...args) {
      const callback = this[index];
      if (typeof callback !== 'function') return 0;
      this.stopped = true;
      const result = context.run(this.resource, callback, this, args);
      this.stopped = false;
      return result;
    }

    // `texts` has the names and values that have not been handed on.
    takeHeaders() {
      return this.texts.splice(0).map((text, i) => (i % 2 ? text.replace(/[ \t]+$/, '') : text));
    }

    flush() {
      this.call(real.kOnHeaders, this.takeHeaders(), this.url);
      this.url = '';
      this.flushed = true;
    }

    head([, , major, minor, method, status, upgrade, keepAlive]) {
      const { flushed, isRequest, url } = this;
      if (isRequest && !allMethods[method]) core.undecided('this method of HTTP on this Node');
      const hasOddBody = status === NO_CONTENT && DECLARES_BODY.test(this.texts.join());
      if (hasOddBody || (status === SWITCHING && !upgrade)) needStrictParser('an odd response');
      const firstLine = isRequest
        ? [method, flushed ? undefined : url, undefined, undefined]
        : [undefined, undefined, status, this.status];
      const headers = flushed ? undefined : this.takeHeaders();
      this.upgrades = Boolean(upgrade);
      const args = [major, minor, headers, ...firstLine, this.upgrades, Boolean(keepAlive)];
      return Number(this.call(real.kOnHeadersComplete, ...args));
    }

    // Adds a piece of the first line or of a header. False if that is too much.
    addText(kind, piece) {
      const { texts } = this;
      if (kind === EVENT.URL) this.url += piece;
      else if (kind === EVENT.STATUS) this.status += piece;
      else if (texts.length % 2 === kind - EVENT.FIELD) texts.push(piece);
      else texts[texts.length - 1] += piece;
      // Some releases of llhttp refuse it.
      const emptyName = kind === EVENT.VALUE && !texts.at(-1) && texts.at(-2).toLowerCase();
      if (emptyName === 'transfer-encoding') core.undecided('an empty Transfer-Encoding');
      return (this.headerBytes += piece.length) < this.mostHeaderBytes;
    }

    // Gives the number of bytes used, or an error. It yields wherever Node uses MakeCallback, which
    // drains the queues when no JavaScript is below it.
    *parse(bytes) {
      if (this.stopped && bytes) core.undecided('more HTTP for a parser that has been stopped');
      const text = bytes && buffers().from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      const pieces = []; // Of the body.
      for (let used = 0, answer = 0; !this.stopped;) {
        const events = native.parseHttp(this.llhttp, text?.subarray(used), answer);
        const from = used;
        answer = 0;
        for (const event of events) {
          const [kind, end, start] = event;
          used = from + end;
          const joins = kind === EVENT.BODY && pieces.length > 0 && canJoin(pieces, end - start);
          if (pieces.length > 0 && !joins) yield this.call(real.kOnBody, copyOf(pieces.splice(0)));
          if (kind >= EVENT.URL && kind <= EVENT.VALUE) {
            if (kind === EVENT.FIELD && this.texts.length === TEXTS_PER_CALL) yield this.flush();
            const fits = this.addText(kind, text.latin1Slice(from + start, used));
            if (!fits) return parseError(used, 'HPE_HEADER_OVERFLOW', 'Header overflow');
          } else if (kind === EVENT.BEGIN) {
            if (this.freed) core.undecided('a message for a parser that has been freed');
            Object.assign(this, { texts: [], url: '', status: '', headersComplete: false });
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
            if (this.texts.length > 0) yield this.flush();
            this.call(real.kOnMessageComplete);
            if (!bytes) return undefined;
          } else {
            const fails = kind === EVENT.ERROR && !this.upgrades;
            return fails ? parseError(used, event[3], event[4]) : bytes && used;
          }
        }
      }
      return undefined;
    }

    // Without bytes, this is also `finish`.
    execute(bytes) {
      const steps = this.parse(bytes);
      let step;
      do step = steps.next();
      while (!step.done);
      return step.value;
    }

    // From now on data comes straight from the socket.
    consume(handle) {
      this.stream = handle;
      handle.consumer = (bytes) => this.parseRead(bytes);
    }

    *parseRead(bytes) {
      const result = yield* this.parse(bytes);
      this.current = bytes;
      this.call(real.kOnExecute, result);
      this.current = undefined;
    }

    unconsume() {
      if (this.stream) this.stream = this.stream.consumer = undefined;
    }
    getCurrentBuffer() {
      return copyOf([this.current]);
    }
    pause() {
      this.stopped = true;
    }
    resume() {
      this.stopped = false;
    }
    remove() {
      untrack(this);
    }
    free() {
      this.freed = true;
    }
    close() {}
  }

  HTTPParser.prototype.finish = HTTPParser.prototype.execute;
  return { HTTPParser, ConnectionsList };
};
