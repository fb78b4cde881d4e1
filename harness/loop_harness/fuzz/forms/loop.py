"""Forms for the loop itself: timers, promises, the process, the pool, handles and modules."""

from loop_harness.fuzz.forms.template import Place, form, sheltered

# fmt: off
TIMERS = (
    form("timeout", 12, "$HOLDsetTimeout(() => $block, $DELAY);"),
    form("interval", 2.5, """
        let laps$n = 0;
        const interval$n = $HOLDsetInterval(() => {
          if (++laps$n >= <<2|2|3>>) clearInterval(interval$n);
          $statements
        }, $DELAY);"""),
    form("clear", 3, "clearTimeout(timer);", after="timer ="),
    form("refresh", 4,
         "if (timer && refreshes++ < 2) timer.refresh();", after="timer ="),
    form("unref", 1.5, "$HOLDsetTimeout(() => $block, $DELAY).unref();"),
    form("ref", 2, "if (timer) timer.<<unref|ref>>();", after="timer ="),
    form("held", 1, "if (timer) console.log(timer.hasRef());", after="timer ="),
    form("immediate", 10, "$QUEUEsetImmediate(() => $block);"),
    form("clear", 3, "clearImmediate(immediate);", after="immediate ="),
    form("unref", 1.2, "$QUEUEsetImmediate(() => $block).unref();"),
    form("ref", 1.5, "if (immediate) immediate.<<unref|ref>>();",
         after="immediate ="),
    form("stall", 4, "sleep($STALL);"),
    form("stall", 0.7, "spin($STALL);"),
)

PROMISES = (
    form("tick", 7, "process.nextTick(() => $block);"),
    form("microtask", 2, "queueMicrotask(() => $block);"),
    form("then", 5, "Promise.resolve()<<||.then()|.finally(() => {})>>"
         ".then(() => $block);"),
    form("adopted", 1, "<<new Promise((resolve) => resolve(Promise.resolve()))"
         "|Promise.all([1, Promise.resolve()])|Promise.race([1])"
         "|Promise.resolve({ then: (resolve) => resolve() })>>.then(() => $block);"),
    form("settled", 0.4, "Promise.<<allSettled|any>>([Promise.reject(1), 2]).then(() => $block);"),
    form("next", 0.5, """
        const items$n = pair();
        items$n.next();
        items$n.<<next()|return()|return(Promise.resolve())>>.then(() => $block);"""),
    form("caught", 0.7, "Promise.reject(1)<<|.then()>>.catch(() => $block);"),
    form("awaited", 3, """
        (async () => {
          await <<null|Promise.resolve()|(async () => Promise.resolve())()>>;
          $statements
        })();"""),
    form("iterated", 1.2, """
        (async () => {
          for await (const item of <<pair()|pair()|[1, Promise.resolve(2)]>>) {
            console.log('item', item);
            <<break;|return;|continue;|if (item === 2) break;>>
          }
          $statements
        })();"""),
)

PROCESS = (
    form("throw", 10, "throw new Error('thrown');", Place.LAST, after="process.on"),
    form("exit", 0.3, "process.exit(<<0|3>>);", Place.LAST),
    form("code", 0.2, "process.exitCode = 4;"),
    form("uncaught", 0.5,
         "process.once('uncaughtException', () => $block);", Place.TOP, abrupt=False),
    form("unhandled", 1,
         "process.once('unhandledRejection', () => $block);", Place.TOP),
    form("handled", 10,
         "process.once('rejectionHandled', () => $block);", Place.TOP, after="rejected.catch"),
    form("report", 6,
         "process.on('unhandledRejection', () => console.log('unhandled'));", Place.TOP,
         after="rejected ="),
    form("reject", 4, "rejected = Promise.reject(1);", after="process.on"),
    form("late", 10,
         "if (rejected) rejected.catch(() => $block);", after="rejected ="),
    form("beforeExit", 1.5, "process.once('beforeExit', () => $block);"),
    sheltered("exit", 1, "process.once('exit', () => $block);"),
)

EVENTS = (
    sheltered("listener", 0.6, "emitter.once('event', () => $block);"),
    sheltered("once", 0.6,
              "EventEmitter.once(emitter, 'event').then(() => $block);"),
    sheltered("heard", 0.3, """
        (async () => {
          for await (const event of EventEmitter.on(emitter, 'event')) break;
          $statements
        })();"""),
    form("emit", 12, "emitter.emit('event');", after="emitter"),
    form("dispatched", 0.6, """
        const target$n = new EventTarget();
        target$n.addEventListener('event', () => $block);
        target$n.dispatchEvent(new Event('event'));"""),
    form("aborted", 0.6, "controller.signal.addEventListener('abort', () => $block);"),
    form("abort", 10, "controller.abort();", after="controller"),
    form("signal", 0.4,
         "signals.push(AbortSignal.timeout(<<1|2|5>>));\n"
         "signals[signals.length - 1].addEventListener('abort', () => $block);"),
    form("slept", 1.5,
         "later.<<setImmediate()|setTimeout(1)|setTimeout(3)>>.then(() => $block);"),
    form("slept", 0.7, """
        later.<<setTimeout(2, |setImmediate(>>null, { signal: controller.signal })
          .catch((error) => console.log(error.name))
          .then(() => $block);"""),
    form("lap", 0.3, """
        (async () => {
          for await (const lap of later.setInterval(<<1|3>>)) break;
          $statements
        })();"""),
    form("promisified", 0.5,
         "util.promisify(<<setImmediate|setTimeout|process.nextTick>>)().then(() => $block);"),
    form("rejects", 0.2,
         "assert.rejects(Promise.reject(new Error('thrown'))).then(() => $block);"),
    form("text", 0.2,
         "console.log(Buffer.from(path.join('a', '..', 'b')).toString('hex'));"),
)

