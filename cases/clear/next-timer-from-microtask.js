/*---
claim: A microtask between two due timers can clear the second.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#cleartimeouttimeout
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises, clock]
expect: [timer, job]
forbid: [timer, timer, job, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function clearBothInAJob() {
  console.log('timer');
  Promise.resolve().then(() => {
    console.log('job');
    timers.forEach((timer) => clearTimeout(timer));
  });
}
const timers = [setTimeout(clearBothInAJob, 1), setTimeout(clearBothInAJob, 1)];
block(4);
