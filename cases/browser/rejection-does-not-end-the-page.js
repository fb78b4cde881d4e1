/*---
claim: A rejection that nothing handles or listens for does not stop later timers.
rule: rejection-events-are-tasks
source: HTML, unhandled promise rejections
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections
profile: browser
features: [timers, promises]
expect: [script, timer]
forbid: [script, '<exit 1>']
---*/
Promise.reject(new Error('boom'));
setTimeout(() => console.log('timer'), 10);
console.log('script');
