// dns.lookup of the names that need no resolver. Source: src/cares_wrap.cc.
const core = load('loop/core');
const context = load('loop/context');
const { LOOPBACK4, LOOPBACK6, localhost, lookup } = load('bindings/net/addresses');

const SHORT_FORM = '127.1'; // No literal to Node, but one to the C library.

module.exports = ({ DNS_ORDER_VERBATIM = true, DNS_ORDER_IPV6_FIRST }) => ({
  GetAddrInfoReqWrap: function GetAddrInfoReqWrap() {},
  ChannelWrap: function ChannelWrap() {},
  // net asks whether an address of localhost is link-local.
  convertIpv6StringToBuffer: (address) =>
    address === LOOPBACK6
      ? new Uint8Array(16).fill(1, 15)
      : core.undecided(`a socket on ${address}`),
  getaddrinfo(request, name, family, hints, order) {
    if (name !== 'localhost' && name !== SHORT_FORM)
      core.undecided(`looking up ${name}, which needs a resolver,`);
    context.capture(request, 'GETADDRINFOREQWRAP');
    core.work(native.JOB.LOOKUP, () => {
      lookup.isLocalhost = family !== 4 && name !== SHORT_FORM;
      const all = lookup.isLocalhost ? localhost() : [LOOPBACK4];
      const found = all.filter((address) => family !== 6 || address === LOOPBACK6);
      if (found.length === 0) core.unknowable(`whether ${name} has an address for IPv6`);
      if (order !== DNS_ORDER_VERBATIM) found.sort(); // Puts IPv4 first.
      if (order === DNS_ORDER_IPV6_FIRST) found.reverse();
      // Trying each address in turn comes to the same as trying the right one first, unless all
      // fail.
      const forNet =
        request.callback?.name === 'emitLookup' && request.oncomplete.name === 'onlookupall';
      lookup.mayFallBack =
        forNet && lookup.isLocalhost && !native.refined(native.REFINEMENT.LOCALHOST);
      if (lookup.mayFallBack) found.length = 1;
      try {
        context.run(request, request.oncomplete, request, [0, found]);
      } finally {
        lookup.isLocalhost = lookup.mayFallBack = false;
      }
    });
    return 0;
  },
});
