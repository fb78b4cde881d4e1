/*---
claim: A chain of 2500 microtasks finishes before an overdue timer gets a turn.
rule: microtasks-run-until-empty
source: HTML, perform a microtask checkpoint
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, queue-microtask, clock]
expect: [timer after 2500]
forbid: [timer after 1000]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let links = 0;
const link = () => {
  if (++links < 2500) queueMicrotask(link);
};
setTimeout(() => console.log('timer after', links), 1);
block(3);
queueMicrotask(link);
