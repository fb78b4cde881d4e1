"""Forms for Node's library above the loop: streams, HTTP, contexts, warnings and signals."""

from loop_harness.fuzz.forms.template import Place, form, sheltered

# fmt: off
STREAMS = (
    sheltered("piped", 1, """
        const source$n = new stream.Readable({ read() {} });
        stream.pipeline(source$n, <<|new stream.PassThrough(), >>sink($ANSWER), () => $block);
        source$n.push('a');
        source$n.<<push(null)|push(null)|destroy(new Error('broken'))>>;"""),
    sheltered("finished", 0.6, """
        const output$n = sink($ANSWER).on('error', () => {});
        stream.finished(output$n, () => $block);
        output$n.<<end('a')|end()|destroy()>>;"""),
    sheltered("written", 0.8, """
        const output$n = sink($ANSWER).on('error', () => {});
        output$n.on('<<finish|error|close>>', () => $block);
        output$n.write('a', () => $block);
        output$n.<<end()|end('b')|write('b')|destroy()>>;"""),
    sheltered("transform", 0.7, """
        const transform$n = new stream.Transform({
          transform: (chunk, encoding, done) => <<done(|setImmediate(done, >>null, chunk),
          flush: <<(done) => done()|process.nextTick|setImmediate>>,
        });
        transform$n.on('<<data|finish|end|close>>', () => $block).resume().end('a');"""),
    sheltered("unopened", 0.3, """
        fs.createWriteStream(`${file}/absent$n`)
          .on('error', () => {})
          .on('<<error|close>>', () => $block)
          .end('a');"""),
    form("stdout", 0.8, "process.stdout.write('text $n\\n', () => $block);"),
    sheltered("line", 0.7, """
        const input$n = new stream.PassThrough();
        const lines$n = readline.createInterface({ input: input$n });
        lines$n.once('<<line|close|pause>>', () => $block);
        input$n.end('a\\nb<<\\n|>>');"""),
    sheltered("decoded", 0.3, """
        const decoder$n = new stringDecoder.StringDecoder('<<utf8|base64|utf16le>>');
        new stream.PassThrough().on('data', (chunk) => {
          console.log(decoder$n.write(chunk).length, decoder$n.end().length);
          $statements
        }).end(Buffer.from([97, 226, 130]));"""),
    sheltered("packed", 0.5, """
        const packer$n = zlib.<<createGzip|createDeflate>>().resume();
        packer$n.once('<<end|finish|close|data>>', () => $block);
        packer$n.<<write('text', |flush(>>() => $block);
        packer$n.end();"""),
)

WEB_STREAMS = (
    sheltered("pulled", 0.6, """
        new ReadableStream({
          pull(queue) {
            queue.<<close()|error(1)>>;
            $statements
          },
        }).getReader().<<read()|closed>>.catch(() => {}).then(() => $block);"""),
    sheltered("pipeTo", 0.6, """
        new ReadableStream({ start: (queue) => queue.close(queue.enqueue('a')) })
          <<|.pipeThrough(new TransformStream())>>
          .pipeTo(new WritableStream({ write: () => $PROMISE }))
          .catch(() => {})
          .then(() => $block);"""),
    sheltered("writer", 0.4, """
        const writer$n = new WritableStream({ write: () => $PROMISE }).getWriter();
        writer$n.write('a').catch(() => {}).then(() => $block);
        writer$n.<<close|abort>>().catch(() => {}).then(() => $block);"""),
)

