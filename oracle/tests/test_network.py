"""Sockets, HTTP and fetch: against real Node, and at the edges of what is known."""

import json
import shutil
import subprocess
from random import Random

import pytest
from http_programs import GENERATORS

from loop_harness import layout

NODE = shutil.which("node")
PRELUDE = """const net = require('net'), http = require('http'), host = '127.0.0.1';
const serve = (server, then) => server.listen(0, host, () => then(server.address().port, server));
"""


@pytest.fixture(scope="module")
def node_profile(loop_oracle, tmp_path_factory):
    """HTTP changes between minor versions, so the oracle gets this Node's own library."""
    script = "`${process.versions.node}+uv${process.versions.uv}`"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        assert loop_oracle("library", NODE).returncode == 0
        yield subprocess.check_output([NODE, "-p", script], text=True).strip()


@pytest.fixture
def is_legal(loop_oracle, node_profile):
    """Runs a program for real, and gives the oracle's judgement of what came out."""

    def judge(runtime, program):
        run = subprocess.run([runtime, program], capture_output=True, text=True, timeout=60)
        profile = ("--profile", node_profile) if runtime == NODE else ()
        options = ("--stdout", "-", "--exit-code", run.returncode, "--json", *profile)
        return json.loads(loop_oracle("check", program, *options, input=run.stdout).stdout)["legal"]

    return judge


def outcomes(answer):
    return sorted((order["stdout"], order["exit_code"]) for order in answer["orders"])


@pytest.mark.parametrize("kind", GENERATORS)
def test_generated_programs_are_legal(kind, is_legal, write):
    for seed in range(4):
        program = write(f"{seed}.js", GENERATORS[kind](Random(seed)))
        assert is_legal(NODE, program), program.read_text()
    assert is_legal(layout.built("loop-uv"), program), program.read_text()


ONE_OUTCOME = {
    "the server drains after a piece of the body": """
        serve(http.createServer((request, response) => {
          process.nextTick(() => log('tick', request.complete));
          request.resume().on('end', () => response.end());
        }), (port, server) => net.connect(port, host).resume().on('close', () => server.close())
          .end('POST / HTTP/1.0\\r\\nContent-Length: 1\\r\\n\\r\\nx'));""",
    "a destroyed socket stops the parser": """
        serve(http.createServer((request) => {
          request.on('error', () => log(request.complete)).socket.destroy();
        }), (port, server) => http.get({ port, host }).on('error', () => server.close()));""",
    "a parse error has llhttp's code and place": """
        serve(http.createServer().on('clientError', (error, socket) => {
          log(error.code, error.reason, error.bytesParsed, error.rawPacket.length);
          socket.destroy();
        }), (port, server) => net.connect(port, host).on('close', () => server.close())
          .resume().write('GOT / HTTP/1.1\\r\\n\\r\\n'));""",
    "an agent uses its socket and a parser again": """
        const agent = new http.Agent({ keepAlive: true });
        serve(http.createServer((_, response) => response.end()), (port, server) => {
          const get = (then) => http.get({ port, host, agent }, (got) => then(got.resume().req));
          get(({ parser, socket }) => socket.once('free', () => get((second) => {
            log(second.reusedSocket, second.parser === parser);
            server.close();
          })));
        });""",
    "two requests at once": """
        serve(http.createServer((request, response) => response.end(request.url)),
          async (port, server) => {
            const get = (path) => new Promise((done) =>
              http.get({ port, path }, (reply) => reply.setEncoding('utf8').on('data', done)));
            log(await Promise.all([get('/a'), get('/b')]));
            server.close();
          });""",
    "fetch follows a redirect": """
        serve(http.createServer(({ url }, response) =>
          response.writeHead(url === '/' ? 302 : 200, { location: '/b' }).end(url)),
          async (port, server) => {
            const reply = await fetch(`http://localhost:${port}/`);
            for await (const piece of reply.body) log(reply.redirected, piece);
            server.close();
          });""",
    "a reset reaches the peer": """
        serve(net.createServer((peer) => peer.on('data', () => peer.resetAndDestroy())),
          (port, server) => net.connect(port, host).on('error', (error) => {
            log(error.message);
            server.close();
          }).write('x'));""",
    "a read after the end finds the end again": """
        serve(http.createServer().on('connection', (peer) => peer.on('end', () => {
          log(peer.remoteAddress, peer.localPort > 0);
          peer.pause().resume();
        })), (port, server) => net.connect(port, host).end().on('close', () => server.close()));""",
    "a server on localhost is found by that name": """
        const server = net.createServer((peer) => peer.end('hi')).listen(0, 'localhost', () =>
          net.connect(server.address().port).on('data', (data) => log(data, !server.close())));""",
    "a connected datagram socket": """
        const [a, b] = [0, 1].map(() => require('dgram').createSocket('udp4'));
        a.bind(0, host, () => b.connect(a.address().port, host, () => b.send('hi')));
        a.on('message', (data, { address, port }) => {
          log(data, address, port === b.address().port);
          a.close();
          b.close();
        });""",
}


