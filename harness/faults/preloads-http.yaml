# Faults in HTTP and fetch: rule, name, and code that real Node preloads.

http-request-events:
  request-closes-before-its-response: |
    hastenEvent(require('http').ClientRequest, 'close', 'response');
  refused-request-never-closes: |
    onEvent(require('http').ClientRequest, 'close', function (emit) {
      if (this.res) emit();
    });
  request-closes-before-its-error: |
    hastenEvent(require('http').ClientRequest, 'close', 'error');
  empty-body-is-one-empty-chunk: |
    onEvent(require('http').IncomingMessage, 'end', function (emit) {
      if (!this.readableDidRead) this.emit('data', Buffer.alloc(0));
      emit();
    });
  information-is-swallowed: |
    dropEvent(require('http').ClientRequest, 'information');
  request-head-waits-for-end: |
    patch(require('http').ClientRequest.prototype, 'flushHeaders', () => {});
  trailers-come-after-end: |
    patch(require('http').IncomingMessage.prototype, '_addHeaderLines', function (real, ...args) {
      if (!this.complete) real(...args);
    });
  early-destroy-gives-no-error: |
    onEvent(require('http').ClientRequest, 'error', function (emit) {
      if (this.socket) emit();
    });
  request-destroy-loses-its-error: |
    patch(require('http').ClientRequest.prototype, 'destroy', (real) => real());
  request-ignores-its-signal: |
    const http = require('http');
    patch(http, 'get', (real, options, ...rest) => real({ ...options, signal: null }, ...rest));
  cut-response-ends-as-if-whole: |
    onEvent(require('http').IncomingMessage, 'aborted', function () {
      this.emit('end');
    });
  closed-response-is-always-complete: |
    onEvent(require('http').IncomingMessage, 'close', function (emit) {
      this.complete = true;
      emit();
    });

http-events-are-ticks:
  socket-is-assigned-in-an-immediate: |
    const http = require('http');
    patch(http.Agent.prototype, 'addRequest', (real, ...args) => setImmediate(real, ...args));
  response-closes-before-finish: |
    hastenEvent(require('http').ServerResponse, 'close', 'finish');
  response-finishes-in-an-immediate: |
    delayEvent(require('http').ServerResponse, 'finish', setImmediate);
  response-end-calls-back-a-tick-late: |
    const http = require('http');
    changeCallback(http.ServerResponse.prototype, 'end', (callback) => via(nextTick, callback));
  response-write-calls-back-at-once: |
    const http = require('http');
    changeCallback(http.ServerResponse.prototype, 'write', (callback) => void callback());
  write-to-ended-response-is-ignored: |
    patch(require('http').ServerResponse.prototype, 'write', function (real, ...args) {
      return this.writableEnded || real(...args);
    });
  request-finishes-before-it-is-sent: |
    hastenEvent(require('http').ClientRequest, 'finish', 'socket');
  request-closes-with-its-connection: |
    onEvent(require('http').IncomingMessage, 'close', function (emit) {
      if (this.method && !this.socket.destroyed) this.socket.once('close', emit);
      else emit();
    });
  bodiless-request-ends-unread: |
    onEvent(require('http').Server, 'request', (emit, req) => {
      emit();
      if (req.method === 'GET') req.resume();
    });
  http-server-closes-after-the-immediates: |
    delayEvent(require('http').Server, 'close', setImmediate);
  response-end-calls-back-from-poll: |
    const http = require('http');
    changeCallback(http.ServerResponse.prototype, 'end', (done) => () => fs.stat('.', done));

http-arrives-in-poll:
  handler-runs-in-a-microtask: |
    delayEvent(require('http').Server, 'request', queueMicrotask);
  handler-runs-in-an-immediate: |
    delayEvent(require('http').Server, 'request', setImmediate);
  response-is-reported-in-an-immediate: |
    onEvent(require('http').ClientRequest, 'response', (emit) => Boolean(setImmediate(emit)));
  request-is-complete-from-the-start: |
    onEvent(require('http').Server, 'request', (emit, req) => {
      req.complete = req.method === 'GET';
      emit();
    });
  unheard-request-body-is-dropped: |
    patch(require('http').IncomingMessage.prototype, 'push', function (real, chunk) {
      const unheard = this.method && chunk && this.listenerCount('data') === 0;
      return unheard || real(chunk);
    });
  connect-is-heard-with-the-response: |
    onEvent(require('http').ClientRequest, 'socket', function (emit, socket) {
      socket.on = (name, listener) => this.once('response', listener);
      emit();
      delete socket.on;
    });
  handler-throw-becomes-status-500: |
    onEvent(require('http').Server, 'request', (emit, req, res) => {
      try {
        emit();
      } catch {
        res.writeHead(500).end();
      }
    });
  one-request-per-iteration: |
    const http = require('http');
    onEvent(http.Server, 'request', (emit, req, res) => (res.socket ? emit() : setImmediate(emit)));
  request-finishes-with-its-response: |
    onEvent(require('http').ClientRequest, 'finish', function (emit) {
      this.once('response', emit);
    });

