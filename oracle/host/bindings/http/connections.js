// A server's list of its parsers. Source: ConnectionsList in src/node_http_parser.cc.
//
// Node has the idle ones first, in the order of their addresses, and then those in the middle of a
// message, oldest first.
const core = load('loop/core');
const { countExchanges } = load('loop/timers');
const { END } = load('bindings/net/handle');
const { startOfRequest } = load('bindings/http/defaults');

const LISTS = native.privateSymbol('lists');

// Without its order, which would record that of events: by the id of the socket, where there is
// one.
function keyOf({ idle }, parser) {
  let key = parser.owner.socket?._handle?.[END]?.id ?? 0;
  while (key in idle) key++;
  return key;
}

function untrack(parser) {
  const lists = parser.connections?.[LISTS];
  if (!lists) return;
  if (lists.idle[parser.key] === parser) delete lists.idle[parser.key];
  const at = lists.active.indexOf(parser);
  if (at >= 0) countExchanges(-lists.active.splice(at, 1).length);
  parser.key = parser.since = undefined;
  parser.expired = false;
}

function track(parser, active) {
  const lists = parser.connections?.[LISTS];
  if (!lists) return;
  untrack(parser);
  if (active) lists.active.push(parser);
  else lists.idle[(parser.key = keyOf(lists, parser))] = parser;
  countExchanges(Number(active));
  if (active) parser.since = startOfRequest();
}

// They are asked for in order to be closed. So the order only shows among those whose close has
// some listener besides the server's own.
function inAnyOrder(idle) {
  const parsers = Object.values(idle).map(({ owner }) => owner);
  const isWatched = ({ socket }) => socket.listenerCount('close') > 1 && !socket.destroyed;
  const watched = parsers.filter(isWatched);
  const ordered = parsers.filter((parser) => !isWatched(parser));
  while (watched.length > 1) ordered.push(...watched.splice(core.choose(watched.length), 1));
  return [...ordered, ...watched];
}

function ConnectionsList() {
  this[LISTS] = { idle: { __proto__: null }, active: [] };
}

Object.assign(ConnectionsList.prototype, {
  all() {
    return [...this.idle(), ...this[LISTS].active.map(({ owner }) => owner)];
  },
  idle() {
    return inAnyOrder(this[LISTS].idle);
  },
  expired(headersTimeout, requestTimeout) {
    const [forHeaders, forRequest] =
      requestTimeout > 0 && headersTimeout > requestTimeout
        ? [requestTimeout, headersTimeout]
        : [headersTimeout, requestTimeout];
    const hasExpired = (parser) => {
      const limit = (!parser.headersComplete && forHeaders) || forRequest;
      if (parser.expired || !limit) return false;
      return (parser.expired = native.now(native.CLOCK.FINE) - parser.since > limit);
    };
    return this[LISTS].active.filter(hasExpired).map(({ owner }) => owner);
  },
});

module.exports = { ConnectionsList, track, untrack };
