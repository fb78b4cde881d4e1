/*---
claim: A second read of a body is rejected, and the first one still gets the text.
rule: fetch-resolves-with-the-head
source: Fetch Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/globals.html#fetch
  - https://fetch.spec.whatwg.org/#concept-body-consume-body
features: [promises, all-settled, fetch]
expect: [body, TypeError]
forbid: [body, body]
---*/
const response = new Response('body');
Promise.allSettled([response.text(), response.text()]).then((results) => {
  for (const result of results) console.log(result.value || result.reason.name);
});
