/*---
claim: A rejection that the listener for an earlier one handles is not reported.
rule: rejection-events-are-tasks
source: HTML, notify about rejected promises
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections
profile: browser
features: [promises]
expect: [unhandled a, caught b]
forbid: [unhandled a, caught b, unhandled b]
---*/
addEventListener('unhandledrejection', ({ reason }) => {
  console.log(`unhandled ${reason}`);
  if (reason === 'a') second.catch(() => console.log('caught b'));
});
Promise.reject('a');
const second = Promise.reject('b');