http-server-close:
  http-server-close-calls-back-in-a-tick: |
    const http = require('http');
    changeCallback(http.Server.prototype, 'close', (callback) => void nextTick(callback));
  close-all-connections-spares-busy-ones: |
    const http = require('http');
    http.Server.prototype.closeAllConnections = http.Server.prototype.closeIdleConnections;
  close-idle-connections-cuts-busy-ones: |
    const http = require('http');
    http.Server.prototype.closeIdleConnections = http.Server.prototype.closeAllConnections;

http-upgrade-hands-over:
  upgrade-listener-is-ignored: |
    dropListeners(require('http').Server, 'upgrade');
  unheard-upgrade-is-cut: |
    const http = require('http');
    onEvent(http.Server, 'request', (emit, req) => (req.headers.upgrade ? req.destroy() : emit()));
  upgrade-head-is-dropped: |
    onEvent(require('http').ClientRequest, 'upgrade', function (emit, res, socket) {
      for (const listener of this.listeners('upgrade')) listener(res, socket, Buffer.alloc(0));
    });
  upgraded-request-closes-with-its-socket: |
    onEvent(require('http').ClientRequest, 'close', function (emit) {
      if (this.upgradeOrConnect) this.socket.once('close', emit);
      else emit();
    });
  upgraded-socket-flows-unheard: |
    onEvent(require('http').Server, 'upgrade', (emit, req, socket) => {
      socket.resume();
      emit();
    });
  tunnel-also-gives-a-response: |
    onEvent(require('http').ClientRequest, 'connect', function (emit, res) {
      this.emit('response', res);
      emit();
    });

http-listener-takes-over:
  continue-is-never-sent: |
    patch(require('http').ServerResponse.prototype, 'writeContinue', () => {});
  check-continue-also-emits-request: |
    onEvent(require('http').Server, 'checkContinue', function (emit, req, res) {
      emit();
      this.emit('request', req, res);
    });
  client-error-listener-is-ignored: |
    dropListeners(require('http').Server, 'clientError');

http-agent-reuses-sockets:
  agent-ignores-max-sockets: |
    patch(require('http').Agent.prototype, 'addRequest', function (real, ...args) {
      this.maxSockets = Infinity;
      return real(...args);
    });
  pooled-socket-stays-referenced: |
    patch(require('http').Agent.prototype, 'keepSocketAlive', () => true);
  server-cannot-refuse-keep-alive: |
    patch(require('http').ServerResponse.prototype, 'setHeader', function (real, name, value) {
      return name === 'connection' ? this : real(name, value);
    });
  agent-destroy-spares-busy-sockets: |
    patch(require('http').Agent.prototype, 'destroy', function () {
      for (const socket of Object.values(this.freeSockets).flat()) socket.destroy();
    });

http-socket-is-freed-by-ticks:
  agent-queue-is-a-stack: |
    patch(require('http').Agent.prototype, 'addRequest', function (real, ...args) {
      real(...args);
      for (const queue of Object.values(this.requests)) queue.unshift(queue.pop());
    });
  agent-keeps-no-socket: |
    patch(require('http').Agent.prototype, 'keepSocketAlive', () => false);
  socket-is-freed-in-an-immediate: |
    const http = require('http');
    onEvent(http.Agent, 'free', (emit, socket) => (socket.bytesRead ? setImmediate(emit) : emit()));
  response-is-read-for-the-program: |
    onEvent(require('http').ClientRequest, 'response', function (emit, res) {
      if (this.agent.maxSockets === 1) nextTick(() => res.resume());
      return emit();
    });
  kept-request-closes-with-its-socket: |
    onEvent(require('http').ClientRequest, 'close', function (emit) {
      if (this.shouldKeepAlive && this.socket && !this.socket.destroyed) setImmediate(emit);
      else emit();
    });
  queued-response-finishes-before-its-turn: |
    patch(require('http').ServerResponse.prototype, 'end', function (real, ...args) {
      if (this.socket) return real(...args);
      const [, ...listeners] = this.listeners('finish');
      for (const listener of listeners) {
        this.off('finish', listener);
        nextTick(listener);
      }
      return real(...args);
    });

