/*---
claim: An onerror handler that returns true cancels the error event for later listeners.
rule: error-does-not-end-the-page
source: HTML, report an exception
level: spec
link:
  - https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-attributes
  - https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors
profile: browser
features: []
expect: [before false, after true]
forbid: [before false, after false]
---*/
addEventListener('error', (event) => console.log('before', event.defaultPrevented));
onerror = () => true;
addEventListener('error', (event) => console.log('after', event.defaultPrevented));
throw new Error('boom');
