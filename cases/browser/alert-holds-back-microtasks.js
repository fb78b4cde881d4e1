/*---
claim: A promise job does not run while the script shows an alert.
rule: alert-pauses-the-page
source: HTML, simple dialogs
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#simple-dialogs
profile: browser
features: [promises, alert]
expect: [dialog, script, promise]
forbid: [dialog, promise, script]
---*/
Promise.resolve().then(() => console.log('promise'));
alert('dialog');
console.log('script');