http-abort-follows-the-socket:
  request-destroy-reports-in-a-tick: |
    patch(require('http').ClientRequest.prototype, 'destroy', (real, error) =>
      real(error ?? Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' })),
    );
  abandoned-response-never-closes: |
    onEvent(require('http').ServerResponse, 'close', function (emit) {
      if (this.writableEnded) emit();
    });
  cut-upload-gives-no-error: |
    onEvent(require('http').IncomingMessage, 'error', function (emit) {
      if (!this.method) emit();
    });
  premature-close-has-no-code: |
    changeCallback(require('stream'), 'pipeline', (callback) => (error, ...rest) => {
      const lost = error?.code === 'ERR_STREAM_PREMATURE_CLOSE';
      callback(lost ? new Error('aborted') : error, ...rest);
    });

http-timeout-only-notifies:
  timeout-destroys-the-request: |
    onEvent(require('http').ClientRequest, 'timeout', function (emit) {
      emit();
      this.destroy();
    });
  unheard-server-timeout-does-nothing: |
    onEvent(require('http').Server, 'timeout', () => true);
  heard-server-timeout-cuts-the-socket: |
    onEvent(require('http').ServerResponse, 'timeout', (emit) => {
      emit();
      return false;
    });

fetch-resolves-with-the-head:
  fetch-waits-for-the-whole-body: |
    patch(globalThis, 'fetch', async (real, ...args) => {
      const response = await real(...args);
      return new Response(await response.arrayBuffer(), response);
    });
  fetch-rejects-an-error-status: |
    patch(globalThis, 'fetch', async (real, ...args) => {
      const response = await real(...args);
      if (!response.ok) throw new TypeError('fetch failed');
      return response;
    });
  network-error-is-a-response: |
    patch(globalThis, 'fetch', (real, ...args) =>
      real(...args).catch((error) => (error.cause ? Response.error() : Promise.reject(error))),
    );
  cut-body-reads-as-whole: |
    patch(Response.prototype, 'text', (real) =>
      real().catch((error) => (error.cause ? '' : Promise.reject(error))),
    );
  redirect-is-not-followed: |
    patch(globalThis, 'fetch', (real, url, init) => real(url, { ...init, redirect: 'manual' }));
  body-can-be-read-twice: |
    const texts = new WeakMap();
    patch(Response.prototype, 'text', function (real) {
      if (!texts.has(this)) texts.set(this, real());
      return texts.get(this);
    });

fetch-abort-rejects:
  fetch-hears-only-later-aborts: |
    patch(globalThis, 'fetch', (real, url, options) =>
      real(url, options?.signal?.aborted ? { ...options, signal: null } : options),
    );
  fetch-abort-loses-its-reason: |
    patch(globalThis, 'fetch', (real, url, options) =>
      real(url, options).catch((error) => {
        throw options?.signal?.aborted ? new DOMException('aborted', 'AbortError') : error;
      }),
    );
  aborted-body-stays-pending: |
    patch(Response.prototype, 'text', (real) =>
      real().catch((error) =>
        error.name === 'AbortError' ? new Promise(() => {}) : Promise.reject(error),
      ),
    );
  aborted-fetch-keeps-its-connection: |
    patch(globalThis, 'fetch', (real, url, { signal, ...options } = {}) => {
      const pending = real(url, options);
      return new Promise((resolve, reject) => {
        if (signal?.aborted) reject(signal.reason);
        signal?.addEventListener('abort', () => reject(signal.reason));
        pending.then(resolve, reject);
      });
    });

fetch-runs-on-sockets:
  fetch-resolves-in-an-immediate: |
    patch(globalThis, 'fetch', (real, ...args) => real(...args).then(sleeps.setImmediate));
  body-is-read-in-an-immediate: |
    patch(Response.prototype, 'text', (real) => real().then(sleeps.setImmediate));
