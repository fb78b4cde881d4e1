/*---
claim: The text of a Response that was made from a string is read by microtasks alone.
rule: fetch-runs-on-sockets
source: undici, lib/web/fetch/body.js
level: observed
features: [immediate, promises, fetch]
expect: [body, immediate]
forbid: [immediate, body]
---*/
setImmediate(() => console.log('immediate'));
new Response('body').text().then((text) => console.log(text));
