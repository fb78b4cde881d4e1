"""Seeded programs in which an HTTP server and its client act at random and print every event.

The client is `http.request`, `fetch`, or a socket that writes requests in pieces. Ladders of ticks
and microtasks, as in io_programs.py, show a callback that is one turn away from Node's.
"""

import json
from collections.abc import Callable
from random import Random

from io_programs import PRELUDE, Script

MEANWHILE = ["log($)", "setImmediate(say($))"]
REQUESTS = (
    "GET / HTTP/1.1\r\nHost: a\r\n\r\n",
    "GET /last HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n",
    "GET / HTTP/1.0\r\n\r\n",
    "HEAD / HTTP/1.1\r\nHost: a\r\nEmpty:\r\nPadded:  b \t\r\n\r\n",
    "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 4\r\n\r\nbody",
    "PUT / HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 1\r\n\r\nx",
    "POST / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n"
    "1\r\na\r\n2\r\nbc\r\n0\r\nTrailer: t\r\n\r\n",
    "GET / HTTP/1.1\r\nHost: a\r\n" + "Many: m\r\n" * 35 + "\r\n",
    "GET / HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: echo\r\n\r\nhead",
    "NOT HTTP\r\n\r\n",
)


def _program(random: Random, client: str) -> str:
    """The server closes every connection when the client calls `done`."""
    script = Script(random)
    script.labels = 100
    watched = script.watch("req", ("data", "end", "close", "aborted"))
    watched += script.watch("res", ("finish", "close", "prefinish"))
    script.actions += [*MEANWHILE, "req.resume()", "res.flushHeaders()", "res.write('a', say($))"]
    if random.random() < 0.25:
        script.actions.append(random.choice(["res.destroy()", "req.socket.end()"]))
    ending = random.choice(["res.end('z', say('ended'))", "res.end()"])
    ending = random.choice(["{}", "setImmediate(() => {})", "process.nextTick(() => {})"]).format(
        ending
    )
    return f"""{PRELUDE}
const http = require('http');
const done = () => {{ server.close(say('closed')); server.closeAllConnections(); }};
const server = http.createServer((req, res) => {{
log('request', req.method, req.url, req.rawHeaders.length, req.headers.padded, req.complete);
res.sendDate = false;
{watched}
{script.block(1)} {script.block(1)} {ending};
}}).on('upgrade', (req, socket, head) => {{
log('upgrade', head.length);
socket.on('error', say('upgraded error')).resume().end('bye');
}}).listen(0, '127.0.0.1', async () => {{
const {{ port }} = server.address();
const host = '{random.choice(["127.0.0.1", "127.0.0.1", "localhost"])}';
{client}
}});
"""


def requests(random: Random) -> str:
    def request(name: str, then: str) -> str:
        asking, hearing = Script(random), Script(random)
        hearing.labels = 200
        asked = asking.watch(name, ("finish", "close", "prefinish"))
        heard = hearing.watch("reply", ("data", "end", "close", "aborted"))
        asking.actions += [*MEANWHILE, f"{name}.write('b', say($))", f"{name}.flushHeaders()"]
        hearing.actions += MEANWHILE
        for script in (asking, hearing):
            if random.random() < 0.2:
                script.actions.append(f"{name}.destroy()")
        return f"""const {name} =
http.request({{ host, port, agent, method: 'POST' }}, (reply) => {{
log('response', reply.statusCode, {name}.reusedSocket, reply.complete);
{heard}
{hearing.block(1)} reply.resume();
}}).on('close', () => {{ {then} }});
{asked}
{asking.block(1)} {random.choice(["{}.end()", "setImmediate(() => {}.end('y'))"]).format(name)};"""

    agent = random.choice(["false", "undefined", "new http.Agent({ keepAlive: true })"])
    then = random.choice(["done();", request("second", "done();")])
    return _program(random, f"const agent = {agent};\n{request('first', then)}")


def fetches(random: Random) -> str:
    def fetch() -> str:
        abort = random.choice(["", "", "stop.abort();", "setImmediate(() => stop.abort());"])
        early, late = random.choice([(abort, ""), ("", abort)])
        options = random.choice(["", "method: 'POST', body: 'b'", "method: 'HEAD'"])
        reading = random.choice(
            ["log(await reply.text())", "for await (const part of reply.body ?? []) log(part)"]
        )
        return f"""try {{
const stop = new AbortController();
const asked = fetch(`http://${{host}}:${{port}}/`, {{ signal: stop.signal, {options} }});
{early}
const reply = await asked;
log('response', reply.status); ladder('head'); setImmediate(say('after head')); {late}
{reading}; ladder('body');
}} catch (error) {{ log(error.name, error.cause?.code); ladder('failed'); }}"""

    return _program(random, "\n".join(fetch() for _ in range(random.randint(1, 2))) + "done();")


def raw_requests(random: Random) -> str:
    text = "".join(random.choices(REQUESTS, k=random.randint(1, 3)))
    cut = random.choice([len(text), random.randrange(len(text))])
    last = random.choice(["end", "end", "end", "write"])
    return _program(
        random,
        f"""const c = net.connect(port, host, () => c.write({json.dumps(text[:cut])}));
c.on('data', (data) => log(JSON.stringify(String(data)))).on('error', say('c error'));
c.on('close', done).on('connect', () => setImmediate(() => setImmediate(() => {{
c.{last}({json.dumps(text[cut:])});
{"" if last == "end" else random.choice(["c.destroy();", "c.resetAndDestroy();"])}
}})));""",
    )


GENERATORS: dict[str, Callable[[Random], str]] = {
    "requests": requests,
    "fetches": fetches,
    "raw_requests": raw_requests,
}
