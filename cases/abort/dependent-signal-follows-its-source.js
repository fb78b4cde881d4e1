/*---
claim: A signal from AbortSignal.any fires synchronously, after the listeners of its source.
rule: dispatch-is-synchronous
source: DOM Standard, Aborting ongoing activities
level: spec
link: https://dom.spec.whatwg.org/#interface-AbortSignal
features: [abort, abort-any]
expect: [source, dependent, after abort]
forbid: [source, after abort, dependent]
---*/
const controller = new AbortController();
const { signal } = controller;
const dependent = AbortSignal.any([signal]);
dependent.addEventListener('abort', () => console.log('dependent'));
signal.addEventListener('abort', () => console.log('source'));
controller.abort();
console.log('after abort');
