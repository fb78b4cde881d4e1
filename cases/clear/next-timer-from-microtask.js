/*---
claim: A microtask between two due timers can clear the second.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
features: [timers, promises, clock]
expect: [a, job, c]
forbid: [a, job, b, c]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  Promise.resolve().then(() => {
    console.log('job');
    clearTimeout(b);
  });
}, 1);
const b = setTimeout(() => console.log('b'), 1);
setTimeout(() => console.log('c'), 1);
block(4);
