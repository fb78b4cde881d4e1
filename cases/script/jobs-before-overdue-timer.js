/*---
claim: Promise jobs left by the script run before a timer that is already due.
rule: drain-after-script
source: https://github.com/saghul/txiki.js/issues/107
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises, clock]
expect: [script, job, timer]
forbid: [script, timer, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('timer'), 1);
Promise.resolve().then(() => console.log('job'));
block(5);
console.log('script');
