/*---
claim: Rejections are reported in the order they happened, with the microtasks of each listener between.
rule: rejection-events-are-tasks
source: HTML, notify about rejected promises
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections
profile: browser
features: [queue-microtask, promises]
expect: [unhandled b, after b, unhandled a, after a]
forbid: [unhandled b, unhandled a, after b, after a]
---*/
addEventListener('unhandledrejection', ({ reason }) => {
  console.log(`unhandled ${reason}`);
  queueMicrotask(() => console.log(`after ${reason}`));
});
let rejectFirst;
new Promise((resolve, reject) => (rejectFirst = reject));
Promise.reject('b');
rejectFirst('a');
