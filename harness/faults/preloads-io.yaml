# Faults in files, the pool, ports and sockets: rule, name, and code that real Node preloads.

check-before-next-timers:
  stat-reports-in-an-immediate: |
    fileCallbacks(['stat'], setImmediate);
  read-file-reports-in-an-immediate: |
    fileCallbacks(['readFile'], setImmediate);
  write-file-reports-in-an-immediate: |
    fileCallbacks(['writeFile'], setImmediate);
  readdir-reports-in-an-immediate: |
    fileCallbacks(['readdir'], setImmediate);
  access-reports-in-an-immediate: |
    fileCallbacks(['access'], setImmediate);
  stat-reports-in-a-timer: |
    fileCallbacks(['stat'], setTimeout);
  fs-promise-resumes-in-an-immediate: |
    patch(fs.promises, 'readFile', (real, ...args) => real(...args).then(sleeps.setImmediate));

drain-after-io:
  stat-reports-in-a-microtask: |
    fileCallbacks(['stat'], queueMicrotask);
  read-file-reports-in-a-microtask: |
    fileCallbacks(['readFile'], queueMicrotask);
  write-file-reports-in-a-microtask: |
    fileCallbacks(['writeFile'], queueMicrotask);
  pbkdf2-reports-in-a-microtask: |
    patch(require('crypto'), 'pbkdf2', (real, ...args) =>
      real(...args.slice(0, -1), via(queueMicrotask, args.at(-1))),
    );
  file-calls-report-in-a-microtask: |
    fileCallbacks(['access', 'lstat', 'readFile', 'readdir', 'stat', 'writeFile'], queueMicrotask);

pool-completion-order:
  stat-callbacks-reversed: |
    const stack = [];
    patch(fs, 'stat', (real, path, fn) => {
      stack.push(fn);
      real(path, (...args) => stack.pop()(...args));
    });

sockets-report-in-poll:
  socket-data-arrives-in-an-immediate: |
    patch(require('net').Socket.prototype, 'push', (real, chunk) =>
      Boolean(setImmediate(real, chunk)),
    );

lookups-use-half-the-pool:
  second-lookup-overtakes-the-first: |
    const stack = [];
    patch(require('dns'), 'lookup', (real, ...args) => {
      stack.push(args.pop());
      return real(...args, (...results) => stack.pop()(...results));
    });

pool-trips:
  read-file-is-one-job: |
    patch(fs, 'readFile', (real, ...args) =>
      fs.existsSync(args[0])
        ? fs.stat(args[0], () => args.at(-1)(null, fs.readFileSync(...args.slice(0, -1))))
        : real(...args),
    );

pool-has-four-workers:
  pool-has-eight-workers: |
    process.env.UV_THREADPOOL_SIZE = '8';
    fs.stat('.', () => {});

port-empties-its-queue:
  message-is-posted-in-an-immediate: |
    patch(MessagePort.prototype, 'postMessage', (real, value) => {
      return setImmediate(real, structuredClone(value));
    });

port-close-reaches-peer-by-message:
  port-closes-in-an-immediate: |
    patch(MessagePort.prototype, 'close', (real, ...args) => void setImmediate(real, ...args));

stream-events-are-ticks:
  server-closes-in-an-immediate: |
    patch(require('net').Server.prototype, 'close', function (real, ...args) {
      setImmediate(real, ...args);
      return this;
    });
  write-reports-in-an-immediate: |
    patch(require('net').Socket.prototype, 'write', (real, data, ...rest) =>
      real(data, ...rest.map((each) => via(setImmediate, each))),
    );

io-calls-back-when-done:
  stat-is-synchronous-in-a-tick: |
    patch(fs, 'stat', (real, path, fn) =>
      fs.existsSync(path) ? nextTick(fn, null, fs.statSync(path)) : real(path, fn),
    );

messages-arrive-in-order:
  messages-reversed: |
    const stack = [];
    patch(MessagePort.prototype, 'postMessage', (real, value) => {
      stack.push(() => real(value));
      nextTick(() => stack.pop()());
    });

streams-wait-until-asked:
  pause-does-nothing: |
    require('stream').Readable.prototype.pause = function () {
      return this;
    };
  cork-does-nothing: |
    require('stream').Writable.prototype.cork = () => {};
