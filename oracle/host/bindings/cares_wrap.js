// dns.lookup of the names that need no resolver. Source: src/cares_wrap.cc.
const core = load('loop/core');
const context = load('loop/context');
const { LOOPBACK4, LOOPBACK6, destination, localhost, lookup } = load('bindings/net/addresses');

const { LOCALHOST } = native.REFINEMENT;
const SHORT_FORM = '127.1'; // No literal to Node, but one to the C library.
const NAMES = ['localhost', SHORT_FORM];

module.exports = ({ DNS_ORDER_VERBATIM = true, DNS_ORDER_IPV6_FIRST }) => ({
  GetAddrInfoReqWrap: function GetAddrInfoReqWrap() {},
  ChannelWrap: function ChannelWrap() {},
  // net asks whether an address of localhost is link-local.
  convertIpv6StringToBuffer: (address) => destination(address) && new Uint8Array(16).fill(1, 15),
  getaddrinfo(request, name, family, hints, order) {
    if (!NAMES.includes(name)) core.undecided(`looking up ${name}, which needs a resolver,`);
    context.capture(request, 'GETADDRINFOREQWRAP');
    core.work(native.JOB.LOOKUP, () => {
      const { callback, oncomplete } = request;
      lookup.isLocalhost = family !== 4 && name !== SHORT_FORM;
      const all = lookup.isLocalhost ? localhost() : [LOOPBACK4];
      const found = all.filter((address) => family !== 6 || address === LOOPBACK6);
      if (found.length === 0) core.unknowable(`whether ${name} has an address for IPv6`);
      if (order !== DNS_ORDER_VERBATIM) found.sort(); // Puts IPv4 first.
      if (order === DNS_ORDER_IPV6_FIRST) found.reverse();
      // To try each address in turn is the same as to try the right one first, unless all fail.
      const forNet = callback?.name === 'emitLookup' && oncomplete.name === 'onlookupall';
      lookup.mayFallBack = forNet && lookup.isLocalhost && !native.refined(LOCALHOST);
      if (lookup.mayFallBack) found.length = 1;
      try {
        context.run(request, oncomplete, request, [0, found]);
      } finally {
        lookup.isLocalhost = lookup.mayFallBack = false;
      }
    });
    return 0;
  },
});
