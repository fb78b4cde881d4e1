/*---
claim: A second abort() fires no event and keeps the first reason.
rule: dispatch-is-synchronous
source: DOM Standard, Aborting ongoing activities
level: spec
link: https://dom.spec.whatwg.org/#interface-AbortSignal
features: [abort]
expect: [abort, first]
forbid: [abort, abort, second]
---*/
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => console.log('abort'));
controller.abort('first');
controller.abort('second');
console.log(signal.reason);