POOL = (
    form("stat", 4, "fs.<<stat|stat|access>>($PATH, () => $block);"),
    form("read", 1.5, "fs.readFile($PATH, () => $block);"),
    form("write", 0.6, "fs.<<writeFile|appendFile>>(`${file}/absent$n`, 'a', () => $block);"),
    form("closed", 0.5, "fs.open(file, 'r', (error, fd) => fs.close(fd, () => $block));"),
    form("sync", 0.3, "fs.<<statSync|readFileSync>>(file);"),
    form("file", 1.5,
         "fs.promises.<<stat|stat|readFile>>(file).then(() => $block);"),
    sheltered("stream", 0.8,
              "fs.createReadStream(file).on('<<open|data|end|close>>', () => $block).resume();"),
    sheltered("stream", 0.3,
              "fs.createReadStream($PATH).on('error', () => {}).on('close', () => $block)"
              ".<<destroy|resume>>();"),
    sheltered("chunk", 0.3, """
        (async () => {
          for await (const chunk of fs.createReadStream(file)) <<break|continue>>;
          $statements
        })();"""),
    form("crypto", 1,
         "crypto.<<randomBytes(4|pbkdf2('a', 'b', 1, 8, 'sha256'|randomBytes(0>>, () => $block);"),
    sheltered("zlib", 0.5, "zlib.<<gzip|deflate>>('text', () => $block);"),
    form("lookup", 0.6, "dns.lookup('<<localhost|127.0.0.1>>', () => $block);"),
    form("pool", 0.7, "process.env.UV_THREADPOOL_SIZE = '<<1|2>>';", Place.TOP),
)

HANDLES = (
    form("message", 2, """
        const channel$n = new MessageChannel();
        channel$n.port1.once('message', () => {
          channel$n.port<<1|2>>.close();
          $statements
        });
        channel$n.port2.postMessage(1);"""),
    sheltered("port", 1, """
        const channel$n = new MessageChannel();
        channel$n.port2.on('message', (turn) => channel$n.port2.postMessage(turn + 1));
        channel$n.port1.on('message', (turn) => {
          if (turn < <<1|3>>) channel$n.port1.postMessage(turn + 1);
          else channel$n.port1.close();
          $statements
        });
        channel$n.port<<1|2>>.on('close', () => $block);
        channel$n.port1.postMessage(0);"""),
    sheltered("unheld", 0.5, """
        const channel$n = new MessageChannel();
        channel$n.port1.on('message', () => $block);
        channel$n.port1.unref();
        channel$n.port2.postMessage(1);"""),
    sheltered("datagram", 0.6, """
        const socket$n = dgram.createSocket('udp4').bind(0, '127.0.0.1', () => {
          socket$n.send('a', socket$n.address().port, '127.0.0.1', () => $block);
        }).on('message', () => socket$n.close(() => $block));"""),
    sheltered("server", 0.6, """
        const server$n = net.createServer().listen(0, '127.0.0.1', () => {
          server$n.close(() => $block);
          $statements
        });"""),
    sheltered("socket", 1.2, """
        const server$n = net.createServer((peer) => {
          server$n.close();
          peer.on('error', () => {}).on('<<close|finish|end>>', () => $block).resume().end('a');
        }).listen(0, '127.0.0.1', () => {
          net.connect(server$n.address().port, '127.0.0.1')
            .on('<<close|connect|data|end|finish>>', () => $block)
            .resume();
        });"""),
    sheltered("socket", 0.6, """
        const server$n = net.createServer((peer) => {
          server$n.close();
          peer.on('close', () => $block).destroy();
        }).listen(0, '127.0.0.1', () => {
          const client = net.connect(server$n.address().port, '127.0.0.1', () => {
            client.<<destroy|end>>();
            $statements
          }).on('close', () => $block).resume();
        });"""),
)

MODULES = (
    form("resumed", 4,
         "await <<null|Promise.resolve()|new Promise(setImmediate)"
         "|new Promise((resolve) => setTimeout(resolve, 2))>>;\n$statements", Place.TOP,
         abrupt=False),
    form("import", 1, "import './_fuzz-module.mjs';", Place.TOP),
    form("import", 0.7, "import './_fuzz-awaits.mjs';", Place.TOP),
    form("imported", 1,
         "import('<<path|./_fuzz-module.mjs>>').then(() => $block);"),
    form("require", 0.5, "require('./_fuzz-script.js');"),
)
# fmt: on

FORMS = TIMERS + PROMISES + PROCESS + EVENTS + POOL + HANDLES + MODULES

# It opens many programs, because only one that listens to the process is given throws.
SURVIVE = form(
    "survive",
    0,
    "process.on('uncaughtException', () => console.log('uncaught'));",
    Place.TOP,
)
