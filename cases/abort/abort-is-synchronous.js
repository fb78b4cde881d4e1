/*---
claim: abort() sets the flag and calls the listeners before it returns.
rule: dispatch-is-synchronous
source: DOM Standard, Aborting ongoing activities
level: spec
link: https://dom.spec.whatwg.org/#interface-AbortSignal
features: [abort]
expect: [listener true, after abort]
forbid: [after abort, listener true]
---*/
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => console.log('listener', signal.aborted));
controller.abort();
console.log('after abort');
