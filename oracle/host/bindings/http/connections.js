// A server's list of its parsers. Source: ConnectionsList in src/node_http_parser.cc.
//
// Node has the idle ones first, in the order of their addresses, and then those in the middle of a
// message, oldest first.
const core = load('loop/core');
const { countExchanges } = load('loop/timers');
const { startOfRequest } = load('bindings/http/defaults');

function untrack(parser) {
  const lists = parser.connections;
  if (!lists) return;
  if (lists.unused[parser.idleKey] === parser) delete lists.unused[parser.idleKey];
  const at = lists.busy.indexOf(parser);
  if (at >= 0) countExchanges(-lists.busy.splice(at, 1).length);
  parser.idleKey = parser.since = undefined;
  parser.expired = false;
}

function track(parser, active) {
  const lists = parser.connections;
  if (!lists) return;
  untrack(parser);
  if (active) {
    countExchanges(1);
    parser.since = startOfRequest();
    return void lists.busy.push(parser);
  }
  // By the id of the socket, since the order of arrival would record that of events.
  parser.idleKey = parser.socket?._handle?.id ?? 0;
  while (parser.idleKey in lists.unused) parser.idleKey++;
  lists.unused[parser.idleKey] = parser;
}

class ConnectionsList {
  unused = { __proto__: null };
  busy = [];

  all() {
    return [...this.idle(), ...this.busy];
  }

  // They are asked for in order to be closed. So the order only shows among those whose close has
  // some listener besides the server's own.
  idle() {
    const isWatched = ({ socket }) => socket.listenerCount('close') > 1 && !socket.destroyed;
    const watched = Object.values(this.unused).filter(isWatched);
    const ordered = Object.values(this.unused).filter((parser) => !isWatched(parser));
    while (watched.length > 1) ordered.push(...watched.splice(core.choose(watched.length), 1));
    return [...ordered, ...watched];
  }

  expired(headersTimeout, requestTimeout) {
    const isSwapped = requestTimeout > 0 && headersTimeout > requestTimeout;
    if (isSwapped) return this.expired(requestTimeout, headersTimeout);
    const hasExpired = (parser) => {
      const limit = (!parser.headersComplete && headersTimeout) || requestTimeout;
      if (parser.expired || !limit) return false;
      return (parser.expired = native.now(native.CLOCK.FINE) - parser.since > limit);
    };
    return this.busy.filter(hasExpired);
  }
}

module.exports = { ConnectionsList, track, untrack };
