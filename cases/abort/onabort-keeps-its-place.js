/*---
claim: The onabort handler runs where it was first set among the listeners.
rule: dispatch-is-synchronous
source: DOM Standard, Aborting ongoing activities
level: spec
link:
  - https://dom.spec.whatwg.org/#interface-AbortSignal
  - https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-attributes
features: [abort]
expect: [a, onabort, b]
forbid: [onabort, a, b]
---*/
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => console.log('a'));
signal.onabort = () => console.log('onabort');
signal.addEventListener('abort', () => console.log('b'));
controller.abort();
