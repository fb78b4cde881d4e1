/*---
claim: A due timer does not run while another timer shows an alert.
rule: alert-pauses-the-page
source: HTML, simple dialogs
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#simple-dialogs
profile: browser
features: [timers, alert]
expect: [dialog, first, second]
forbid: [dialog, second, first]
---*/
setTimeout(() => {
  alert('dialog');
  console.log('first');
}, 0);
setTimeout(() => console.log('second'), 0);