@pytest.mark.parametrize("name", ONE_OUTCOME)
def test_the_one_outcome_is_nodes(name, ask, write, node_profile):
    source = PRELUDE + ONE_OUTCOME[name]
    real = write("real.js", "const log = console.log;" + source)
    printed = subprocess.check_output([NODE, real], text=True, timeout=60)
    answer = ask("orders", source, "--profile", node_profile)
    assert printed
    assert outcomes(answer) == [(printed, 0)]
    if "http." in ONE_OUTCOME[name]:
        assert (answer["verdict"], answer["complete"]) == ("dependable", False)
    else:
        assert answer["verdict"] == "guaranteed"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("require('dns').lookup('example.invalid', () => {})", "example.invalid"),
        ("net.connect(80, 'example.invalid')", "example.invalid"),
        ("net.connect(8080, '192.0.2.1')", "192.0.2.1"),
        ("fetch('http://192.0.2.1:8080/').catch(log)", "192.0.2.1"),
        ("new net.Socket({ fd: 42 })", "on a descriptor"),
        ("net.connect(5432, host)", "what else listens"),
        ("net.createServer().listen(80)", "low port"),
        ("log(net.createServer().listen(0).unref().address().port)", "port"),
        ("net.connect(1, 'localhost').on('error', (error) => log(error.name))", "localhost"),
        (
            "serve(http.createServer((_, response) => response.end()), (port) =>"
            " http.get({ port, host }, (reply) => process.exit(log(reply.headers.date))))",
            "depends on",
        ),
    ],
)
def test_what_cannot_be_known_is_undecided(ask, source, cause):
    answer = ask("orders", PRELUDE + source)
    assert answer["verdict"] == "undecided"
    assert cause in answer["cause"]["message"]


@pytest.mark.parametrize("name", ["Error", "AggregateError"])
def test_localhost_may_have_one_address_or_two(ask, name):
    source = PRELUDE + "net.connect(1, 'localhost').on('error', (error) => log(error.name))"
    assert ask("check", source, output=f"{name}\n")["legal"]


def test_every_localhost_refuses_with_the_same_code(ask):
    source = PRELUDE + "net.connect(1, 'localhost').on('error', (error) => log(error.code))"
    answer = ask("orders", source)
    assert (answer["verdict"], outcomes(answer)) == ("dependable", [("ECONNREFUSED\n", 0)])


def test_a_large_write_can_be_checked_but_not_listed(ask, is_legal, write):
    source = f"""{PRELUDE} let total = 0;
    serve(net.createServer((peer) => peer.on('data', (data) => (total += data.length))),
      (port, server) => net.connect(port, host).end(Buffer.alloc(200000))
        .on('close', () => server.close(() => console.log(total))));"""
    program = write("large.js", source)
    assert is_legal(NODE, program)
    assert is_legal(layout.built("loop-uv"), program)
    assert ask("check", source, output="0\n")["legal"] is None
    assert "large write" in ask("orders", source)["cause"]["message"]


def test_a_write_to_a_peer_that_has_gone_fails_in_the_end(is_legal, write):
    source = f"""{PRELUDE}
    serve(net.createServer((peer) => peer.destroy()), (port, server) => {{
      const client = net.connect({{ port, host, allowHalfOpen: true }}).resume();
      const write = () => client.write('x', (error) => error || setImmediate(write));
      client.on('end', write).on('error', (error) => console.log(error.message, !server.close()));
    }});"""
    assert is_legal(NODE, write("gone.js", source))


SLOW_REPLY = """serve(http.createServer((_, response) => setTimeout(() => response.end(), %d)),
  (port, server) => http.get({ port, host }, (reply) => reply.resume().on('end', () => {
    log('end');
    server.close();
  })).on('timeout', say('timeout')));"""


@pytest.mark.parametrize(("reply_ms", "printed"), [(1, "end\n"), (6000, "timeout\nend\n")])
def test_a_default_timeout_fires_if_the_program_lasts(ask, reply_ms, printed):
    answer = ask("orders", PRELUDE + SLOW_REPLY % reply_ms)
    assert (answer["verdict"], outcomes(answer)) == ("dependable", [(printed, 0)])


