/*---
claim: A listener added after the abort is never called.
rule: dispatch-is-synchronous
source: DOM Standard, Aborting ongoing activities
level: spec
link: https://dom.spec.whatwg.org/#interface-AbortSignal
features: [abort]
expect: [end]
forbid: [abort, end]
---*/
const controller = new AbortController();
const { signal } = controller;
controller.abort();
signal.addEventListener('abort', () => console.log('abort'));
console.log('end');
