/*---
claim: unhandledrejection comes after every microtask, even one queued after the rejection.
rule: rejection-events-are-tasks
source: HTML, notify about rejected promises
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections
profile: browser
features: [promises]
expect: [job 1, job 2, unhandled boom]
forbid: [job 1, unhandled boom, job 2]
---*/
addEventListener('unhandledrejection', ({ reason }) => console.log(`unhandled ${reason}`));
Promise.reject('boom');
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'));