def test_a_stall_can_use_up_a_default_timeout(ask):
    source, output, patient = PRELUDE + SLOW_REPLY % 1, "timeout\nend\n", ("--time-limit", 60)
    stalled = ask("check", source, *patient, output=output)
    assert stalled["legal"]
    for command in ("orders", "verify"):
        answer = ask(command, source)
        assert 100 < answer["margin_ms"] <= stalled["delay_ms"]
    assert ask("check", source, "--elapsed", "100", *patient, output=output)["legal"] is False
    assert ask("check", source, "--elapsed", "5100", *patient, output=output)["legal"]


def test_a_tolerance_of_seconds_lists_the_default_timeouts(ask):
    answer = ask("orders", PRELUDE + SLOW_REPLY % 1, "--tolerance", 2000, "--time-limit", 60)
    assert ("timeout\nend\n", 0) in outcomes(answer)


def test_what_no_timeout_gives_is_still_illegal(ask):
    source = """const server = http.createServer((_, response) => response.end('hi'));
    serve(server, async (port) => {
      const reply = await fetch(`http://${host}:${port}`);
      log('head');
      log(await reply.text(), !server.close());
    });"""
    answer = ask("check", PRELUDE + source, "--time-limit", 60, output="head\nho false\n")
    assert (answer["legal"], answer["first_bad_line"]) == (False, 2)


def test_a_server_without_requests_has_no_timeout(ask):
    source = "serve(http.createServer(), (_, server) => server.close(say('closed')))"
    assert ask("orders", PRELUDE + source)["verdict"] == "guaranteed"


@pytest.mark.parametrize(
    ("printed", "verdict"),
    [
        ("a === b", "undecided"),
        ("a.startsWith('Mon')", "undecided"),
        ("/Jan/.test(a)", "undecided"),
        ("a.length, b.length, new Date(a) > 0", "dependable"),
    ],
)
def test_the_date_header_cannot_be_known(ask, printed, verdict):
    source = """serve(http.createServer((_, response) => response.end()), async (port, server) => {
      const date = () => new Promise((done) => http.get({ port, host }, (reply) =>
        reply.resume().on('end', () => done(reply.headers.date))));
      const [a, b] = [await date(), await date()];
      server.close(() => log(%s));
    });"""
    assert ask("orders", PRELUDE + source % printed)["verdict"] == verdict


def test_a_raw_response_cannot_be_searched_for_a_date(ask):
    source = """serve(http.createServer((_, response) => response.end()), (port) =>
      net.connect(port, host).end('GET / HTTP/1.0\\r\\n\\r\\n')
        .on('data', (raw) => process.exit(log(`${raw}`.includes('%s')))));"""
    assert ask("orders", PRELUDE + source % "Jan")["verdict"] == "undecided"
    assert ask("orders", PRELUDE + source % "200 OK")["orders"][0]["stdout"] == "true\n"


def test_an_idle_connection_ends_by_its_default_timeout(ask):
    source = """const server = http.createServer((_, response) => {
      response.end();
      server.close(say('closed'));
    });
    serve(server, (port) => http.get({ port, host }));"""
    assert outcomes(ask("orders", PRELUDE + source)) == [("closed\n", 0)]


def test_the_server_gives_up_on_a_request_that_never_ends(ask):
    source = """serve(http.createServer(), (port, server) => net.connect(port, host)
      .on('data', (data) => log(String(data).slice(0, 12), !server.close())).write('GET /'));"""
    assert ask("check", PRELUDE + source, output="HTTP/1.1 408 false\n")["legal"]


def test_a_server_that_is_never_closed_waits_for_ever(ask):
    source = """serve(http.createServer((_, response) => response.end('hi')),
      async (port) => log(await (await fetch(`http://${host}:${port}`)).text()));"""
    answer = ask("orders", PRELUDE + source, "--time-limit", 60)
    assert (answer["verdict"], outcomes(answer)) == ("dependable", [("hi\n", None)])


def test_a_fixed_port_is_only_a_name_in_loop_uv(write):
    program = write(
        "program.js",
        """const net = require('net');
        const server = net.createServer((peer) => { peer.end('hello'); server.close(); });
        server.listen(4321, () => net.connect(4321).on('data', (d) => console.log(`${d}`)));""",
    )
    assert subprocess.check_output([layout.built("loop-uv"), program], timeout=60) == b"hello\n"


@pytest.mark.parametrize(("first", "verdict"), [("close()", "undecided"), ("ref()", "guaranteed")])
def test_a_closed_port_may_be_picked_again(ask, first, verdict):
    source = """serve(net.createServer(), (port, server) => {
      server.%s;
      serve(net.createServer(), (other) => process.exit(log(other === port)));
    });"""
    assert ask("orders", PRELUDE + source % first)["verdict"] == verdict
