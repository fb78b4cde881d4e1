/*---
claim: A handler added later in the same checkpoint prevents unhandledrejection.
rule: rejection-events-are-tasks
source: HTML, notify about rejected promises
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections
profile: browser
features: [queue-microtask, promises]
expect: [caught]
forbid: [caught, unhandled]
---*/
addEventListener('unhandledrejection', () => console.log('unhandled'));
const promise = Promise.reject('boom');
queueMicrotask(() => promise.catch(() => console.log('caught')));
