/*---
claim: A handler added after the report runs first, and rejectionhandled follows in a task.
rule: rejection-events-are-tasks
source: HTML, HostPromiseRejectionTracker
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections
profile: browser
features: [timers, promises]
expect: [unhandled, caught, handled]
forbid: [unhandled, handled, caught]
---*/
addEventListener('unhandledrejection', ({ promise }) => {
  console.log('unhandled');
  setTimeout(() => promise.catch(() => console.log('caught')), 0);
});
addEventListener('rejectionhandled', () => console.log('handled'));
Promise.reject('boom');