HTTP = (
    sheltered("http", 1.2, """
        const server$n = http.createServer((req, res) => {
          server$n.close();
          <<res.on('finish'|res.on('close'|req.resume().on('end'>>, () => $block);
          <<res.end('a')|res.end()|setImmediate(() => res.end('a'))>>;
        }).listen(0, '127.0.0.1', () => {
          http.get(addressOf(server$n), (res) => res.resume())
            .on('<<response|socket|finish|close>>', () => $block);
        });"""),
    sheltered("reused", 0.5, """
        const server$n = http.createServer((req, res) => res.end('a'));
        server$n.listen(0, '127.0.0.1', () => {
          const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
          const options = { ...addressOf(server$n), agent };
          http.get(options, (res) => res.resume().on('end', () => $block));
          http.get(options, (res) => res.resume().on('end', () => {
            agent.destroy();
            server$n.close();
          })).on('<<response|socket>>', () => $block);
        });"""),
    sheltered("cut", 0.6, """
        let request$n;
        const server$n = http.createServer((req, res) => {
          server$n.close();
          res.on('close', () => $block);
          <<request$n.destroy()|req.socket.destroy()|request$n.setTimeout(2)|res.setTimeout(2)>>;
        }).listen(0, '127.0.0.1', () => {
          request$n = http.get(addressOf(server$n))
            .on('timeout', () => request$n.destroy())
            .on('error', () => {})
            .on('<<error|close>>', () => $block);
        });"""),
    sheltered("upgrade", 0.4, """
        const server$n = http.createServer().on('upgrade', (req, peer) => {
          server$n.close();
          peer.resume().end('HTTP/1.1 101 OK\\r\\nConnection: upgrade\\r\\nUpgrade: a\\r\\n\\r\\n');
          $statements
        }).listen(0, '127.0.0.1', () => {
          http.get({ ...addressOf(server$n), headers: { connection: 'upgrade', upgrade: 'a' } })
            .on('upgrade', (res, socket) => socket.resume().end())
            .on('<<upgrade|close>>', () => $block);
        });"""),
    sheltered("fetched", 0.7, """
        const server$n = http.createServer((req, res) => {
          server$n.close();
          <<res.writeHead(200, { connection: 'close' }).end('a')|req.socket.destroy()>>;
          $statements
        }).listen(0, '127.0.0.1', () => {
          fetch(`http://127.0.0.1:${server$n.address().port}/`)
            .then((response) => <<response.text()|response.status>>, () => {})
            .then(() => $block);
        });"""),
)

CONTEXTS = (
    form("context", 1.5, "storage.run('store $n', () => $block);"),
    form("store", 12, "console.log(storage.getStore());", after="storage.run"),
    form("scope", 0.4, """
        const resource$n = new asyncHooks.AsyncResource('task');
        <<setImmediate|process.nextTick>>(() => resource$n.runInAsyncScope(() => $block));"""),
    sheltered("published", 0.4, """
        const topic$n = diagnostics.channel('topic $n');
        if (!topic$n.hasSubscribers) topic$n.subscribe(() => $block);
        topic$n.publish({});"""),
    sheltered("traced", 0.3, """
        const trace$n = diagnostics.tracingChannel('trace $n');
        if (!trace$n.end.hasSubscribers) {
          trace$n.end.subscribe(() => {});
          trace$n.<<asyncStart|asyncEnd>>.subscribe(() => $block);
        }
        trace$n.tracePromise(async () => <<null|new Promise(setImmediate)>>)
          .then(() => $block);"""),
)

PROCESS = (
    sheltered("warning", 0.6, """
        process.once('warning', () => $block);
        process.emitWarning('careful');"""),
    sheltered("signal", 0.7, """
        const signal$n = '<<SIGHUP|SIGUSR2>>';
        process.once(signal$n, () => $block);
        process.kill(process.pid, signal$n);"""),
    sheltered("broadcast", 0.7, """
        const sender$n = new BroadcastChannel('news $n');
        const receiver$n = new BroadcastChannel('news $n');
        receiver$n.onmessage = () => {
          receiver$n.close();
          $statements
        };
        sender$n.postMessage(1);
        sender$n.<<close|unref>>();"""),
    form("overlapping", 0.5, """
        import('./_fuzz-sleeps.mjs').catch(() => {}).then(() => $block);
        import('./_fuzz-sleeps.mjs').catch(() => {}).then(() => $block);"""),
    form("text", 0.2,
         "console.log(new URL('../b', 'file:///a/').pathname, path.isAbsolute(os.tmpdir()));",
         Place.TOP),
)
# fmt: on

FORMS = STREAMS + WEB_STREAMS + HTTP + CONTEXTS + PROCESS
